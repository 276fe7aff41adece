// A record of each player and named pilot, which outlasts their ships. Any other pilot gets one on ejecting.

import { healthOf } from './defences.ts';
import { membersOf } from './flights.ts';
import type { ObjectId } from './ids.ts';
import type { PilotReport, PodNews } from './pilot-types.ts';
import type { SpaceObject } from './space-object.ts';
import type { World } from './world.ts';
import { findObject } from './world.ts';
import type { PilotRecord } from './world-state.ts';

export function findPilot({ state }: World, id: ObjectId | null): PilotRecord | undefined {
  return state.pilots.find((pilot) => pilot.id === id);
}

export function pilotsOf(world: World, flight: string): PilotRecord[] {
  return membersOf(world, flight).flatMap(({ id }) => findPilot(world, id) ?? []);
}

/** The record of this object's pilot, which it makes if there is none. */
export function enrolPilot(world: World, { id, crew, side, flight, type }: SpaceObject): PilotRecord {
  const known = findPilot(world, id);
  if (known) return known;
  const who = { name: crew.callsign, seat: crew.seat, side, flight, type };
  const report: PilotReport = { ...who, state: 'flying', ship: 'whole', shipsLost: 0, armour: 1 };
  const pilot = { id, report, news: {} };
  world.state.pilots.push(pilot);
  return pilot;
}

/** Changes what is known of this object's pilot, if there is a record. */
export function notePilot(world: World, id: ObjectId | null, change: Partial<PilotReport>): void {
  const pilot = findPilot(world, id);
  if (pilot) Object.assign(pilot.report, change);
}

export function noteShipLost(world: World, { id }: SpaceObject): void {
  const report = findPilot(world, id)?.report;
  if (report) Object.assign(report, { ship: 'lost', shipsLost: report.shipsLost + 1, armour: 0 });
}

/** Keeps a whole ship's armour, for when the ship has gone. */
export function noteArmour(world: World, { id, defences }: SpaceObject): void {
  const report = findPilot(world, id)?.report;
  if (report?.ship === 'whole') report.armour = healthOf(defences);
}

export function reportPod(world: World, pod: SpaceObject, news: PodNews): void {
  const counts = enrolPilot(world, pod).news;
  counts[news] = (counts[news] ?? 0) + 1;
  world.emit({ event: 'pod', object: pod.slot, news });
}

/** The players and the named pilots, in the order that they appeared. */
export function reportPilots(world: World): PilotReport[] {
  return world.state.pilots
    .filter(({ report }) => report.name !== '' || report.seat !== null)
    .map(({ id, report }) => {
      const ship = report.ship === 'whole' ? findObject(world, id) : null;
      return { ...report, armour: ship ? healthOf(ship.defences) : report.armour };
    });
}
