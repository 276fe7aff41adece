/** What runs a mission: a sortie file's triggers, or an original mission's code. Its state is in the game's. */
export interface Script {
  /** Brings the first ships, before the first tick. */
  start(): void;
  /** Runs before the rest of each tick. */
  step(): void;
  /** Takes what the world has announced. It runs last in each tick. */
  listen(): void;
}
