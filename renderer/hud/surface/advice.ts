import type { GameEvent } from '../../../sim/events.ts';
import type { SurfaceSnapshot } from '../../../sim/surface/snapshot.ts';
import { LANDING_SPEED, type LossCause, lowFuel, THRUST } from '../../../sim/surface/types.ts';
import type { Flight } from '../../presenter.ts';
import type { Instrument } from '../instrument.ts';
import { Notices } from '../notices.ts';
import { TextSize } from '../pen.ts';

const LOSSES: Record<LossCause, string> = {
  ground: 'You hit the ground',
  'hard-landing': 'Too fast: land with the speed under its limit',
  object: 'You hit something: stay above the trees',
  rock: 'Struck by a rock',
  shot: 'Shot down',
};

/** The call to burn comes this many frames early, for the pilot to hear it and act. */
const REACTION_FRAMES = 7;
const BANNER_RISE = 110;
const MOST_NOTICES = 3;

function noticeOf(event: GameEvent, surface: SurfaceSnapshot | null): string | undefined {
  if (event.event === 'life-lost') return LOSSES[event.cause];
  if (event.event === 'landed' && !surface?.downed) return 'Landed. Refuelling';
  if (event.event === 'set-down') return 'Down safely. The still is making fuel';
  if (event.event === 'pod-sighted') return `${event.team} has seen you`;
  return undefined;
}

/** Whether full thrust, lit about now, would only just stop the fall. */
function mustBurn({ pod, gravity }: SurfaceSnapshot): boolean {
  const sink = pod.velocity[1];
  const stoppingHeight = sink * REACTION_FRAMES + (sink * sink) / (2 * (THRUST - gravity));
  return sink >= LANDING_SPEED && pod.clearance < stoppingHeight;
}

/** What has just happened, and what the pilot must do at once. */
export function createAdvice(flight: Flight): Instrument {
  const notices = new Notices(MOST_NOTICES);
  let gravity: number | undefined;

  function warning(surface: SurfaceSnapshot): string | undefined {
    const { pod } = surface;
    if (!pod.alive || pod.grounded) return undefined;
    if (pod.fuel === 0) return 'NO FUEL';
    if (mustBurn(surface)) return `BURN  ${flight.keyLabel('thrust')}`;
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
      const style = { align: 'center', bold: true, shadow: true } as const;
      const urgent = warning(surface);
      if (urgent)
        pen.text(urgent, layout.centreX, y + 28, {
          ...style,
          size: TextSize.banner,
          colour: palette.caution,
        });
      notices.each(tick, (text, alpha, row) =>
        pen.faded(alpha, () =>
          pen.text(text, layout.centreX, y - row * 22, {
            ...style,
            size: TextSize.figure,
            colour: palette.bright,
          }),
        ),
      );
    },
  };
}
