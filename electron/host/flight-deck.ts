import { randomInt } from 'node:crypto';
import type { Library } from '../../assets/library/library.ts';
import { readWeaponScripts } from '../../assets/library/weapons.ts';
import type { ScriptFile } from '../../sim/types.ts';
import type { FlightStart, Notify } from '../protocol.ts';
import type { Audience, Flight } from './flight.ts';
import { type FlightChoices, type Launch, launch, planFlight, SEED_COUNT } from './launch.ts';
import { type Keeper, LiveFlight } from './live-flight.ts';
import { currentPilot, withEntry } from './pilots.ts';
import type { Profile } from './profile.ts';
import { watchScripts } from './script-watcher.ts';
import type { Warn } from './stored-file.ts';
import { WatchedFlight } from './watched-flight.ts';

export interface DeckCrew {
  notify: Notify;
  warn: Warn;
  /** Logs a failure, and puts it in the player's words. */
  explain(error: unknown): string;
  rosterChanged(): void;
}

/** Starts and clears away flights, one at a time, and enters each in the pilot's log. */
export class FlightDeck {
  flight: Flight | null = null;
  private stopWatchingScripts: (() => void) | null = null;
  private readonly audience: Audience;

  constructor(
    private readonly profile: Profile,
    private readonly crew: DeckCrew,
  ) {
    this.audience = {
      notify: crew.notify,
      failed: (error) => {
        this.clear();
        crew.notify('stopped', crew.explain(error));
      },
    };
  }

  /** Null unless the player is at the controls. A key let go just after the end is no error. */
  get live(): LiveFlight | null {
    return this.flight instanceof LiveFlight ? this.flight : null;
  }

  get watched(): WatchedFlight {
    if (this.flight instanceof WatchedFlight) return this.flight;
    throw new Error('No recording is playing.');
  }

  fly(library: Library, nameOrFile: string, choices: Partial<FlightChoices>): FlightStart {
    const { difficulty } = this.profile.settings.value;
    const seed = choices.seed ?? randomInt(SEED_COUNT);
    const launched = launch(library, planFlight(library, nameOrFile, { difficulty, ...choices, seed }));
    const flight = new LiveFlight(this.audience, launched, nameOrFile, this.keeperOf(launched));
    const start = this.put(flight);
    if (launched.sortie.surface) {
      const read = (): ScriptFile[] => readWeaponScripts(library);
      this.stopWatchingScripts = watchScripts(
        read,
        (scripts) => flight.reloadWeapons(scripts),
        this.crew.warn,
      );
    }
    return start;
  }

  watch(library: Library, file: string): FlightStart {
    return this.put(new WatchedFlight(this.audience, library, file));
  }

  clear(): void {
    this.stopWatchingScripts?.();
    this.stopWatchingScripts = null;
    this.flight?.close();
    this.flight = null;
  }

  private put(flight: Flight): FlightStart {
    this.clear();
    this.flight = flight;
    return flight.start();
  }

  private keeperOf({ game, sortie }: Launch): Keeper {
    const { recordings, roster } = this.profile;
    const id = recordings.newId(sortie.name);
    const flownAt = new Date().toISOString();
    let recording: string | null = null;
    return {
      save: (flown) => {
        if (recordings.save(id, flown)) recording = id;
      },
      ended: () => {
        const report = game.report();
        const { ending, ticks, kills, score } = report;
        const { title, practice } = sortie;
        const facts = { ending, ticks, kills, score, ejected: game.ejectedAt !== null };
        roster.save(
          withEntry(roster.value, {
            flownAt,
            sortie: sortie.name,
            title,
            ...facts,
            practice,
            recording,
          }),
        );
        this.clear();
        this.crew.rosterChanged();
        this.crew.notify('ended', { report, recording, careerEnded: currentPilot(roster.value).grounded });
      },
    };
  }
}
