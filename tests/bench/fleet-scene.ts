// 20 warships with 400 turrets among 200 fighters, all fighting in front of the player.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeShp } from '../../assets/formats/shp.ts';
import { ShpAttachmentKind } from '../../assets/formats/shp-types.ts';
import { openLibrary } from '../../assets/library/library.ts';
import { SHIP_TYPES } from '../../assets/tables/ships.ts';
import { STARTER_DIR } from '../support/shared.ts';

export const FLEET = { warships: 20, turretsEach: 20, fighters: 200 };
/** The Reliant, the Badanov and the Kurgan. */
const TYPES = [12, 55, 60];
const COLUMNS = 5;
const SPACING = 36_000;
const TURRET_SPACING = 1100;

const isTurret = ({ kind }) => kind === ShpAttachmentKind.gun;

/** Repeats a hull's turrets, each a little aft of the last, until it has enough. */
function armed(model) {
  const parts = model.parts.map((part) => ({ ...part, attachments: [...part.attachments] }));
  const turrets = parts.flatMap((part) =>
    part.attachments.filter(isTurret).map((mount) => ({ part, mount })),
  );
  for (let count = turrets.length; count < FLEET.turretsEach; count++) {
    const { part, mount } = turrets[count % turrets.length];
    const [x, y, z] = mount.position;
    part.attachments.push({
      ...mount,
      position: [x, y, z - TURRET_SPACING * Math.floor(count / turrets.length)],
    });
  }
  return { ...model, parts };
}

function sortie(warships) {
  const flights = Array.from({ length: warships }, (_, index) => {
    const [column, row] = [(index % COLUMNS) - 2, Math.floor(index / COLUMNS)];
    const at = [column * SPACING * 0.8, (row % 2 ? -1 : 1) * (6000 + 9000 * row), 60_000 + row * SPACING];
    return [`warship-${index}`, { type: TYPES[index % TYPES.length], at, order: { hold: true } }];
  });
  const melee = {
    ships: FLEET.fighters,
    friendly: ['predator', 'naginata', 'grendel'],
    hostile: ['sabre', 'lagg'],
  };
  const lasting = ['player', ...flights.map(([name]) => name)];
  const triggers = [
    { do: lasting.map((flight) => ({ SetInvulnerability: { flight, on: true } })) },
    // So that each hull has a stump and a fire to draw.
    { do: flights.map(([flight]) => ({ DestroyComponent: { flight, component: 'shield-generator' } })) },
  ];
  return {
    title: 'Fleet',
    briefing: 'Watch.',
    space: { melee, flights: Object.fromEntries(flights), triggers },
  };
}

/** Writes a mod and a sortie into a data folder, and returns the sortie's file. */
export function writeFleetScene(userData, warships) {
  const library = openLibrary({ starterDir: STARTER_DIR, warn: console.warn });
  const mod = join(userData, 'mods', 'fleet');
  mkdirSync(mod, { recursive: true });
  for (const type of TYPES) {
    const { model: file } = SHIP_TYPES.get(type);
    writeFileSync(join(mod, file), writeShp(armed(library.model(file))));
  }
  const file = join(userData, 'fleet.yaml');
  writeFileSync(file, JSON.stringify(sortie(warships)));
  return file;
}
