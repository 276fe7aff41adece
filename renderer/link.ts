import { decode } from 'cbor-x/index-no-eval';
import type {
  DesktopBridge,
  HostMessage,
  Notices,
  Params,
  Replies,
  RequestMessage,
  RequestName,
} from '../electron/protocol.ts';

declare global {
  interface Window {
    /** Present in the desktop app. */
    mayday?: DesktopBridge;
  }
}

interface Waiter {
  resolve(reply: never): void;
  reject(error: Error): void;
}

type Arguments<Name extends RequestName> = Params<Name> extends undefined ? [] : [params: Params<Name>];

/** The page's end of the line to the host. */
export class Link {
  private lastId = 0;
  private readonly waiters = new Map<number, Waiter>();
  private readonly listeners = new Map<keyof Notices, (body: never) => void>();

  constructor(private readonly send: (message: RequestMessage) => void) {}

  ask<Name extends RequestName>(request: Name, ...[params]: Arguments<Name>): Promise<Replies[Name]> {
    const id = ++this.lastId;
    return new Promise((resolve, reject) => {
      this.waiters.set(id, { resolve, reject });
      this.send({ id, request, params });
    });
  }

  /** Each notice has one listener. */
  on<Name extends keyof Notices>(notice: Name, listener: (body: Notices[Name]) => void): void {
    this.listeners.set(notice, listener);
  }

  // The host's side is typed by the same protocol, so a body fits its name.
  receive(message: HostMessage): void {
    if ('notice' in message) {
      this.listeners.get(message.notice)?.(message.body as never);
      return;
    }
    const waiter = this.waiters.get(message.id);
    this.waiters.delete(message.id);
    if ('error' in message) waiter?.reject(new Error(message.error));
    else waiter?.resolve(message.reply as never);
  }
}

export function connect(lost: () => void): Promise<Link> {
  const bridge = window.mayday;
  if (bridge) {
    const link = new Link(bridge.send);
    bridge.listen((message) => link.receive(message));
    return Promise.resolve(link);
  }
  const socket = new WebSocket(`ws://${location.host}${location.pathname}`);
  const link = new Link((message) => socket.send(JSON.stringify(message)));
  socket.binaryType = 'arraybuffer';
  socket.onmessage = ({ data }: MessageEvent<ArrayBuffer>) => link.receive(decode(new Uint8Array(data)));
  socket.onclose = lost;
  return new Promise((resolve) => {
    socket.onopen = () => resolve(link);
  });
}
