// Turns the indices in a script's call into what the vocabulary's commands take.

import { fromTriple, scale, vec3 } from '../../math/vector.ts';
import type { ArgumentKind } from '../../mission/catalogue.ts';
import { COMMANDS } from '../../mission/catalogue.ts';
import type { Mission } from '../../mission/mission.ts';
import type { ObjectId } from '../../world/ids.ts';
import { MARKER } from '../../world/marker.ts';
import type { Path } from '../../world/path.ts';
import { layPath } from '../../world/path.ts';
import { callCommand } from '../vocabulary/table.ts';
import type { Arguments, ArgumentTypes, Piece } from '../vocabulary/types.ts';
import type { Cast } from './cast.ts';
import { createShip, pieceOf, targetOf } from './cast.ts';
import type { Answer, CommandCall, IndexedTypes } from './machine-types.ts';
import { shipPartsOf } from './program.ts';
import type { ShipPart } from './types.ts';

const TANGENT_WEIGHT = 10;

type Resolvers = {
  [Kind in ArgumentKind]?: (
    value: NonNullable<IndexedTypes[Kind]>,
    mission: Mission,
    cast: Cast,
  ) => ArgumentTypes[Kind];
};

/** The kinds that are not here are plain values. */
const RESOLVERS: Resolvers = {
  ship: namedPiece,
  ships: (ships, mission, cast) => ships.flatMap((ship) => pieceOf(mission, cast, ship) ?? []),
  entity(entity, mission, cast) {
    for (const ship of shipPartsOf(cast.program, entity)) namedPiece(ship, mission, cast);
    return targetOf(mission, cast, entity);
  },
  group: (index, mission, cast) => ({
    ...targetOf(mission, cast, { kind: 'group', index }),
    create() {
      for (const ship of cast.program.groupShips[index]) createShip(mission, cast, ship);
    },
  }),
  curve: (index, mission, cast) => pathFrom(mission, cast, index),
  path: (path, mission, cast) =>
    'curve' in path ? pathFrom(mission, cast, path.curve) : namedPiece({ index: path.ship }, mission, cast),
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

/** A marker is only a place in the file, so it is there for the naming even if no script has made it. */
function namedPiece(ship: ShipPart, mission: Mission, cast: Cast): Piece | null {
  const { index } = ship;
  if (cast.objects[index] === null && cast.types[index] === MARKER.type) createShip(mission, cast, index);
  return pieceOf(mission, cast, ship);
}

/** A path goes on by the first curve that starts where the last one ends, and takes none twice. */
function pathFrom(mission: Mission, cast: Cast, first: number): Path {
  const { curves, ships } = cast.program.mission;
  const path = new Set([curves[first]]);
  for (const { endShip } of path) {
    const next = curves.find(({ startShip }) => startShip !== null && startShip === endShip);
    if (next) path.add(next);
  }
  const objectOf = (ship: number | null): ObjectId | null =>
    ship === null ? null : (namedPiece({ index: ship }, mission, cast)?.object.id ?? null);
  return layPath(
    [...path].map((curve) => ({
      start: fromTriple(curve.start),
      end: fromTriple(curve.end),
      leaving: scale(vec3(), fromTriple(curve.leavingTangent), TANGENT_WEIGHT),
      arriving: scale(vec3(), fromTriple(curve.arrivingTangent), TANGENT_WEIGHT),
      from: objectOf(curve.startShip),
      to: objectOf(curve.endShip),
      marks: ships.flatMap(({ marks }, ship) =>
        marks && curves[marks.curve] === curve ? [{ share: marks.share, point: objectOf(ship) }] : [],
      ),
    })),
  );
}
