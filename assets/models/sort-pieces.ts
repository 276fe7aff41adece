// Settles which of a scene's pieces are parts of their own. The rest join what carries them.

import { joinIndices, joinValues } from '../media/vertices.ts';
import { boxOf } from './boxes.ts';
import { solidsOf } from './frame.ts';
import type { ModelScene, Piece } from './scene-types.ts';

/** A "cockpit" longer than this share of the model is the whole ship under that name. */
const LONGEST_COCKPIT = 0.8;
const GONE = -1;

export function joinPieces(pieces: readonly Piece[]): Pick<Piece, 'surfaces' | 'solid'> {
  const solids = pieces.map(({ solid }) => solid);
  return {
    surfaces: pieces.flatMap(({ surfaces }) => surfaces),
    solid: {
      positions: joinValues(solids.map(({ positions }) => positions)),
      indices: joinIndices(
        solids.map(({ positions, indices }) => ({ indices, vertexCount: positions.length / 3 })),
      ),
    },
  };
}

/** The hull is first and the doors next, which is where Scoop Up looks for them. Wrecks are left out. */
export function sortPieces(scene: ModelScene): ModelScene {
  const { pieces, markers } = scene;
  const longest = (solids: Float32Array[]): number => Math.max(...boxOf(solids).size);
  const length = longest(solidsOf(scene));
  const holdsMuzzle = (index: number): boolean =>
    markers.some(
      ({ kind, piece }) => kind === 'muzzle' && (piece === index || pieces[piece].parent === index),
    );
  const isOwnPart = ({ kind, parent, solid }: Piece, index: number): boolean => {
    if (kind === 'turret') return holdsMuzzle(index);
    if (solid.indices.length === 0) return false;
    if (kind === 'cockpit') return longest([solid.positions]) < LONGEST_COCKPIT * length;
    if (kind === 'barrel') return pieces[parent].kind === 'turret' && holdsMuzzle(parent);
    return kind !== 'hull';
  };
  // Several cockpits are one, as are a turret's barrels.
  const firstOfItsKind = ({ kind, parent }: Piece, index: number): number =>
    kind === 'cockpit' || kind === 'barrel'
      ? pieces.findIndex(
          (other, at) =>
            other.kind === kind && (kind === 'cockpit' || other.parent === parent) && isOwnPart(other, at),
        )
      : index;

  const owners = [0];
  for (const [index, piece] of [...pieces.entries()].slice(1)) {
    const carrier = owners[piece.parent];
    if (piece.kind === 'wreck' || carrier === GONE) owners.push(GONE);
    else owners.push(isOwnPart(piece, index) ? firstOfItsKind(piece, index) : carrier);
  }
  const rank = (index: number): number => (index === 0 ? 0 : pieces[index].kind === 'door' ? 1 : 2);
  const kept = [...pieces.keys()]
    .filter((index) => owners[index] === index)
    .sort((a, b) => rank(a) - rank(b));
  return {
    ...scene,
    pieces: kept.map((owner) => ({
      ...pieces[owner],
      parent: kept.indexOf(owners[pieces[owner].parent]),
      ...joinPieces(pieces.filter((_, index) => owners[index] === owner)),
    })),
    markers: markers
      .map((marker) => ({ ...marker, piece: kept.indexOf(owners[marker.piece]) }))
      .filter(({ piece }) => piece >= 0),
  };
}
