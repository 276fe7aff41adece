/** A snapshot of unturned objects, in slots from 0 unless they name their own. */
export function spaceOf(...given) {
  const objects = given.map((object, slot) => ({
    ...{ slot, generation: 1, type: 0, flags: 0, radius: 500, position: [0, 0, 0], velocity: [0, 0, 0] },
    ...{ orientation: [1, 0, 0, 0, 1, 0, 0, 0, 1], ...object },
  }));
  const names = ['slot', 'generation', 'type', 'flags', 'radius', 'position', 'velocity', 'orientation'];
  const columns = names.map((name) => [name, Float64Array.from(objects.flatMap((object) => object[name]))]);
  return { objects: { count: objects.length, ...Object.fromEntries(columns) }, posed: [] };
}
