// What a sortie file's names stand for, in the vocabulary's terms.

import type { TargetPlan } from '../../mission/schema/original.ts';
import { componentsOfKind } from '../../world/components.ts';
import { shipsOf } from '../../world/flights.ts';
import type { World } from '../../world/world.ts';
import type { Piece, Target } from '../vocabulary/types.ts';

export function piecesOf(world: World, target: TargetPlan): Piece[] {
  if (typeof target === 'string')
    return shipsOf(world, target).map((object) => ({ object, component: null }));
  return shipsOf(world, target.flight).flatMap((object) =>
    componentsOfKind(world, object, target.component).map((component) => ({ object, component })),
  );
}

export function plannedTarget(world: World, target: TargetPlan): Target {
  return { name: typeof target === 'string' ? target : target.flight, pieces: piecesOf(world, target) };
}
