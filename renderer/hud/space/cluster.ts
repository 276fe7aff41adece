import { mat3, noseOf } from '../../../sim/math/matrix.ts';
import { clamp, lerp } from '../../../sim/math/scalar.ts';
import { addScaled, vec3 } from '../../../sim/math/vector.ts';
import { View } from '../../../sim/mission/types.ts';
import type { PlayerStatus } from '../../../sim/world/snapshot.ts';
import { steeredSlot } from '../../own-seat.ts';
import type { Frame } from '../../presenter.ts';
import { drawnPosition, playerOrientation } from '../../whereabouts.ts';
import type { Instrument } from '../instrument.ts';
import { gaugeColour } from '../palette.ts';
import { type Pen, TextSize } from '../pen.ts';
import { project } from '../projection.ts';

export const CLUSTER_RADIUS = 150;
/** Each arc reaches this far above and below the horizontal, in radians. */
const ARC_REACH = 0.4;
const ARC_WIDTH = 3;
const INNER_RADIUS = CLUSTER_RADIUS - 7;
const GRADUATIONS = 4;
/** From outside the cockpit, the reticle shows where the guns' shots are at this distance. */
const AIM_DISTANCE = 20_000;

/** A head that is turned farther than this no longer sees the reticle and its arcs. */
const STILL_AHEAD_RADIANS = 0.15;

/** 1 is the arc on the right, and -1 the one on the left. */
type Hand = 1 | -1;

const VIEW_NAMES: Partial<Record<View, string>> = {
  [View.Left]: 'Left view',
  [View.Right]: 'Right view',
  [View.Rear]: 'Rear view',
  [View.Target]: 'Target view',
  [View.External]: 'External view',
  [View.Flyby]: 'Flyby view',
};

export function looksAhead({ current, look }: Frame): boolean {
  if (look && Math.hypot(look.yawRadians, look.pitchRadians) > STILL_AHEAD_RADIANS) return false;
  const { view } = current.mission.view;
  return view === View.Cockpit || view === View.Chase;
}

/** The reticle, between an arc for speed and one for the guns' charge. Other views show their name instead. */
export function createCluster(): Instrument {
  return {
    draw(pen, frame) {
      const player = frame.current.space?.player;
      const viewName = VIEW_NAMES[frame.current.mission.view.view];
      if (viewName) {
        pen.label(viewName, pen.layout.centreX, pen.layout.bottom - 138, {
          align: 'center',
          size: TextSize.body,
          shadow: true,
        });
      }
      if (!player || !looksAhead(frame)) return;
      drawReticle(pen, frame);
      drawSpeed(pen, player);
      drawCharge(pen, player);
    },
  };
}

const orientation = mat3();
const nose = vec3();
const aim = vec3();

function drawReticle(pen: Pen, frame: Frame): void {
  if (!drawnPosition(aim, frame, steeredSlot(frame.current.space))) return;
  addScaled(aim, aim, noseOf(nose, playerOrientation(orientation, frame)), AIM_DISTANCE);
  const { x, y, onScreen } = project(pen.layout, frame.viewpoint, aim);
  if (!onScreen || pen.sprite('reticle', x, y)) return;
  for (const [colour, width] of [
    [pen.palette.glass, 3.5],
    [pen.palette.bright, 1.5],
  ] as const) {
    pen.line([x - 20, y, x - 9, y], colour, width);
    pen.line([x + 20, y, x + 9, y], colour, width);
    pen.line([x, y + 16, x, y + 9], colour, width);
    pen.dot(x, y, width * 0.8, colour);
  }
}

/** A gauge fills from the foot of its arc. */
function angleAt(hand: Hand, share: number): number {
  const fromLevel = lerp(ARC_REACH, -ARC_REACH, clamp(share, 0, 1));
  return hand === 1 ? fromLevel : Math.PI - fromLevel;
}

function pointAt({ layout }: Pen, angle: number, radius: number): [x: number, y: number] {
  return [layout.centreX + Math.cos(angle) * radius, layout.centreY + Math.sin(angle) * radius];
}

function drawGauge(pen: Pen, hand: Hand, radius: number, width: number, share: number, colour: string): void {
  const { centreX, centreY } = pen.layout;
  pen.arc(centreX, centreY, radius, angleAt(hand, 0), angleAt(hand, 1), pen.palette.faint, width);
  pen.arc(centreX, centreY, radius, angleAt(hand, 0), angleAt(hand, share), colour, width);
}

function drawScale(pen: Pen, hand: Hand, name: string, figure: string, colour: string): void {
  for (let mark = 0; mark <= GRADUATIONS; mark++) {
    const angle = angleAt(hand, mark / GRADUATIONS);
    pen.line(
      [...pointAt(pen, angle, CLUSTER_RADIUS + 3), ...pointAt(pen, angle, CLUSTER_RADIUS + 7)],
      pen.palette.dim,
      1,
    );
  }
  const [x, y] = pointAt(pen, angleAt(hand, 0), CLUSTER_RADIUS);
  pen.text(figure, x, y + 20, { align: 'center', size: TextSize.figure, bold: true, colour, shadow: true });
  pen.label(name, x, y + 34, { align: 'center', shadow: true });
}

function drawSpeed(pen: Pen, player: PlayerStatus): void {
  const { palette } = pen;
  const share = player.cruiseSpeed > 0 ? player.speed / player.cruiseSpeed : 0;
  drawGauge(pen, -1, CLUSTER_RADIUS, ARC_WIDTH, share, player.afterburner ? palette.caution : palette.ink);
  drawGauge(pen, -1, INNER_RADIUS, 1.5, player.fuel, gaugeColour(palette, player.fuel, palette.dim));
  const mode = player.afterburner ? 'Burner' : player.matchingSpeed ? 'Matching' : 'Speed';
  drawScale(pen, -1, mode, player.speed.toFixed(0), palette.bright);
  const throttle = angleAt(-1, player.throttle);
  pen.arrow(...pointAt(pen, throttle, CLUSTER_RADIUS + 4), throttle + Math.PI, 9, palette.bright);
}

function drawCharge(pen: Pen, { energy }: PlayerStatus): void {
  const { palette } = pen;
  drawGauge(pen, 1, CLUSTER_RADIUS, ARC_WIDTH, energy, gaugeColour(palette, energy));
  drawScale(pen, 1, 'Energy', (energy * 100).toFixed(0), gaugeColour(palette, energy, palette.bright));
}
