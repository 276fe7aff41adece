import { onTestFinished, vi } from 'vitest';
import { Host } from '../../electron/host/host.ts';
import { StreamDecoder } from '../../electron/stream/stream.ts';
import { tempFolder } from './folders.ts';

/** Connects to a host as its window would, and decodes the stream. */
export function windowOn(host) {
  const notices = [];
  const waiting = new Map();
  const decoder = new StreamDecoder();
  const connection = host.connect((message) => {
    if (message.notice === 'update') notices.push({ ...message, body: decoder.decode(message.body) });
    else if ('notice' in message) notices.push(message);
    else waiting.get(message.id)(message);
  });
  const ask = async (request, params) => {
    const id = waiting.size;
    const answer = await new Promise((resolve) => {
      waiting.set(id, resolve);
      connection.receive({ id, request, params });
    });
    if ('error' in answer) throw new Error(answer.error);
    return request === 'seek' ? answer.reply.map((packet) => decoder.decode(packet)) : answer.reply;
  };
  const heard = (name) => notices.filter(({ notice }) => notice === name).map(({ body }) => body);
  const press = (action) =>
    ask('input', [
      { action, value: 1 },
      { action, value: 0 },
    ]);
  return { ask, heard, press, connection, events: () => heard('update').flatMap(({ events }) => events) };
}

export function startHost({ userData = tempFolder(), ...flags } = {}) {
  const platform = { kind: 'browser', pickPath: async () => null, openFile: vi.fn(), quit: vi.fn() };
  const host = new Host({ userData, ...flags }, platform);
  onTestFinished(() => host.close());
  return { host, userData, platform, ...windowOn(host) };
}

/** Puts the host's clock in the test's hands. The result lets milliseconds go by. */
export function takeClock() {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'performance'] });
  onTestFinished(() => vi.useRealTimers());
  return (milliseconds) => vi.advanceTimersByTime(milliseconds);
}
