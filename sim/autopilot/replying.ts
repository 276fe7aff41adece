import { BUTTONS, REPLIES } from '../actions.ts';
import { hashOf } from '../math/hash.ts';
import { awaitedControl } from '../mission/display.ts';
import type { Mission } from '../mission/mission.ts';
import type { Hands } from './hands.ts';

const THINKING_TICKS = 100;

/** Picks by the seed and the replies' words, so that a run of seeds tries every branch. */
export function replyHands({ state: { question }, setup, tick }: Mission, held: Hands): Hands {
  if (!question || tick < question.startTick + THINKING_TICKS) return {};
  const { replies } = question;
  const key = REPLIES[Number.parseInt(hashOf([setup.seed, replies]).slice(0, 8), 16) % replies.length];
  return { [key]: !held[key] };
}

/** Taps the button that the sortie is prompting for. */
export function promptedHands(mission: Mission, held: Hands): Hands {
  const awaited = awaitedControl(mission);
  const key = BUTTONS.find((button) => button === awaited);
  return key ? { [key]: !held[key] } : {};
}
