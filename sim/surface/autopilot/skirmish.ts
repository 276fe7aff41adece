import type { Button, Input } from '../../actions.ts';
import type { Armoury } from '../armoury/armoury.ts';
import { isSameTile, nearestTo, tileDistance } from '../enumerators/geometry.ts';
import type { Surface } from '../surface.ts';
import type { Teams } from '../teams/teams.ts';
import { PAD_CENTRE, type Tile } from '../types.ts';
import { flyTo, HANDS_OFF, type Hands, landAt } from './steering.ts';

const HOMEWARD_FUEL = 900;
const TAKE_OFF_FUEL = 3000;
/** It closes to this, which is inside most weapons' range and outside its own blasts. */
const STAND_OFF_TILES = 4;
const ENGAGE_TILES = 8;
const TICKS_PER_DECISION = 20;

function nearestEnemy(teams: Teams): Tile | undefined {
  const enemies = teams.units.filter((unit) => unit.house.side === 'enemy');
  return nearestTo(teams.pod.tile, enemies)?.tile;
}

/** Gathers the weapons, closes on each enemy in turn, and goes home for fuel. */
export function skirmish({ pod }: Surface, teams: Teams, armoury: Armoury): Hands {
  if (pod.grounded && pod.fuel < TAKE_OFF_FUEL) return HANDS_OFF;
  const enemy = nearestEnemy(teams);
  if (!enemy || pod.fuel < HOMEWARD_FUEL) return landAt(pod, PAD_CENTRE, PAD_CENTRE);
  const here = teams.pod.tile;
  const weapon = armoury.crates.closed.find((crate) => 'item' in crate);
  if (weapon) return flyTo(pod, weapon.at[0] + 0.5, weapon.at[1] + 0.5);
  const away = tileDistance(here, enemy);
  const share = teams.vision.hasLine(here, enemy, ENGAGE_TILES) ? STAND_OFF_TILES / Math.max(away, 1) : 0;
  return flyTo(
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
export function workWeapons({ clock }: Surface, teams: Teams, armoury: Armoury): Input[] {
  const { picker, kit } = armoury;
  if (picker) {
    const hasShot = picker.hostiles.some((tile) => isSameTile(tile, picker.cursor));
    return tap(hasShot ? 'use-weapon' : 'cancel-aim');
  }
  const enemy = nearestEnemy(teams);
  if (!enemy || !kit.canAfford || armoury.isHeld || !teams.vision.hasLine(kit.tile, enemy, ENGAGE_TILES))
    return [];
  if (clock % TICKS_PER_DECISION !== 0) return [];
  if ((clock / TICKS_PER_DECISION) % 2 === 0) return tap('next-weapon');
  return tap(kit.inHand?.attributes.get('charge') === 0 && armoury.reloads > 0 ? 'reload' : 'use-weapon');
}
