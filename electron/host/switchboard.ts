import { z } from 'zod';
import { type HostMessage, type Notify, REQUESTS, type RequestName } from '../protocol.ts';
import { firstIssue } from './explain.ts';
import type { Handlers } from './requests.ts';

const envelope = z.object({ id: z.int(), request: z.string(), params: z.unknown().optional() });

export type Send = (message: HostMessage) => void;

/** Carries messages between the host and its one window, and checks each that comes in. */
export class Switchboard {
  /** Null while there is no window to hear. */
  send: Send | null = null;

  readonly notify: Notify = (notice, body) => this.send?.({ notice, body });

  constructor(private readonly explain: (error: unknown) => string) {}

  async answer(message: unknown, handlers: Handlers): Promise<void> {
    const { send } = this;
    const parsed = envelope.safeParse(message);
    if (!parsed.success) {
      this.explain(`A message from the window was refused: ${firstIssue(parsed.error)}`);
      return;
    }
    const { id, request, params } = parsed.data;
    try {
      const reply = await dispatch(handlers, request, params);
      send?.({ id, reply });
    } catch (error) {
      send?.({ id, error: this.explain(error) });
    }
  }
}

function dispatch(handlers: Handlers, request: string, params: unknown): unknown {
  if (!Object.hasOwn(REQUESTS, request)) throw new Error('The host knows no such request.');
  const name = request as RequestName;
  const parsed = REQUESTS[name].safeParse(params);
  if (!parsed.success) throw new Error(`The request "${name}" was refused: ${firstIssue(parsed.error)}`);
  // The schema and the handler were picked by the same name, which the type checker cannot follow.
  return (handlers[name] as (params: unknown) => unknown)(parsed.data);
}
