import { mat3, multiply, noseOf, rotate } from '../../../sim/math/matrix.ts';
import { add, addScaled, distance, fromTriple, vec3 } from '../../../sim/math/vector.ts';
import { baseType, ShipType } from '../../../sim/world/types.ts';
import { rowOf } from '../../whereabouts.ts';
import { VAPOUR } from '../effects/kinds.ts';
import type { Pulse } from '../effects/pulse.ts';
import { SpriteShape } from '../effects/sprite-shaders.ts';
import { createPlacement } from '../ships/placement.ts';
import type { Colour } from '../stage/lighting.ts';
import type { SceneTools } from '../tools.ts';
import type { Bodies } from './bodies.ts';
import { createBody } from './bodies.ts';
import type { ModelOf, ShipFilter } from './ships.ts';
import { isShown } from './ships.ts';

/** Its motor's glare marks it out from far beyond the range at which its body shows. */
const MOTOR = { glare: 700, leastPixels: 7, trailEveryTicks: 3, trailSize: 520 };
const EXHAUST: Colour = [1.5, 0.7, 0.3];

const body = createBody();
const placement = createPlacement();
const turn = mat3();
const place = vec3();
const tail = vec3();

/** The torpedoes under the bombers, and the glare and smoke of those in flight. */
export function drawTorpedoes(
  tools: SceneTools,
  bodies: Bodies,
  modelOf: ModelOf,
  pulse: Pulse,
  filter: ShipFilter,
): void {
  const { stage, fleet, sprites, particles } = tools;
  const { objects, slungTorpedoes = [] } = bodies.now;
  for (const { slot, type, position, orientation } of slungTorpedoes) {
    const model = modelOf(type);
    const row = rowOf(objects, slot);
    if (!model || slot === filter.hiddenSlot || !isShown(slot, objects.flags[row], filter)) continue;
    if (!bodies.read(body, slot) || !stage.camera.sees(body.position, body.radius)) continue;
    add(placement.origin, body.position, rotate(place, body.orientation, fromTriple(position)));
    turn.set(orientation);
    multiply(placement.orientation, body.orientation, turn);
    placement.cloak = objects.cloak[row];
    fleet.draw(model, placement);
  }
  for (let row = 0; row < objects.count; row++) {
    const type = baseType(objects.type[row]);
    if (type !== ShipType.alliedTorpedo && type !== ShipType.coalitionTorpedo) continue;
    if (objects.throttle[row] <= 0 || !isShown(objects.slot[row], objects.flags[row], filter)) continue;
    bodies.read(body, objects.slot[row]);
    addScaled(tail, body.position, noseOf(tail, body.orientation), -body.radius);
    const away = distance(tail, stage.camera.position);
    sprites.point(
      SpriteShape.star,
      tail,
      Math.max(MOTOR.glare, MOTOR.leastPixels * away * stage.camera.pixel),
      EXHAUST,
      1.2,
    );
    if (away > particles.trailReach) continue;
    for (const tick of pulse.beats(MOTOR.trailEveryTicks)) {
      particles.emit(
        VAPOUR,
        tick,
        addScaled(place, tail, body.velocity, tick - stage.tick),
        undefined,
        MOTOR.trailSize,
      );
    }
  }
}
