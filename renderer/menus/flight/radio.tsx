import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { QuestionSnapshot } from '../../../sim/mission/snapshot.ts';
import { useApp } from '../../app.ts';
import { subtitleFor } from '../../hud/comms/subtitle.ts';
import { lastDevice } from '../../input/last-device.ts';
import { promptLabels } from '../../input/prompts.ts';
import { Meter, Reading } from '../widgets/fields.tsx';
import { clockTime } from '../words.ts';

const LINES_IN_FLIGHT = 6;

/** The radio's menu while it is open, or else the replies that wait in it. The ship flies on meanwhile. */
export function RadioPanel(): JSX.Element | null {
  const { runner, state } = useApp();
  const page = runner.input.radio.shown.value;
  const question = runner.input.radio.question.value;
  if (!page && !question) return null;
  const byKeys = lastDevice.value === 'keyboard';
  const keyFor = (control: string): string =>
    promptLabels(control, state.value.settings, lastDevice.value)[0];
  return (
    <section class="radio-menu" aria-label="Radio menu">
      <h3>{page?.title ?? 'Reply'}</h3>
      {(page?.items.map(({ label }) => label) ?? question?.replies)?.map((label, place) => (
        <p key={`${place} ${label}`} aria-current={!byKeys && place === page?.cursor}>
          {byKeys && page && <kbd>{keyFor(`radio-${place + 1}`)}</kbd>} {label}
        </p>
      ))}
      {question && <TimeToReply {...question} />}
      <p class="quiet">
        {page && !byKeys && `${keyFor('radio-choose')} chooses, `}
        {page ? `${keyFor('radio-back')} goes back` : `${keyFor('radio-menu')} to reply`}
      </p>
    </section>
  );
}

function TimeToReply({ startTick, endTick }: QuestionSnapshot): JSX.Element {
  const { runner } = useApp();
  return <Meter label="Time to reply" share={(endTick - runner.tick.value) / (endTick - startTick)} />;
}

function Messages({ most }: { most?: number }): JSX.Element {
  const { runner, catalogue } = useApp();
  const log = runner.mission.value?.radioLog ?? [];
  const tables = catalogue.value;
  if (!tables || log.length === 0) return <p class="quiet">Nothing has been said yet.</p>;
  return (
    <>
      {log.slice(-(most ?? log.length)).map((said) => {
        const { speaker, text } = subtitleFor(said, tables);
        return (
          <p key={said.startTick} class="message">
            <time class="quiet">{clockTime(said.startTick)}</time>
            <b class={speaker.side === 'hostile' ? 'bad' : 'good'}>{speaker.name}</b>
            <span>{text || '[Spoken]'}</span>
          </p>
        );
      })}
    </>
  );
}

/** The last few lines, over the flight. */
export function RecentMessages(): JSX.Element | null {
  const { runner } = useApp();
  if (!runner.logShown.value || runner.mission.value?.view.locked) return null;
  return (
    <section class="recent-messages" aria-label="Messages">
      <h3>Messages</h3>
      <Messages most={LINES_IN_FLIGHT} />
    </section>
  );
}

/** The whole log, for the pause menu. It opens on the latest line. */
export function MessageLog(): JSX.Element {
  const end = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => end.current?.scrollIntoView(), []);
  return (
    <aside class="message-log">
      <h3>Messages</h3>
      <Reading label="Messages">
        <Messages />
        <span ref={end} />
      </Reading>
    </aside>
  );
}
