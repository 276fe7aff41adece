import type { Button, Input } from '../../actions.ts';
import { isSameTile, nearestTo, tileDistance } from '../../math/tiles/geometry.ts';
import { attributeOf } from '../../weapons/machine/instance.ts';
import { isActorHeld } from '../../weapons/machine/machine.ts';
import { canAfford, itemInHand, podLoadout } from '../armoury/loadout.ts';
import type { Armoury } from '../armoury/state.ts';
import type { SurfacePod } from '../pod.ts';
import { localPodTile, type Moon, type PodPilot } from '../state.ts';
import type { Teams } from '../teams/view.ts';
import { hasLine } from '../teams/vision.ts';
import { PAD_CENTRE, type Tile } from '../types.ts';
import { flyPodTo, HANDS_OFF, landAt, type PodHands } from './steering.ts';

const HOMEWARD_FUEL = 900;
const TAKE_OFF_FUEL = 3000;
/** It closes to this, which is inside most weapons' range and outside its own blasts. */
const STAND_OFF_TILES = 4;
const ENGAGE_TILES = 8;
const TICKS_PER_DECISION = 20;

function nearestEnemyTile(teams: Teams, here: Tile): Tile | undefined {
  const enemies = teams.units.filter((unit) => unit.side === 'enemy');
  return nearestTo(here, enemies)?.tile;
}

/** Gathers the weapons, closes on each enemy in turn, and goes home for fuel. */
export function skirmish(moon: Moon, pilot: PodPilot, teams: Teams, armoury: Armoury): PodHands {
  const { pod } = pilot;
  const here = localPodTile(moon, pilot);
  if (pod.grounded && pod.fuel < TAKE_OFF_FUEL) return HANDS_OFF;
  const enemy = nearestEnemyTile(teams, here);
  if (!enemy || pod.fuel < HOMEWARD_FUEL) return landAt(pod, PAD_CENTRE, PAD_CENTRE);
  const weapon = armoury.state.crates.find((crate) => 'item' in crate);
  if (weapon) return flyPodTo(pod, weapon.at[0] + 0.5, weapon.at[1] + 0.5);
  return closeOn(teams, pod, here, enemy);
}

export function closeOn(teams: Teams, pod: SurfacePod, here: Tile, enemy: Tile): PodHands {
  const away = tileDistance(here, enemy);
  const share = hasLine(teams, here, enemy, ENGAGE_TILES) ? STAND_OFF_TILES / Math.max(away, 1) : 0;
  return flyPodTo(
    pod,
    enemy[0] + (here[0] - enemy[0]) * share + 0.5,
    enemy[1] + (here[1] - enemy[1]) * share + 0.5,
  );
}

const tap = (...buttons: Button[]): Input[] =>
  buttons.flatMap((action) => [
    { action, value: 1 },
    { action, value: 0 },
  ]);

/** It knows no weapon from another. It tries each in turn, and takes any shot that one offers. */
export function workWeapons(moon: Moon, pilot: PodPilot, teams: Teams, armoury: Armoury): Input[] {
  const { clock } = moon.state;
  const { machine } = armoury;
  const loadout = podLoadout(armoury, pilot.seat);
  const { picker } = loadout;
  const here = localPodTile(moon, pilot);
  if (picker) {
    const hasShot = picker.hostiles.some((tile) => isSameTile(tile, picker.cursor));
    return tap(hasShot ? 'use-weapon' : 'cancel-aim');
  }
  const enemy = nearestEnemyTile(teams, here);
  if (
    !enemy ||
    !canAfford(machine, loadout) ||
    isActorHeld(machine, loadout.actor) ||
    !hasLine(teams, here, enemy, ENGAGE_TILES)
  )
    return [];
  if (clock % TICKS_PER_DECISION !== 0) return [];
  if ((clock / TICKS_PER_DECISION) % 2 === 0) return tap('next-weapon');
  const item = itemInHand(machine, loadout);
  const isEmpty = item && attributeOf(machine.program, item, 'charge') === 0;
  return tap(isEmpty && loadout.reloads > 0 ? 'reload' : 'use-weapon');
}
