import type { ScriptMachine } from './machine-types.ts';

const MOST_WARNINGS = 100;

/** Each message is given once in a mission. */
export function warn({ state, host }: ScriptMachine, message: string): void {
  if (state.warnings.length >= MOST_WARNINGS || state.warnings.includes(message)) return;
  state.warnings.push(message);
  host.warn(message);
}
