/** Runs work that Ctrl+C asks to finish, so that it can say goodbye. A second press ends the process. */
export async function interruptible(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
  const controller = new AbortController();
  const abort = (): void => controller.abort();
  process.once('SIGINT', abort).once('SIGTERM', abort);
  await work(controller.signal).finally(() => process.off('SIGINT', abort).off('SIGTERM', abort));
}
