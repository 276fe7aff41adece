import { z } from 'zod';
import { ACTIONS } from '../actions.ts';
import { cruiseSpeedOf } from '../flight/flight-model.ts';
import { PILOTED } from '../orders/piloted.ts';
import { PLAYER_CONTROL } from '../orders/player-control.ts';
import { speedOf } from '../world/body.ts';
import type { Seat } from '../world/seat.ts';
import { isActive, isCloaked } from '../world/space-object.ts';
import type { World } from '../world/world.ts';
import { designOf, findObject, steeredBy } from '../world/world.ts';

export const controlValues = z.partialRecord(z.enum(ACTIONS), z.number());
export const vector = z.object({ x: z.number(), y: z.number(), z: z.number() });
const systems = z.object({ shields: z.number(), guns: z.number(), engines: z.number() });

/** All that a ship's answer to its controls depends on, so that a guest can work it out ahead of the host. */
export const handling = z.object({
  type: z.int().min(0),
  position: vector,
  velocity: vector,
  turnRate: vector,
  orientation: z.array(z.number()).length(9),
  controls: controlValues,
  levers: z.object({ stick: vector, throttle: z.number(), matchingSpeed: z.boolean(), powerShares: systems }),
  helm: z.object({ fuel: z.number(), enginesDisabled: z.boolean(), power: systems }),
  /** What damage leaves of its speed, from 0 to 1. */
  engines: z.number(),
  targetSpeed: z.number().nullable(),
  /** Null while the trigger would fire nothing. */
  guns: z
    .object({ charge: z.number(), rounds: z.int(), group: z.int().nullable(), converging: z.boolean() })
    .nullable(),
});
export type Handling = z.infer<typeof handling>;

/** Null unless the seat's controls alone are flying its ship: not in a launch, a pod or a tractor's beams. */
export function handlingOf(world: World, seat: Seat): Handling | null {
  const ship = steeredBy(world, seat);
  if (!ship || seat.vacant || !isActive(ship)) return null;
  const order = world.running[ship.slot];
  if (order !== PLAYER_CONTROL && order !== PILOTED) return null;
  const { body, helm, status, arms, crew } = ship;
  if (body.motion !== 'fly' || body.unpowered || body.frozen || body.hold) return null;
  if (status.heldStill || status.disabled) return null;
  const { stats } = designOf(world, ship);
  const target = findObject(world, seat.target);
  const { levers } = seat;
  const guns = order === PLAYER_CONTROL && arms && !crew.gunsDisabled && !isCloaked(ship) ? arms.guns : null;
  return {
    type: ship.type,
    position: { ...body.position },
    velocity: { ...body.velocity },
    turnRate: { ...body.turnRate },
    orientation: [...body.orientation],
    controls: { ...seat.controls.values },
    levers: { ...levers, stick: { ...levers.stick }, powerShares: { ...levers.powerShares } },
    helm: { fuel: helm.fuel, enginesDisabled: helm.enginesDisabled, power: { ...helm.power } },
    engines: cruiseSpeedOf(ship, stats) / (stats.maxSpeed * helm.power.engines) || 0,
    targetSpeed: target && speedOf(target.body),
    guns: guns && {
      charge: guns.charge,
      rounds: guns.rounds,
      group: guns.group,
      converging: guns.converging,
    },
  };
}
