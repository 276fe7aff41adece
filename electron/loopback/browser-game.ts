import open from 'open';
import { causeOf } from '../host/explain.ts';
import { Host, type HostOptions } from '../host/host.ts';
import { serveLoopback } from './server.ts';

/** Runs the game for a browser until the player quits, from the menu or with Ctrl+C. */
export async function playInBrowser(options: HostOptions, openBrowser: boolean): Promise<void> {
  const quit = (): void => {
    host.close();
    loopback.close();
  };
  const host = new Host(options, {
    kind: 'browser',
    pickPath: async () => null,
    openFile: async (path) => void (await open(path)),
    quit,
  });
  const loopback = await serveLoopback(host);
  process.once('SIGINT', quit).once('SIGTERM', quit);
  console.log(loopback.url);
  if (!openBrowser) return;
  await open(loopback.url).catch((error: unknown) => {
    console.error(`No browser could be opened (${causeOf(error)}). Open that address yourself.`);
  });
}
