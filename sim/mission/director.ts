// The cameras that a script takes charge of. A pilot gets their own view back from `followPassage`.

import { announce } from '../world/announcements.ts';
import { copyStance } from '../world/hold.ts';
import { passMilestones } from '../world/path.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { findObject } from '../world/world.ts';
import { cameraOfMissile, cameraOfShot } from './director-camera.ts';
import type { Filming, Shot } from './director-state.ts';
import type { Mission } from './mission.ts';
import { cutTo, flyingShip } from './mission.ts';
import type { MissionSeat } from './mission-state.ts';
import { View } from './types.ts';

const MOST_SHOTS = 10;
/** How long the camera lingers once its missile is gone. */
const LINGER_TICKS = 150;

/** The first shot begins at once, and the others wait their turns. */
export function stackShot(mission: Mission, shot: Shot): void {
  const { shots } = mission.state.director;
  if (shots.length < MOST_SHOTS && shots.push(shot) === 1) beginShot(mission);
}

export function dropShots(mission: Mission): void {
  if (isShowingShots(mission)) stopFilming(mission);
  mission.state.director.shots.length = 0;
}

export function isShowingShots({ state }: Mission): boolean {
  return state.director.filming?.kind === 'shots';
}

export function filmShip(mission: Mission, ship: SpaceObject): void {
  film(mission, { kind: 'ship', ship: ship.id }, View.Chase, ship);
}

/** Follows the ship's next missile in flight, if it has one. */
export function filmMissile(mission: Mission, ship: SpaceObject): void {
  const { director, space } = mission.state;
  const own = space.ordnance.missiles.filter(({ owner }) => owner === ship.id);
  const missile = own.find(({ id }) => id > director.lastMissile) ?? own.at(0);
  if (!missile) return;
  film(mission, { kind: 'missile', missile: missile.id, lastSeenAt: mission.tick }, View.Missile, ship);
  director.lastMissile = missile.id;
  director.camera = cameraOfMissile(missile);
}

export function stopFilming(mission: Mission): void {
  holdShips(mission, false);
  mission.state.director.filming = null;
  for (const seat of mission.seats) releaseSeat(seat);
}

export function releaseSeat(seat: MissionSeat): void {
  seat.directed = false;
  seat.filmedFrom = null;
}

/** Runs once the objects have moved. */
export function stepDirector(mission: Mission): void {
  const { world, state, tick } = mission;
  const { director } = state;
  const { filming } = director;
  if (!filming) return;
  if (filming.kind === 'shots') showShot(mission, director.shots[0], tick - filming.since);
  else if (filming.kind === 'ship') {
    const ship = findObject(world, filming.ship);
    if (ship) director.camera = copyStance(ship.body);
    else stopFilming(mission);
  } else {
    const missile = state.space.ordnance.missiles.find(({ id }) => id === filming.missile);
    if (missile) {
      filming.lastSeenAt = tick;
      director.camera = cameraOfMissile(missile);
    } else if (tick - filming.lastSeenAt >= LINGER_TICKS) stopFilming(mission);
  }
  for (const seat of mission.seats) {
    // A pilot whose ship is lost must see it.
    if (!flyingShip(mission, seat)) releaseSeat(seat);
    else if (seat.directed && director.camera) seat.filmedFrom = { ...director.camera.position };
  }
}

function film(mission: Mission, filming: Filming, view: View, subject: SpaceObject | null): void {
  stopFilming(mission);
  mission.state.director.filming = filming;
  for (const seat of mission.seats) {
    if (seat.stage !== 'space' || seat.outcome || seat.ejectedAt !== null || !flyingShip(mission, seat))
      continue;
    seat.directed = true;
    seat.viewToResume ??= seat.view.view === View.Target ? View.Cockpit : seat.view.view;
    cutTo(mission, seat, view, subject?.slot ?? seat.number);
  }
}

function beginShot(mission: Mission): void {
  const { world, state, tick } = mission;
  const [shot] = state.director.shots;
  film(mission, { kind: 'shots', since: tick }, View.Director, findObject(world, shot.watched));
  holdShips(mission, true);
  state.director.camera = cameraOfShot(mission, shot, 0);
}

function showShot(mission: Mission, shot: Shot, ticks: number): void {
  const { world } = mission;
  const { director } = mission.state;
  const share = ticks < shot.ticks ? ticks / shot.ticks : 1;
  director.camera = cameraOfShot(mission, shot, share);
  for (const point of shot.path ? passMilestones(world, shot.path, shot, share) : [])
    announce(world, 'CameraReached', point);
  if (share < 1) return;
  stopFilming(mission);
  director.shots.shift();
  if (director.shots.length > 0) beginShot(mission);
}

function holdShips(mission: Mission, still: boolean): void {
  if (!isShowingShots(mission)) return;
  for (const id of mission.state.director.shots[0].held) {
    const ship = findObject(mission.world, id);
    if (ship) ship.status.heldStill = still;
  }
}
