// The rules that hold only for a pilot who has come down from space, and how the search ends.
import { wasPressed } from '../controls.ts';
import { TICKS_PER_SECOND } from '../math/time.ts';
import { atan2, HALF_TURN } from '../math/trig.ts';
import { nearestOpenLand } from './open-land.ts';
import { clearanceOf, placePod, type SurfacePod } from './pod.ts';
import type { DownedPlan } from './sortie.ts';
import { FULL_TILT } from './stabiliser.ts';
import { type DownedState, localPodTile, type Moon, type PodPilot, soundOnMoon } from './state.ts';
import { hearBeacon, seekerWithin } from './teams/teams.ts';
import { FRAME_TICKS, groundDistance, PAD_CENTRE, wrappedDelta } from './types.ts';

/** In tiles a frame: a little over the landing speed, so the last of the fall is the pilot's to stop. */
const CHUTE_SINK = 0.14;
const DROP_SCATTER = 6;
const TICKS_PER_PING = 300;
/** A team has the pilot once one of it stands this near, in tiles, with the pod's feet this low. */
const TEAM_REACH = 1.5;
const TEAM_REACH_CLEARANCE = 1;
const TRAIL_SPACING = 2;

/** Hangs the pod from its chute, over open land near one of the drop zones. */
export function dropPod(moon: Moon, pilot: PodPilot): void {
  const { random, plan } = moon.host;
  const { pod } = pilot;
  const zone = random.pick(plan.downed.dropZones);
  const [nearX, nearY] = zone.map((tiles) => tiles + Math.round(random.spread(DROP_SCATTER)));
  const [x, y] = nearestOpenLand(moon.map, nearX, nearY) ?? zone;
  placePod(pod, x + 0.5, y + 0.5, plan.downed.dropHeight);
  pod.heading = atan2(wrappedDelta(x, PAD_CENTRE), wrappedDelta(y, PAD_CENTRE));
  pod.velocity.y = CHUTE_SINK;
  pod.fuel = plan.downed.fuel;
  pilot.downed = {
    arrivedAt: moon.state.clock,
    chute: true,
    beacon: false,
    nextPing: 0,
    said: [],
    trail: [localPodTile(moon, pilot)],
    stops: [],
  };
}

export function maxTiltOf({ host }: Moon, { downed }: PodPilot): number {
  return downed ? (host.plan.downed.maxTiltDegrees / 180) * HALF_TURN : FULL_TILT;
}

/** Until the beacon lights itself and stays lit, so that no pilot hides for ever. */
export function quietTicks({ host, state }: Moon, { arrivedAt }: DownedState): number {
  return Math.max(0, arrivedAt + host.plan.downed.quietSeconds * TICKS_PER_SECOND - state.clock);
}

export function stepDowned(moon: Moon, pilot: PodPilot, downed: DownedState): void {
  if (pilot.outcome) return;
  const { pod, seat } = pilot;
  const { clock } = moon.state;
  const plan = moon.host.plan.downed;
  const isAirLow = quietTicks(moon, downed) === 0;
  if (clock === downed.arrivedAt) sayOnce(moon, pilot, 'downed_falling');
  if (isAirLow) sayOnce(moon, pilot, 'downed_air_low');
  if (isAirLow ? !downed.beacon : wasPressed(moon.host.controlsOf(seat), 'beacon')) {
    downed.beacon = !downed.beacon;
    downed.nextPing = clock;
    moon.host.emit({ event: 'beacon', lit: downed.beacon, tile: localPodTile(moon, pilot), seat });
    if (!isAirLow) sayOnce(moon, pilot, 'downed_beacon');
  }
  if (downed.beacon && clock >= downed.nextPing) {
    downed.nextPing += TICKS_PER_PING;
    soundOnMoon(moon, 'BEACON', pod.position);
    if (moon.teams) hearBeacon(moon.teams, seat, localPodTile(moon, pilot), plan.beaconRange);
  }
  if (pod.grounded && pod.fuel < plan.reserve && clock % TICKS_PER_SECOND === 0) {
    pod.fuel = Math.min(pod.fuel + plan.stillRate, plan.reserve);
  }
  if (clock % FRAME_TICKS === 0) watchTeams(moon, pilot, downed);
}

/** The chute holds the first fall, and is cut away once the pod climbs or is down. Then the tank leaks. */
export function holdByChute(
  pod: SurfacePod,
  downed: Pick<DownedState, 'chute'>,
  plan: Pick<DownedPlan, 'leak'>,
): void {
  const { velocity } = pod;
  if (velocity.y < 0) downed.chute = false;
  if (downed.chute) velocity.y = Math.min(velocity.y, CHUTE_SINK);
  else if (!pod.grounded) pod.fuel = Math.max(0, pod.fuel - plan.leak);
}

export function setDownDowned(moon: Moon, pilot: PodPilot, downed: DownedState, onPad: boolean): void {
  downed.chute = false;
  downed.stops.push(localPodTile(moon, pilot));
  if (onPad) endSearch(moon, pilot, 'pad');
  else sayOnce(moon, pilot, 'downed_set_down');
}

function watchTeams(moon: Moon, pilot: PodPilot, { trail }: DownedState): void {
  const { teams } = moon;
  const here = localPodTile(moon, pilot);
  if (groundDistance(...here, ...trail[trail.length - 1]) >= TRAIL_SPACING) trail.push(here);
  if (!teams) return;
  for (const { sightings, side } of teams.state.teams) {
    if (sightings.some(({ seat }) => seat === pilot.seat)) sayOnce(moon, pilot, `downed_seen_by_${side}`);
  }
  const side = clearanceOf(pilot.pod) < TEAM_REACH_CLEARANCE && seekerWithin(teams, here, TEAM_REACH);
  if (side) endSearch(moon, pilot, side);
}

function endSearch(moon: Moon, pilot: PodPilot, by: 'pad' | 'friend' | 'enemy'): void {
  moon.host.emit({ event: 'found', by, tile: localPodTile(moon, pilot), seat: pilot.seat });
  pilot.outcome ??= by === 'enemy' ? 'captured' : 'rescued';
}

function sayOnce({ host }: Moon, { downed, seat }: PodPilot, line: string): void {
  if (!downed || downed.said.includes(line)) return;
  downed.said.push(line);
  host.say(seat, line);
}
