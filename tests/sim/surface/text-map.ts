/** A map from rows of text: `#` blocks sight and travel, `~` only travel. Beyond its edges is wall. */
export function textMap(rows, tunnels = []) {
  const at = (x, y) => rows[y]?.[x] ?? '#';
  return {
    tunnels,
    playable: { x: 0, y: 0, width: rows[0].length, height: rows.length },
    blocksSight: (x, y) => at(x, y) === '#',
    isWalkable: (x, y) => !'#~'.includes(at(x, y)),
    wasWalkable: (x, y) => !'#~'.includes(at(x, y)),
    altitude: () => 0,
  };
}

export const openRows = (width, height = width) => Array(height).fill('.'.repeat(width));

export const paint = (rows, mark, where) =>
  rows.map((row, y) => [...row].map((old, x) => (where(x, y) ? mark : old)).join(''));
