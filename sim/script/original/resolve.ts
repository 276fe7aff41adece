// Turns the indices in a script's call into what the vocabulary's commands take.

import type { ArgumentKind } from '../../mission/catalogue.ts';
import { COMMANDS } from '../../mission/catalogue.ts';
import type { Mission } from '../../mission/mission.ts';
import { callCommand } from '../vocabulary/table.ts';
import type { Arguments, ArgumentTypes } from '../vocabulary/types.ts';
import type { Cast } from './cast.ts';
import { createShip, pieceOf, targetOf } from './cast.ts';
import type { Answer, CommandCall, IndexedTypes } from './machine-types.ts';
import type { Curve } from './types.ts';

type Resolvers = {
  [Kind in ArgumentKind]?: (
    value: NonNullable<IndexedTypes[Kind]>,
    mission: Mission,
    cast: Cast,
  ) => ArgumentTypes[Kind];
};

/** The kinds that are not here are plain values. */
const RESOLVERS: Resolvers = {
  ship: (ship, mission, cast) => pieceOf(mission, cast, ship),
  ships: (ships, mission, cast) => ships.flatMap((ship) => pieceOf(mission, cast, ship) ?? []),
  entity: (entity, mission, cast) => targetOf(mission, cast, entity),
  group: (index, mission, cast) => ({
    ...targetOf(mission, cast, { kind: 'group', index }),
    create() {
      for (const ship of cast.program.groupShips[index]) createShip(mission, cast, ship);
    },
  }),
  curve: (index, _mission, cast) => curvesFrom(cast, index),
  path: (path, mission, cast) =>
    'curve' in path ? curvesFrom(cast, path.curve) : pieceOf(mission, cast, { index: path.ship }),
};

export function resolveAndCall(mission: Mission, cast: Cast, { name, args }: CommandCall): Answer {
  const resolved = COMMANDS[name].map((kind, place) => resolve(kind, args[place], mission, cast));
  // `resolve` gives each kind the type that `Arguments` does.
  return callCommand(mission, name, ...(resolved as Arguments<typeof name>));
}

function resolve<Kind extends ArgumentKind>(
  kind: Kind,
  value: IndexedTypes[Kind],
  mission: Mission,
  cast: Cast,
): unknown {
  const resolver = RESOLVERS[kind];
  return resolver && value !== null ? resolver(value, mission, cast) : value;
}

/** A path goes on by the first curve that starts where the last one ends, and takes none twice. */
function curvesFrom({ program }: Cast, first: number): Curve[] {
  const { curves } = program.mission;
  const path = new Set([curves[first]]);
  for (const { endShip } of path) {
    const next = curves.find(({ startShip }) => startShip !== null && startShip === endShip);
    if (next) path.add(next);
  }
  return [...path];
}
