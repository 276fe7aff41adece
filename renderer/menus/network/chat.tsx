import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { CHAT_MAX_LENGTH, type ChatLine } from '../../../electron/network/types.ts';
import { useApp } from '../../app.ts';
import { lastDevice } from '../../input/last-device.ts';
import { network } from '../../network-state.ts';
import { Button, Reading } from '../widgets/fields.tsx';
import { BackKey, Menu } from '../widgets/menu.tsx';
import { TextEntry } from '../widgets/text-entry.tsx';

const LINES_IN_FLIGHT = 5;
/** How long a line stays over the flight. The style sheet fades it out in the last second. */
const LINE_SHOWN_MS = 10_000;
/** For a player with only a gamepad, who cannot type. */
const PHRASES = ['Yes', 'No', 'Wait for me', 'Cover me', 'On my way', 'Thanks'];

function Lines({ of }: { of: ChatLine[] }): JSX.Element {
  return (
    <>
      {of.map(({ id, from, text }) => (
        <p key={id} class={from === null ? 'chat-line quiet' : 'chat-line'}>
          {from !== null && <b>{from}</b>} <bdi>{text}</bdi>
        </p>
      ))}
    </>
  );
}

function ChatEntry({ done }: { done?(): void }): JSX.Element {
  const { link } = useApp();
  const [text, setText] = useState('');
  const say = (line: string): void => {
    if (line.trim()) void link.ask('say', line);
    setText('');
    done?.();
  };
  return (
    <>
      <TextEntry
        label="Say"
        placeholder="Say something"
        maxLength={CHAT_MAX_LENGTH}
        value={text}
        onChange={setText}
        onEnter={() => say(text)}
      />
      {lastDevice.value !== 'keyboard' && (
        <div class="choices">
          {PHRASES.map((phrase) => (
            <Button key={phrase} kind="small" onPress={() => say(phrase)}>
              {phrase}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}

/** All that has been said, for a menu. It keeps the latest line in view. */
export function ChatPanel({ chat }: { chat: ChatLine[] }): JSX.Element {
  const end = useRef<HTMLSpanElement>(null);
  const latest = chat.at(-1)?.id;
  useLayoutEffect(() => end.current?.scrollIntoView({ block: 'nearest' }), [latest]);
  return (
    <div class="chat">
      <h3>Chat</h3>
      <Reading label="Chat">
        <Lines of={chat} />
        <span ref={end} />
      </Reading>
      <ChatEntry />
    </div>
  );
}

/** Takes a line while the flight goes on behind it. */
export function FlightChat(): JSX.Element {
  const app = useApp();
  return (
    <Menu class="chat flight-chat" label="Chat">
      <Lines of={network.value?.chat.slice(-LINES_IN_FLIGHT) ?? []} />
      <ChatEntry done={() => app.resume()} />
      <Button kind="small" back onPress={() => app.resume()}>
        Cancel <BackKey />
      </Button>
    </Menu>
  );
}

/** New lines, which fade. The style sheet hides it wherever the whole chat is up. */
export function ChatFeed({ chat }: { chat: ChatLine[] }): JSX.Element {
  const latest = chat.at(-1)?.id ?? 0;
  const [fadedUpTo, setFadedUpTo] = useState(latest);
  useEffect(() => {
    setTimeout(() => setFadedUpTo(latest), LINE_SHOWN_MS);
  }, [latest]);
  return (
    <div class="chat-feed" role="log" style={{ '--shown': `${LINE_SHOWN_MS}ms` }}>
      <Lines of={chat.filter(({ id }) => id > fadedUpTo).slice(-LINES_IN_FLIGHT)} />
    </div>
  );
}
