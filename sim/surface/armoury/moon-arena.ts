import { facingOf, isSameTile } from '../../math/tiles/geometry.ts';
import { cos, sin } from '../../math/trig.ts';
import type { WeaponEvent } from '../../weapons/events.ts';
import type { Arena } from '../../weapons/machine/arena.ts';
import type { Actor } from '../../weapons/machine/values.ts';
import { wreckObject } from '../hazards.ts';
import { hurtPod } from '../lives.ts';
import { clearanceOf } from '../pod.ts';
import { isAtLarge, localPodTile, type Moon, type PodPilot, podPilot } from '../state.ts';
import type { Unit } from '../teams/state.ts';
import { hurtUnit } from '../teams/teams.ts';
import { unitsAt } from '../teams/view.ts';
import { isIntact, isPodId, podId, seatOfPod, type Tile, wrap } from '../types.ts';
import type { ArmouryState } from './state.ts';
import { WEAPON_CEILING_TILES } from './types.ts';

/** Trees and buildings stand up to anything weaker, so that they are worth hiding behind. */
const FELLING_STRENGTH = 20;

/** The surface as scripts see it. A tile's occupant is a unit, or else a pod, or else what is built there. */
export function moonArena(moon: Moon, { pods, units }: ArmouryState): Arena {
  const { map, host } = moon;
  return {
    map,
    random: host.random,
    actor: (id) => actorOf(moon, id),
    charge({ id }, points) {
      const loadout = (isPodId(id) ? pods : units).find(({ actor }) => actor === id);
      if (loadout) loadout.actionPoints = Math.max(0, loadout.actionPoints - points);
    },
    isOccupied: (tile) =>
      unitsOnTile(moon, tile).length > 0 ||
      podsOnTile(moon, tile).length > 0 ||
      isIntact(map.objectAt(...tile)),
    strike: (tile, strength, by) => strikeTile(moon, tile, strength, by.id),
    sound(name, [x, y], pitch) {
      host.emit({
        event: 'sound',
        name,
        position: [wrap(x) + 0.5, map.altitude(x, y), wrap(y) + 0.5],
        pitch,
      });
    },
    emit: (event) => report(moon, event),
  };
}

export function unitsOnTile({ teams }: Moon, tile: Tile): readonly Unit[] {
  return teams ? unitsAt(teams, tile) : [];
}

function podsOnTile(moon: Moon, tile: Tile): PodPilot[] {
  return moon.state.pilots.filter(
    (pilot) =>
      isAtLarge(pilot) &&
      isSameTile(tile, localPodTile(moon, pilot)) &&
      clearanceOf(pilot.pod) <= WEAPON_CEILING_TILES,
  );
}

function actorOf(moon: Moon, id: number): Actor {
  const { tile, heading } = moon.teams?.unitsById[id] ?? podStance(moon, podPilot(moon, seatOfPod(id)));
  return { is: 'actor', id, tile, facing: facingOf(sin(heading), cos(heading)) };
}

function podStance(moon: Moon, pilot: PodPilot): { tile: Tile; heading: number } {
  return { tile: localPodTile(moon, pilot), heading: pilot.pod.heading };
}

/** Where several share a tile, a pod's blow falls on a unit and a unit's on a pod, and on its dealer last. */
function strikeTile(moon: Moon, tile: Tile, strength: number, by: number): void {
  const { teams } = moon;
  const units = unitsOnTile(moon, tile);
  const pilots = podsOnTile(moon, tile);
  const unit = units.find(({ id }) => id !== by) ?? units.at(0);
  const pilot = pilots.find(({ seat }) => podId(seat) !== by) ?? pilots.at(0);
  if (pilot && !(isPodId(by) && unit)) hurtPod(moon, pilot, strength);
  else if (teams && unit) {
    if (hurtUnit(teams, unit, strength) && isPodId(by)) podPilot(moon, seatOfPod(by)).kills++;
  } else if (strength >= FELLING_STRENGTH) wreckObject(moon, [wrap(tile[0]), wrap(tile[1])], 'weapon');
}

/** What a script tells a pilot is for that seat alone, and what it tells a crawler is for no log. */
function report({ host }: Moon, event: WeaponEvent): void {
  const isForActor =
    event.event === 'message' || event.event === 'needs-reload' || event.event === 'target-refused';
  if (isForActor && isPodId(event.actor)) host.emit({ ...event, seat: seatOfPod(event.actor) });
  else if (event.event !== 'message') host.emit(event);
}
