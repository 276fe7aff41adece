import { applyInputs, createControls } from '../../../sim/controls.ts';
import { Hasher } from '../../../sim/math/hash.ts';
import { Random } from '../../../sim/math/random.ts';
import { surfaceSchema } from '../../../sim/surface/sortie.ts';
import { Surface } from '../../../sim/surface/surface.ts';
import { FRAME_TICKS, NO_OBJECT, unpackObject } from '../../../sim/surface/types.ts';

/** A surface with the controls and the trace that a game would give it. */
export function moon(plan = {}, { seed = 1, downed = false, bare = true, weapons = [] } = {}) {
  const events = [];
  const controls = createControls();
  let inputs = [];
  const surface = new Surface(surfaceSchema.parse(plan), {
    random: new Random(seed),
    downed,
    weapons,
    emit: (event) => events.push(event),
    say: (line) => events.push({ event: 'radio', line }),
  });
  if (bare) {
    for (const { x, y } of [...surface.map.packedObjects()].map(unpackObject)) {
      surface.map.setObject(x, y, NO_OBJECT);
    }
  }
  const ticks = (count) => {
    for (let tick = 0; tick < count; tick++) {
      applyInputs(controls, inputs);
      inputs = [];
      surface.step(controls);
    }
  };
  return {
    surface,
    pod: surface.pod,
    map: surface.map,
    events,
    ticks,
    frames: (count = 1) => ticks(count * FRAME_TICKS),
    set: (action, value = 1) => inputs.push({ action, value }),
    all: (name) => events.filter(({ event }) => event === name),
    count: (kind) => surface.particles.all.filter((particle) => particle.kind === kind).length,
    /** Lets the autopilot fly until `done`, the outcome or the limit. */
    fly(limitTicks, done = () => false) {
      for (let tick = 0; tick < limitTicks && !surface.outcome && !done(); tick++) {
        inputs = surface.autopilot();
        ticks(1);
      }
    },
    hash() {
      const hasher = new Hasher();
      surface.hashInto(hasher);
      return hasher.digest();
    },
  };
}
