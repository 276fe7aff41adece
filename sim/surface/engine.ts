import type { Controls } from '../controls.ts';
import { isHeld, wasPressed } from '../controls.ts';
import type { Hasher } from '../math/hash.ts';
import type { Pod } from './pod.ts';
import { FUEL_CAPACITY } from './types.ts';

const ENGINE_BUTTONS = ['thrust', 'hover', 'fire'] as const;
type EngineButton = (typeof ENGINE_BUTTONS)[number];
export type Demand = Record<EngineButton, boolean>;

const FUEL_PER_FRAME: Record<EngineButton, number> = { thrust: 4, hover: 2, fire: 1 };
const REFUEL_PER_FRAME = 32;

const idle = (): Demand => ({ thrust: false, hover: false, fire: false });

/** What the pilot asks of the tank. A tap that falls between two frames counts on the next. */
export class Engine {
  private tapped = idle();
  private held = idle();
  private burning = idle();

  listen(controls: Controls): void {
    for (const button of ENGINE_BUTTONS) {
      this.held[button] = isHeld(controls, button);
      this.tapped[button] ||= wasPressed(controls, button);
    }
  }

  /** Pays for one frame, and returns what the fuel allowed. An empty tank stops the gun too. */
  draw(pod: Pod): Demand {
    const demand = idle();
    const hasFuel = pod.fuel > 0;
    for (const button of ENGINE_BUTTONS) {
      demand[button] = hasFuel && pod.alive && (this.held[button] || this.tapped[button]);
      if (demand[button]) pod.fuel = Math.max(0, pod.fuel - FUEL_PER_FRAME[button]);
    }
    this.tapped = idle();
    this.burning = demand;
    return demand;
  }

  /** The flame lights with the key, ahead of the frame that pays for it. */
  flame(pod: Pod): 'none' | 'hover' | 'thrust' {
    const lit = (button: EngineButton): boolean =>
      this.burning[button] || (this.held[button] && pod.fuel > 0);
    if (!pod.alive) return 'none';
    return lit('thrust') ? 'thrust' : lit('hover') ? 'hover' : 'none';
  }

  hashInto(hasher: Hasher): void {
    for (const button of ENGINE_BUTTONS) hasher.flag(this.tapped[button]);
  }
}

/** One frame on the pad. Returns whether there was room for more. */
export function refuel(pod: Pod): boolean {
  if (pod.fuel + REFUEL_PER_FRAME >= FUEL_CAPACITY) return false;
  pod.fuel += REFUEL_PER_FRAME;
  return true;
}
