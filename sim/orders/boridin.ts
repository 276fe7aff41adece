// The Boridin, whose warp projector breaks away from it as a ship of its own.

import { vec3 } from '../math/vector.ts';
import { teleport } from '../world/body.ts';
import { letGo } from '../world/helm.ts';
import { shifted } from '../world/hold.ts';
import { assemblyOf } from '../world/layout.ts';
import { TrackMode } from '../world/model-types.ts';
import { frameOfPart, stanceInFrame } from '../world/part-stance.ts';
import { carrierOf, partNamed, playTrack, TRACK_SPEED } from '../world/parts.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { baseType, ShipType } from '../world/types.ts';
import type { OrderKind, World } from '../world/world.ts';
import { designOf, objectsOf, ownParts } from '../world/world.ts';

const SECTION = 'Bor break off section';
/** The projector's name and its track's both end in a space. */
export const PROJECTOR = 'Bor brkawy proj ';
const PROJECTOR_TRACK = 'rotate proj ';
const AHEAD_OF_SECTION = vec3(0, 0, 4000);

/** The section goes from the Boridin's model, and the mission's first breakaway takes its place. */
export function breakAway(world: World, ship: SpaceObject): void {
  const { model } = designOf(world, ship);
  const section = partNamed(model, SECTION);
  const frame = shifted(frameOfPart(world, ship, section), AHEAD_OF_SECTION);
  const hangsFromSection = (part: number): boolean =>
    part >= 0 && (part === section || hangsFromSection(carrierOf(model, part)));
  const parts = ownParts(world, ship);
  for (const index of [...parts.keys()].filter(hangsFromSection))
    for (const other of assemblyOf(model, index)) parts[other].present = false;
  const breakaway = objectsOf(world).find(({ type }) => baseType(type) === ShipType.boridinSection);
  if (!breakaway) return;
  const { position, orientation } = stanceInFrame(frame, breakaway);
  teleport(breakaway.body, world.tick, position, orientation);
}

export function spinProjector(world: World, ship: SpaceObject): void {
  const { model } = designOf(world, ship);
  const projector = partNamed(model, PROJECTOR);
  if (projector >= 0)
    playTrack(model, ownParts(world, ship), projector, PROJECTOR_TRACK, {
      mode: TrackMode.loop,
      speed: TRACK_SPEED,
    });
}

/** The breakaway holds still for ever, while the snapshot shows its beams and their tunnel. */
export const PROJECT_WARP: OrderKind = {
  name: 'project-warp',
  stages: ['projecting'],
  pace: 'move',
  tick: (_world, { helm }) => letGo(helm),
};
