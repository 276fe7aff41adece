// Lines that are said one after another, and the player's replies.

import { REPLIES } from '../../actions.ts';
import { wasPressed } from '../../controls.ts';
import { TICKS_PER_SECOND } from '../../math/time.ts';
import { castLine } from '../../mission/cast.ts';
import { listeners, tell } from '../../mission/mission.ts';
import type { RadioState } from '../../mission/radio.ts';
import { isRadioFull } from '../../mission/radio.ts';
import type { Question, Reply, Step, TalkLine } from '../../mission/schema/steps.ts';
import type { SpokenLine } from '../../mission/snapshot.ts';
import { fillIn } from '../../mission/sortie-variables.ts';
import { replyLine, wordingsOf } from '../../mission/talk-lines.ts';
import { conditionsHold } from './conditions.ts';
import type { Running, StepRun } from './state.ts';

/** The sortie ends this long after its last word. */
const LAST_WORD_TICKS = 100;
const LONGEST_PAUSE_SECONDS = 10;
/** So that a conversation that never ends cannot hold the sortie for ever. */
const LONGEST_OVERTIME_TICKS = 180 * TICKS_PER_SECOND;

/** Says the first line, and leaves the rest as the next step. */
export function talk([first, ...rest]: TalkLine[], running: Running, thread: StepRun): Step[] | null {
  const { mission } = running;
  if (!takeRadio(running, thread)) return null;
  const seats = listeners(mission);
  const after = rest.length > 0 ? [{ Talk: rest }] : [];
  if (thread.saying === null) {
    if (seats.some(({ radio }) => isRadioFull(radio))) return null;
    const { sortie, world } = mission;
    const line = wordingsOf(sortie, first)
      .flatMap((each) => castLine(world, sortie.lineup, each) ?? [])
      .at(0);
    if (!line) return after;
    for (const seat of seats)
      tell(mission, seat, { ...line, text: fillIn(line.text ?? '', mission.state.sortieVariables) });
    thread.saying = line.line;
  }
  if (seats.some(({ radio }) => linesOn(radio).some(({ line }) => line === thread.saying))) return null;
  thread.saying = null;
  return after;
}

/** The replies on offer are fixed as the question opens, so it first becomes a question of only those. */
export function ask(question: Question, running: Running, thread: StepRun): Step[] | null {
  const { mission } = running;
  const { state, tick } = mission;
  if (!takeRadio(running, thread)) return null;
  const { replies, within } = question;
  if (replies.some((reply) => reply.if))
    return [{ Ask: { ...question, replies: offered(running, replies) } }];
  const forSilence = question.else ?? replies.at(0)?.do ?? [];
  // A pod on the moon has no radio menu to reply from.
  const canReply = listeners(mission).some(({ stage }) => stage === 'space');
  if (!state.question) {
    if (replies.length === 0 || !canReply) return forSilence;
    const words = replies.map(({ text }) => fillIn(text, state.sortieVariables));
    state.question = {
      replies: words,
      startTick: tick,
      endTick: tick + within * TICKS_PER_SECOND,
      answer: null,
    };
    mission.emit({ event: 'question', replies: [...words] });
  }
  const { answer, endTick } = state.question;
  if (answer === null && tick < endTick && canReply) return null;
  state.question = null;
  mission.emit({ event: 'reply', reply: answer });
  return answer === null ? forSilence : [{ Talk: [replyLine(replies[answer].text)] }, ...replies[answer].do];
}

/** The first player to pick a reply answers for all. */
export function hearReplies({ mission }: Running): void {
  const { question } = mission.state;
  if (!question) return;
  for (const { controls } of listeners(mission)) {
    const picked = REPLIES.slice(0, question.replies.length).findIndex((key) => wasPressed(controls, key));
    if (picked >= 0) question.answer ??= picked;
  }
}

/** Puts off the end of a sortie that is won or lost, while its own lines are being said or are to come. */
export function holdEnding({ mission, state }: Running): void {
  const closing = listeners(mission).filter(({ closesAt }) => closesAt !== null);
  if (closing.length === 0 || state.overtimeTicks >= LONGEST_OVERTIME_TICKS) return;
  state.overtimeTicks++;
  const talking = state.progress.some(({ thread }) => thread && isConversing(thread));
  const isOwn = ({ line, name }: SpokenLine): boolean =>
    name !== undefined || Object.hasOwn(mission.sortie.lines, line);
  for (const seat of closing) {
    if (talking || linesOn(seat.radio).some(isOwn))
      seat.closesAt = Math.max(seat.closesAt ?? 0, mission.tick + LAST_WORD_TICKS);
  }
}

/** Whether it is talking, or will after a short pause. */
function isConversing({ steps }: StepRun): boolean {
  const next = steps.findIndex((step) => step.Talk ?? step.Ask);
  const isShort = ({ Wait = 0, WaitFor }: Step): boolean => !WaitFor && Wait <= LONGEST_PAUSE_SECONDS;
  return next >= 0 && steps.slice(0, next).every(isShort);
}

function takeRadio({ state }: Running, thread: StepRun): boolean {
  thread.talking ||= !state.progress.some((other) => other.thread?.talking);
  return thread.talking;
}

function offered(running: Running, replies: readonly Reply[]): Reply[] {
  return replies.flatMap(({ if: condition = {}, ...reply }) =>
    conditionsHold(running, condition) ? reply : [],
  );
}

function linesOn({ urgent, speaking, queue }: RadioState): SpokenLine[] {
  return [urgent ?? [], speaking ?? [], queue].flat();
}
