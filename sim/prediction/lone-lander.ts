// The pod on a moon, which a guest flies ahead of the host as they do a ship.
import { z } from 'zod';
import type { Input } from '../actions.ts';
import { applyInputs, type Controls, createControls } from '../controls.ts';
import { holdByChute } from '../surface/downed.ts';
import { drawFuel } from '../surface/engine.ts';
import { gunsight } from '../surface/gunsight.ts';
import { steeringOf } from '../surface/moon.ts';
import { MoonMap } from '../surface/moon-map.ts';
import { clearanceOf, createPod, flyPod, orientPod, settlePod } from '../surface/pod.ts';
import { steerPod } from '../surface/pod-steering.ts';
import type { SurfaceSnapshot } from '../surface/snapshot.ts';
import { findPodPilot, isAtLarge, type Lander, type Moon } from '../surface/state.ts';
import { landerSnapshot } from '../surface/take-snapshot.ts';
import { judgeContact } from '../surface/touchdown.ts';
import { FRAME_TICKS, unpackObject } from '../surface/types.ts';
import { controlValues, vector } from './handling.ts';

const demand = z.object({ thrust: z.boolean(), hover: z.boolean(), fire: z.boolean() });

/** What a pod's answer to its controls depends on, beside what its snapshot holds. */
export const landerHandling = z.object({
  pod: z.object({
    position: vector,
    velocity: vector,
    step: vector,
    pitch: z.number(),
    heading: z.number(),
    roll: z.number(),
    turnRate: z.number(),
    grounded: z.boolean(),
    fuel: z.number(),
    hull: z.number(),
  }),
  engine: z.object({ tapped: demand, held: demand, burning: demand }),
  controls: controlValues,
  steering: z.object({ maxTilt: z.number(), aiming: z.boolean() }),
  /** The fuel that leaks away in each frame of flight. */
  leak: z.number(),
});
export type LanderHandling = z.infer<typeof landerHandling>;

/** Null unless the seat is flying a pod on the moon. */
export function landerHandlingOf(moon: Moon, seat: number): LanderHandling | null {
  const pilot = findPodPilot(moon, seat);
  if (!pilot || pilot.outcome || !isAtLarge(pilot)) return null;
  const { orientation: _, alive: __, ...pod } = pilot.pod;
  const controls = moon.host.controlsOf(seat).values;
  const { leak } = moon.host.plan.downed;
  return structuredClone({ pod, engine: pilot.engine, controls, steering: steeringOf(moon, pilot), leak });
}

export function mapOf({ objects }: SurfaceSnapshot): MoonMap {
  const map = new MoonMap();
  for (const entry of objects) {
    const { x, y, type } = unpackObject(entry);
    map.setObject(x, y, type);
  }
  return map;
}

/** A pod alone on the moon. It never crashes: only the host can say that it has. */
export class LoneLander {
  readonly lander: Lander;
  private readonly controls: Controls;
  private clock: number;

  constructor(
    private readonly map: MoonMap,
    private readonly handling: LanderHandling,
    { aid, gravity, downed, clock }: SurfaceSnapshot,
  ) {
    const { pod, engine, controls } = structuredClone(handling);
    const chute = downed && { chute: downed.chute };
    this.lander = {
      pod: { ...createPod(pod.fuel), ...pod },
      engine,
      aid,
      scoring: { gravity },
      downed: chute,
    };
    this.controls = { ...createControls(), values: controls };
    this.clock = clock;
    orientPod(this.lander.pod);
  }

  step(inputs: readonly Input[]): void {
    const { map, lander, controls, handling } = this;
    const { pod, downed } = lander;
    applyInputs(controls, inputs);
    steerPod(map, lander, controls, handling.steering);
    if (this.clock++ % FRAME_TICKS !== 0) return;
    flyPod(pod, drawFuel(lander.engine, pod), lander.scoring.gravity);
    if (downed) holdByChute(pod, downed, handling);
    if (clearanceOf(pod) < 0 || judgeContact(pod, map, downed !== null) === 'down') settlePod(pod);
    else pod.grounded = false;
  }

  snapshot(): Pick<SurfaceSnapshot, 'pod' | 'gunsight'> {
    const { map, lander } = this;
    return { pod: landerSnapshot(map, lander, this.clock), gunsight: gunsight({ map }, lander) };
  }
}
