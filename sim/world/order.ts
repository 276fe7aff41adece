/** What one object is doing: a name, a stage, and whatever numbers its kind adds. */
export interface Order<Stage extends string = string> {
  /** As the trace has it. */
  readonly name: string;
  stage: Stage;
  stageBeganAt: number;
  /** What a script asked for, where one did: see `pushOnce`. */
  request?: string;
}
