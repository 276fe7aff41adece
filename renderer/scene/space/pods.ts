import { noseOf } from '../../../sim/math/matrix.ts';
import { addScaled, scale, vec3 } from '../../../sim/math/vector.ts';
import type { PodSnapshot } from '../../../sim/mission/pods/snapshot.ts';
import { BEACON_TICKS, SnapshotFlag } from '../../../sim/world/snapshot.ts';
import { ownSeat } from '../../own-seat.ts';
import { VAPOUR } from '../effects/kinds.ts';
import type { Pulse } from '../effects/pulse.ts';
import { SpriteShape } from '../effects/sprite-shaders.ts';
import type { Colour } from '../stage/lighting.ts';
import type { SceneTools } from '../tools.ts';
import { type Bodies, createBody } from './bodies.ts';

const BEACON_COLOUR: Colour = [1, 0.55, 0.12];
/** In the pod's radii: the lamp, and how far each pulse's ring spreads. */
const BEACON = { lamp: 1.1, reach: 9 };
const GAS = { everyTicks: 2, speed: 14, stray: 3, size: 0.3 };

const body = createBody();
const [place, heading, stray] = [vec3(), vec3(), vec3()];

/** Each lit beacon, and the gas of the player's own thruster. */
export function drawPods(
  tools: SceneTools,
  bodies: Bodies,
  pulse: Pulse,
  own: PodSnapshot | undefined,
): void {
  const { objects } = bodies;
  for (let row = 0; row < objects.count; row++) {
    if (objects.flags[row] & SnapshotFlag.beacon && bodies.read(body, objects.slot[row])) drawBeacon(tools);
  }
  if (!own?.thrusting || !bodies.read(body, ownSeat())) return;
  const { particles } = tools;
  addScaled(place, body.position, noseOf(heading, body.orientation), -body.radius);
  scale(heading, heading, -GAS.speed);
  for (const tick of pulse.beats(GAS.everyTicks)) {
    addScaled(stray, heading, particles.anyDirection(stray), GAS.stray);
    particles.emit(VAPOUR, tick, place, stray, body.radius * GAS.size, body.velocity);
  }
}

function drawBeacon({ sprites, stage }: SceneTools): void {
  const share = (stage.tick % BEACON_TICKS) / BEACON_TICKS;
  const fading = (1 - share) ** 3;
  sprites.point(
    SpriteShape.glow,
    body.position,
    BEACON.lamp * body.radius,
    BEACON_COLOUR,
    stage.settings.flashes ? 2 * fading : 0.5,
  );
  const reach = body.radius * (1 + BEACON.reach * share);
  sprites.ring(body.position, noseOf(heading, stage.camera.orientation), reach, BEACON_COLOUR, 0.35 * fading);
}
