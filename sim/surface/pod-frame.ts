import { holdByChute, setDownDowned } from './downed.ts';
import { drawFuel, refuel } from './engine.ts';
import { dropRocks, fireBullet } from './hazards.ts';
import { isOverPad } from './landscape.ts';
import { awaitNextLife, loseLife } from './lives.ts';
import { flyPod, podTile, settlePod } from './pod.ts';
import { updateGravity } from './scoring.ts';
import { isAtLarge, type Moon, type PodPilot, soundOnMoon } from './state.ts';
import { judgeContact } from './touchdown.ts';
import { lowFuel } from './types.ts';

/** One frame of one pod: it burns, moves, meets the ground and fires. */
export function runPodFrame(moon: Moon, pilot: PodPilot): void {
  const { pod, scoring, downed, seat } = pilot;
  const { plan } = moon.host;
  updateGravity(scoring);
  const fuelBefore = pod.fuel;
  const demand = drawFuel(pilot.engine, pod);
  if (pod.alive) {
    flyPod(pod, demand, scoring.gravity);
    if (downed) holdByChute(pod, downed, plan.downed);
    meetGround(moon, pilot);
  } else {
    awaitNextLife(moon, pilot);
  }
  const warnAt = lowFuel(downed ? plan.downed.reserve : undefined);
  if (fuelBefore >= warnAt && pod.fuel < warnAt) soundOnMoon(moon, 'FUEL_LOW', pod.position, seat);
  if (!isAtLarge(pilot)) return;
  if (demand.fire) fireBullet(moon, pilot);
  dropRocks(moon, pilot);
}

function meetGround(moon: Moon, pilot: PodPilot): void {
  const { pod, seat } = pilot;
  const contact = judgeContact(pod, moon.map, pilot.downed !== null);
  if (contact === 'down') rest(moon, pilot);
  else if (contact !== 'flying') loseLife(moon, pilot, contact);
  else if (pod.grounded) {
    pod.grounded = false;
    moon.host.emit({ event: 'took-off', tile: podTile(pod), seat });
  }
}

function rest(moon: Moon, pilot: PodPilot): void {
  const { pod, seat, downed, scoring } = pilot;
  const { host } = moon;
  const arriving = !pod.grounded;
  const onPad = isOverPad(pod.position.x, pod.position.z);
  settlePod(pod);
  const refuelling = onPad && refuel(pod);
  if (!arriving) return;
  host.emit(onPad ? { event: 'landed', seat } : { event: 'set-down', tile: podTile(pod), seat });
  soundOnMoon(moon, 'TOUCHDOWN', pod.position);
  if (refuelling) soundOnMoon(moon, 'REFUEL', pod.position, seat);
  if (downed) setDownDowned(moon, pilot, downed, onPad);
  else if (scoring.score >= (host.plan.winningScore ?? Number.POSITIVE_INFINITY)) pilot.outcome = 'won';
}
