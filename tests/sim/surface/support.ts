import { applyInputs, createControls } from '../../../sim/controls.ts';
import { hashOf } from '../../../sim/math/hash.ts';
import { Random } from '../../../sim/math/random.ts';
import {
  addPod,
  createMoon,
  moonAutopilot,
  moonSnapshot,
  openMoon,
  stepMoon,
} from '../../../sim/surface/moon.ts';
import { surfaceSchema } from '../../../sim/surface/sortie.ts';
import { FRAME_TICKS, NO_OBJECT, unpackObject } from '../../../sim/surface/types.ts';

/**
 * A moon with the controls and the trace that a game would give it. Seat 0's pod is on it, and is the
 * one meant where no seat is named. `saved` is what another's `save()` gave.
 */
export function moon(
  plan = {},
  { seed = 1, downed = false, bare = true, weapons = [], seats = 1, saved } = {},
) {
  const events = [];
  const controls = saved?.controls ?? Array.from({ length: seats }, createControls);
  const inputs = controls.map(() => []);
  const host = {
    plan: surfaceSchema.parse(plan),
    random: new Random(saved?.random ?? seed),
    downed,
    seats,
    weapons,
    controlsOf: (seat) => controls[seat],
    emit: (event) => events.push(event),
    say: (seat, line) => events.push({ event: 'radio', line, seat }),
  };
  const surface = saved ? openMoon(saved.state, host) : createMoon(host);
  const { state, map } = surface;
  if (!saved) addPod(surface, 0);
  if (bare && !saved) {
    for (const { x, y } of [...map.packedObjects()].map(unpackObject)) map.setObject(x, y, NO_OBJECT);
  }
  const ticks = (count) => {
    for (let tick = 0; tick < count; tick++) {
      for (let seat = 0; seat < seats; seat++) applyInputs(controls[seat], inputs[seat].splice(0));
      stepMoon(surface);
    }
  };
  const particles = () => [...state.hazards, ...state.looks.particles];
  const save = () => ({ state, controls, random: host.random.state });
  return {
    surface,
    pilot: state.pilots[0],
    pod: state.pilots[0].pod,
    map,
    events,
    ticks,
    particles,
    save,
    frames: (count = 1) => ticks(count * FRAME_TICKS),
    set: (action, value = 1, seat = 0) => inputs[seat].push({ action, value }),
    all: (name) => events.filter(({ event }) => event === name),
    count: (kind) => particles().filter((particle) => particle.kind === kind).length,
    snapshot: (seat = 0) => moonSnapshot(surface, seat),
    outcome: (seat = 0) => state.pilots[seat].outcome ?? undefined,
    hash: () => hashOf(save()),
    /** Lets the autopilot fly every pod until all have an outcome, or to the limit. */
    fly(limitTicks) {
      for (let tick = 0; tick < limitTicks && state.pilots.some(({ outcome }) => !outcome); tick++) {
        for (const { seat } of state.pilots) inputs[seat] = moonAutopilot(surface, seat);
        ticks(1);
      }
    },
  };
}
