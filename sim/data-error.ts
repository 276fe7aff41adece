/** A fault in a file, not in the program. Its message names the file and the cause, and is shown as it is. */
export class DataError extends Error {
  /** @param place The file, and the member, line or field within it. */
  constructor(
    readonly place: string,
    readonly reason: string,
  ) {
    super(`${place}: ${reason}`);
    this.name = 'DataError';
  }
}
