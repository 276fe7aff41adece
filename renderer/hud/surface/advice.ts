import type { GameEvent } from '../../../sim/events.ts';
import type { SurfaceSnapshot } from '../../../sim/surface/snapshot.ts';
import {
  HOVER,
  LANDING_SPEED,
  type LossCause,
  lowFuel,
  SAFE_HEIGHT,
  THRUST,
} from '../../../sim/surface/types.ts';
import type { LoadedFlight } from '../../presenter.ts';
import { FadingLines } from '../fading-lines.ts';
import type { Instrument } from '../instrument.ts';
import { TextSize } from '../pen.ts';
import { drawPlate } from './plate.ts';
import { rockThreatens } from './rock-watch.ts';

const LOSSES: Record<LossCause, string> = {
  ground: 'You hit the ground',
  'hard-landing': 'Too fast: land with the speed under its limit',
  object: 'You hit something: stay above the trees',
  rock: 'Struck by a rock',
  shot: 'Shot down',
};

/** The call to burn comes this many frames early, for the pilot to hear it and act. */
const REACTION_FRAMES = 7;
const CLOSE_TO_LIMIT = 0.7;
/** In tiles a frame. Hover can still slow this sink from the height of the trees. */
const HOVER_SINK = 0.16;
const BANNER_RISE = 110;
const MOST_NOTICES = 3;

function noticeOf(event: GameEvent, surface: SurfaceSnapshot | null): string | undefined {
  if (event.event === 'life-lost') return LOSSES[event.cause];
  if (event.event === 'landed' && !surface?.downed) return 'Landed. Refuelling';
  if (event.event === 'set-down') return 'Down safely. The still is making fuel';
  if (event.event === 'pod-sighted') return `${event.team} has seen you`;
  return undefined;
}

/** The burn that the fall needs now: hover for the end of a gentle one, and otherwise full thrust. */
function burnNeeded({ pod, gravity }: SurfaceSnapshot): 'hover' | 'thrust' | undefined {
  const sink = pod.velocity[1];
  if (sink < LANDING_SPEED * CLOSE_TO_LIMIT) return undefined;
  if (sink < HOVER_SINK && gravity < HOVER) return pod.clearance < SAFE_HEIGHT ? 'hover' : undefined;
  const stoppingHeight = sink * REACTION_FRAMES + (sink * sink) / (2 * (THRUST - gravity));
  return pod.clearance < stoppingHeight ? 'thrust' : undefined;
}

/** What has just happened, and what the pilot must do at once. */
export function createAdvice(flight: LoadedFlight): Instrument {
  const notices = new FadingLines(MOST_NOTICES);
  let gravity: number | undefined;

  function warning(surface: SurfaceSnapshot): string | undefined {
    const { pod } = surface;
    if (!pod.alive) return undefined;
    if (rockThreatens(surface)) return 'ROCK ABOVE: MOVE';
    if (pod.grounded) return undefined;
    if (pod.fuel === 0) return 'NO FUEL';
    const burn = !surface.aid && burnNeeded(surface);
    if (burn) return `${burn.toUpperCase()}  ${flight.keyLabel(burn)}`;
    return pod.fuel < lowFuel(surface.downed?.reserve) ? 'LOW FUEL' : undefined;
  }

  return {
    present(event, frame) {
      const notice = noticeOf(event, frame.current.surface);
      if (notice) notices.add(notice, event.tick);
    },
    draw(pen, { current: { surface }, tick }) {
      if (!surface) return;
      if (surface.gravity > (gravity ?? surface.gravity)) notices.add('Gravity has grown', tick);
      gravity = surface.gravity;
      const { layout, palette } = pen;
      const y = layout.centreY - BANNER_RISE;
      const style = { align: 'center', bold: true } as const;
      const urgent = warning(surface);
      if (urgent)
        drawPlate(pen, urgent, layout.centreX, y + 28, {
          ...style,
          size: TextSize.banner,
          colour: palette.caution,
        });
      notices.each(tick, (text, alpha, row) =>
        pen.faded(alpha, () =>
          drawPlate(pen, text, layout.centreX, y - row * 22, {
            ...style,
            size: TextSize.figure,
            colour: palette.bright,
          }),
        ),
      );
    },
  };
}
