// Lists games on the local network by multicast DNS. A listing gives a name and an address, and never the code.
import type { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Bonjour, type ServiceConfig } from 'bonjour-service';
import { CALL_SIGN_MAX_LENGTH } from '../types.ts';
import { gameAddress, newChallenge } from './invitation.ts';
import { plainText } from './plain-text.ts';
import type { FoundGame } from './types.ts';

const SERVICE_TYPE = 'mayday';
const SEARCH_MS = 1500;
const MOST_GAMES = 50;

export class Discovery {
  /** @param options For the multicast socket. Tests give a stand-in for it. */
  constructor(
    private readonly warn: (message: string) => void,
    private readonly options: object = {},
  ) {}

  /** Returns what takes the listing down. */
  list(name: string, port: number): () => void {
    const bonjour = this.open();
    // A random name needs no probing, and the computer's own is nobody's business.
    const id = `mayday-${newChallenge()}`;
    bonjour.publish({ name: id, host: `${id}.local`, type: SERVICE_TYPE, port, txt: { name }, probe: false });
    return () => bonjour.unpublishAll(() => bonjour.destroy());
  }

  async find(searchMs = SEARCH_MS): Promise<FoundGame[]> {
    const bonjour = this.open();
    const browser = bonjour.find({ type: SERVICE_TYPE });
    await sleep(searchMs);
    bonjour.destroy();
    return browser.services.slice(0, MOST_GAMES).flatMap(({ referer, port, txt }) => {
      const name = plainText(String(txt?.name ?? '').slice(0, CALL_SIGN_MAX_LENGTH));
      return referer ? [{ name, address: gameAddress(referer.address, port) }] : [];
    });
  }

  private open(): Bonjour {
    const failed = ({ message }: Error): void =>
      this.warn(`Games on the local network cannot be listed (${message}). Invitations still work.`);
    const bonjour = new Bonjour(this.options as Partial<ServiceConfig>, failed);
    // The library offers no way to hear that its port is taken, which would otherwise end the process.
    (bonjour as unknown as { server: { mdns: EventEmitter } }).server.mdns.on('error', failed);
    return bonjour;
  }
}
