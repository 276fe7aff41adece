// The one way in which settings, pilots, campaigns and recordings are brought up to date.

/** Turns what one version of a format stored into what the next version stores. */
export type Migration<Stored> = (older: Stored) => Stored;

/** A format begins at version 1, and each migration raises it by one. So none can be left out. */
export function currentVersion<Stored>(migrations: readonly Migration<Stored>[]): number {
  return migrations.length + 1;
}

/** What a later release of the game stored. It is not damaged, and must be left as it is. */
export class NewerVersion extends Error {
  constructor() {
    super('it is from a newer Mayday');
  }
}

/** Runs the migrations that `version` has not had, oldest first. */
export function migrate<Stored>(
  stored: Stored,
  version: number,
  migrations: readonly Migration<Stored>[],
): Stored {
  if (version > currentVersion(migrations)) throw new NewerVersion();
  return migrations.slice(version - 1).reduce((older, migration) => migration(older), stored);
}
