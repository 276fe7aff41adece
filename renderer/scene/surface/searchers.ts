import { fromAngles, mat3 } from '../../../sim/math/matrix.ts';
import { lerp } from '../../../sim/math/scalar.ts';
import { set, vec3 } from '../../../sim/math/vector.ts';
import type { CrateSnapshot } from '../../../sim/surface/armoury/snapshot.ts';
import type { CrateKind } from '../../../sim/surface/armoury/types.ts';
import { groundAltitude } from '../../../sim/surface/landscape.ts';
import type { UnitSnapshot } from '../../../sim/surface/teams/snapshot.ts';
import type { TeamSide } from '../../../sim/surface/teams/types.ts';
import { SpriteShape } from '../effects/sprite-shaders.ts';
import type { Colour } from '../stage/lighting.ts';
import type { Brushes } from './brushes.ts';
import { blendAngle, type Moment } from './moment.ts';
import { TILE, toStage } from './scale.ts';

const LIVERIES: Record<TeamSide, Colour> = { friend: [0.3, 0.72, 1], enemy: [1, 0.26, 0.16] };
const CRATE_COLOURS: Record<CrateKind, Colour> = {
  fuel: [1, 0.8, 0.2],
  weapon: [0.85, 0.45, 1],
  reload: [0.85, 0.9, 1],
};
const SEARCHLIGHT: Colour = [0.3, 0.27, 0.18];
/** In tiles. A unit that has moved further between two snapshots came through a tunnel. */
const LONGEST_STRIDE = 2;
const WHEELBASE = 0.35;
const CRATE_BEAM_HEIGHT = 2;

const stance = mat3();
const foot = vec3();
const head = vec3();

function drawUnit(
  { props, marks, tools }: Brushes,
  from: UnitSnapshot,
  to: UnitSnapshot,
  moment: Moment,
): void {
  const moved = Math.hypot(to.x - from.x, to.y - from.y);
  const blend = moved > LONGEST_STRIDE ? 1 : moment.blend;
  const x = lerp(from.x, to.x, blend);
  const z = lerp(from.y, to.y, blend);
  const heading = blendAngle(from.heading, to.heading, blend);
  const [east, north] = [Math.sin(heading), Math.cos(heading)];
  const ground = groundAltitude(x, z);
  const rise = (dx: number, dz: number): number =>
    to.kind === 'trooper'
      ? 0
      : Math.atan2(ground - groundAltitude(x + dx * WHEELBASE, z + dz * WHEELBASE), WHEELBASE);
  const gait = moved > 0 && to.kind !== 'rover' ? Math.sin(moment.clock / 5 + to.id) : 0;
  fromAngles(stance, rise(east, north), heading + gait * 0.14, gait * 0.07 - rise(north, -east));
  const tint = LIVERIES[to.side];
  if (
    !props.add(to.kind, x, ground - Math.abs(gait) * 0.03, z, {
      turn: stance,
      tint,
      size: 1.15,
      castsShadow: true,
    })
  )
    return;
  marks.add(x, z, { radius: to.kind === 'trooper' ? 0.25 : 0.55, darkness: 0.45 });
  marks.add(x + east * 1.5, z + north * 1.5, {
    radius: 0.6,
    light: SEARCHLIGHT,
    blur: 0.9,
    stretch: { times: 1.8, bearing: heading },
  });
  tools.sprites.point(
    SpriteShape.glow,
    toStage(head, tools.stage.camera, x, ground - 0.62, z),
    0.3 * TILE,
    tint,
    0.7,
  );
}

function drawCrate({ props, marks, tools }: Brushes, { tile, kind }: CrateSnapshot, clock: number): void {
  const [x, z] = [tile[0] + 0.5, tile[1] + 0.5];
  const ground = groundAltitude(x, z);
  const tint = CRATE_COLOURS[kind];
  if (!props.add('crate', x, ground, z, { turn: x + z, tint, castsShadow: true })) return;
  marks.add(x, z, { radius: 0.9 + 0.06 * Math.sin(clock / 20), light: tint, ring: 0.06, blur: 0.05 });
  toStage(foot, tools.stage.camera, x, ground - 0.3, z);
  set(head, foot.x, foot.y - CRATE_BEAM_HEIGHT * TILE, foot.z);
  tools.sprites.streak(SpriteShape.glow, foot, head, 0.1 * TILE, tint, 0.45);
}

/** The teams' units, and the crates that they and the pilot come across. */
export function drawSearchers(brushes: Brushes, moment: Moment): void {
  const { previous, current } = moment;
  const before = new Map(previous.teams?.units.map((unit) => [unit.id, unit]));
  for (const unit of current.teams?.units ?? []) {
    if (!unit.underground) drawUnit(brushes, before.get(unit.id) ?? unit, unit, moment);
  }
  for (const crate of current.armoury?.crates ?? []) drawCrate(brushes, crate, moment.clock);
}
