/** Where a sortie file's script stands, in words for its author. */
export interface ScriptStatus {
  variables: Record<string, number | boolean | string>;
  /** In the file's order. */
  triggers: TriggerStatus[];
}

export interface TriggerStatus {
  /** Its place in the file, if it has no name. */
  name: string | number;
  firings: number;
  /** `queued` is behind the triggers of its `after`. One that is `over` will not fire again. */
  state: 'running' | 'waiting' | 'queued' | 'over';
  /** What it waits for, or the step that it is on, as the file would write it. */
  detail: string;
}
