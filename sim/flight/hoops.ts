import { mix, subtract, vec3 } from '../math/vector.ts';
import { announce } from '../world/announcements.ts';
import { toBody } from '../world/body.ts';
import { placedVertices } from '../world/bulk.ts';
import type { SpaceObject } from '../world/space-object.ts';
import type { World } from '../world/world.ts';
import { designOf } from '../world/world.ts';

const before = vec3();
const after = vec3();

/** Tells the script if this move took a ship forward through a hoop, within half the hoop's height of its middle. */
export function watchHoop(world: World, hoop: SpaceObject, { body, id }: SpaceObject): void {
  toBody(after, hoop.body, body.position);
  toBody(before, hoop.body, subtract(before, body.position, body.velocity));
  if (before.z > 0 || after.z <= 0) return;
  const { x, y } = mix(before, before, after, before.z / (before.z - after.z));
  const { model, restingParts } = designOf(world, hoop);
  const heights = restingParts.flatMap((part, index) =>
    placedVertices(model.parts[index], part).map(({ y }) => y),
  );
  const reach = (Math.max(...heights) - Math.min(...heights)) / 2;
  if (x * x + y * y < reach * reach) announce(world, 'JumpedThroughHoop', hoop, id);
}
