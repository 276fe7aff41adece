import envPaths from 'env-paths';

/** Where the system keeps a program's files for its user. `--user-data` overrides it. */
export function defaultUserFolder(): string {
  return envPaths('Mayday', { suffix: '' }).data;
}
