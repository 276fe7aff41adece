// An invitation is a host's address and its secret code, as in mayday://192.168.1.20:47700/K7M2-P9QX-4TBD.
// The code never crosses the network: a guest proves that it knows it by answering a challenge.
import { createHmac, randomBytes, randomInt, timingSafeEqual } from 'node:crypto';
import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { CODE_LETTERS, DEFAULT_PORT } from './types.ts';

const SCHEME = 'mayday://';
const CODE_GROUPS = 3;
const GROUP_LENGTH = 4;
const CHALLENGE_BYTES = 16;
export const EVERY_ADDRESS = '0.0.0.0';
export const THIS_COMPUTER = '127.0.0.1';

export interface Invitation {
  /** With its port, as a URL has it. */
  host: string;
  code: string;
}

export function newCode(): string {
  const letter = (): string => CODE_LETTERS[randomInt(CODE_LETTERS.length)];
  const group = (): string => Array.from({ length: GROUP_LENGTH }, letter).join('');
  return Array.from({ length: CODE_GROUPS }, group).join('-');
}

/** An invitation but for its code. */
export function gameAddress(address: string, port: number): string {
  return `${SCHEME}${isIPv6(address) ? `[${address}]` : address}:${port}/`;
}

/** Where a listener on `listening` can be reached, the likeliest first. */
export function addressesOf(listening: string): string[] {
  if (listening !== EVERY_ADDRESS && listening !== '::') return [listening];
  const cards = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
  const outward = cards.filter(({ internal, family }) => !internal && family === 'IPv4');
  // Bridges for containers and virtual machines are usually in 172.16.0.0/12.
  const isBridge = (address: string): number => Number(address.startsWith('172.'));
  const addresses = outward.map(({ address }) => address).sort((a, b) => isBridge(a) - isBridge(b));
  return addresses.length > 0 ? addresses : [THIS_COMPUTER];
}

/** Takes one as it is pasted from a chat, with words or quotes round it, or typed in either case. */
export function readInvitation(text: string): Invitation {
  const groups = Array.from({ length: CODE_GROUPS }, () => `([\\da-z]{${GROUP_LENGTH}})`).join('[- ]?');
  const found = new RegExp(`(\\[[\\da-f:.]+]|[\\w.-]+)(?::(\\d{1,5}))?/ ?${groups}(?![\\da-z])`, 'i').exec(
    text,
  );
  const [, address, port = DEFAULT_PORT, ...parts] = found ?? [];
  const host = `${address}:${port}`;
  if (!found || !URL.canParse(`ws://${host}`))
    throw new Error(
      `That is not an invitation. One looks like ${SCHEME}192.168.1.20:${DEFAULT_PORT}/K7M2-P9QX-4TBD.`,
    );
  return { host, code: parts.join('-').toUpperCase().replace(/[IL]/g, '1').replaceAll('O', '0') };
}

export function newChallenge(): string {
  return randomBytes(CHALLENGE_BYTES).toString('hex');
}

export function proofOf(secret: string, challenge: string): string {
  return createHmac('sha256', secret).update(`proof ${challenge}`).digest('hex');
}

export function proves(proof: string, secret: string, challenge: string): boolean {
  const [given, right] = [Buffer.from(proof), Buffer.from(proofOf(secret, challenge))];
  return given.length === right.length && timingSafeEqual(given, right);
}

/** The secret by which a guest gets their own seat back. Both ends work it out, so it is never sent. */
export function seatKeyOf(code: string, challenge: string): string {
  return createHmac('sha256', code).update(`seat ${challenge}`).digest('hex');
}
