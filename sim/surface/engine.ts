import type { Controls } from '../controls.ts';
import { isHeld, wasPressed } from '../controls.ts';
import type { SurfacePod } from './pod.ts';
import { FUEL_CAPACITY } from './types.ts';

const ENGINE_BUTTONS = ['thrust', 'hover', 'fire'] as const;
type EngineButton = (typeof ENGINE_BUTTONS)[number];
export type Demand = Record<EngineButton, boolean>;

const FUEL_PER_FRAME: Record<EngineButton, number> = { thrust: 4, hover: 2, fire: 1 };
const REFUEL_PER_FRAME = 32;

const idle = (): Demand => ({ thrust: false, hover: false, fire: false });

/** What the pilot asks of the tank. A tap that falls between two frames counts on the next. */
export interface PodEngine {
  tapped: Demand;
  readonly held: Demand;
  burning: Demand;
}

export const createPodEngine = (): PodEngine => ({ tapped: idle(), held: idle(), burning: idle() });

export function listenToEngineKeys({ held, tapped }: PodEngine, controls: Controls): void {
  for (const button of ENGINE_BUTTONS) {
    held[button] = isHeld(controls, button);
    tapped[button] ||= wasPressed(controls, button);
  }
}

/** Pays for one frame, and returns what the fuel allowed. An empty tank stops the gun too. */
export function drawFuel(engine: PodEngine, pod: SurfacePod): Demand {
  const demand = idle();
  const hasFuel = pod.fuel > 0;
  for (const button of ENGINE_BUTTONS) {
    demand[button] = hasFuel && pod.alive && (engine.held[button] || engine.tapped[button]);
    if (demand[button]) pod.fuel = Math.max(0, pod.fuel - FUEL_PER_FRAME[button]);
  }
  engine.tapped = idle();
  engine.burning = demand;
  return demand;
}

/** The flame lights with the key, ahead of the frame that pays for it. */
export function flameOf({ burning, held }: PodEngine, pod: SurfacePod): 'none' | 'hover' | 'thrust' {
  const lit = (button: EngineButton): boolean => burning[button] || (held[button] && pod.fuel > 0);
  if (!pod.alive) return 'none';
  return lit('thrust') ? 'thrust' : lit('hover') ? 'hover' : 'none';
}

/** One frame on the pad. Returns whether there was room for more. */
export function refuel(pod: SurfacePod): boolean {
  if (pod.fuel + REFUEL_PER_FRAME >= FUEL_CAPACITY) return false;
  pod.fuel += REFUEL_PER_FRAME;
  return true;
}
