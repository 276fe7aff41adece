// 20 warships with 400 turrets among 200 fighters, all in front of the player. The rules fly the
// ships, and the page poses the parts, so that every turret moves in every frame.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeShp } from '../../assets/formats/shp.ts';
import { ShpAttachmentKind } from '../../assets/formats/shp-types.ts';
import { openLibrary } from '../../assets/library/library.ts';
import { modelMeshes } from '../../assets/media/meshes.ts';
import { mountModels } from '../../assets/media/mounting.ts';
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
  const triggers = [{ do: lasting.map((flight) => ({ SetInvulnerability: { flight, on: true } })) }];
  return {
    title: 'Fleet',
    briefing: 'Watch.',
    space: { melee, flights: Object.fromEntries(flights), triggers },
  };
}

/** Writes a mod and a sortie into a data folder. Returns the sortie's file, and each type's parts. */
export function writeFleetScene(userData, warships) {
  const library = openLibrary({ starterDir: STARTER_DIR, warn: console.warn });
  const mod = join(userData, 'mods', 'fleet');
  mkdirSync(mod, { recursive: true });
  const partsByType = {};
  for (const type of TYPES) {
    const { model: file } = SHIP_TYPES.get(type);
    const model = armed(library.model(file));
    writeFileSync(join(mod, file), writeShp(model));
    const mounted = mountModels(model, library.mountedModel, file).parts;
    partsByType[type] = modelMeshes(model, library.mountedModel).parts.map((part, index) => ({
      ...part,
      turret: mounted[index].mounting,
      pivot: mounted.find(({ mounting }) => mounting === mounted[index].mounting).origin,
    }));
  }
  const file = join(userData, 'fleet.yaml');
  writeFileSync(file, JSON.stringify(sortie(warships)));
  return { file, partsByType };
}

/** Runs in the page: swivels each turret its own way, and swaps one in seven for its damaged model and back. */
export function poseWarships(partsByType) {
  const { frames } = window.app.runner;
  const push = frames.push.bind(frames);
  const zero = [0, 0, 0];
  const posed = (parts, slot, tick) => {
    const poses = new Float32Array(12 * parts.length);
    parts.forEach(({ origin, axes, turret, pivot }, part) => {
      const angle = turret === 0 ? 0 : slot + turret + tick * 0.01;
      const cos = Math.cos(angle);
      const sin = Math.sin(angle);
      const at = 12 * part;
      const turn = (xAt, zAt, x, z, from) => {
        poses[at + xAt] = from[0] + cos * (x - from[0]) + sin * (z - from[2]);
        poses[at + zAt] = from[2] - sin * (x - from[0]) + cos * (z - from[2]);
      };
      poses.set(origin, at);
      poses.set(axes, at + 3);
      turn(0, 2, origin[0], origin[2], pivot);
      for (let column = 0; column < 3; column++)
        turn(3 + column, 9 + column, axes[column], axes[6 + column], zero);
    });
    const broken = (turret) => turret > 0 && (turret + Math.floor(tick / 100)) % 7 === 0;
    const present = parts.map(({ damagedModel, turret }) => damagedModel === broken(turret));
    return { slot, present: Uint8Array.from(present), poses };
  };
  frames.push = (update) => {
    const { space, tick } = update.snapshot;
    const { slot, type } = space.objects;
    const warships = [...slot].flatMap((each, row) =>
      partsByType[type[row]] ? [posed(partsByType[type[row]], each, tick)] : [],
    );
    window.posedParts = warships.reduce((sum, { present }) => sum + present.length, 0);
    space.posed = [
      ...space.posed.filter((own) => !warships.some((each) => each.slot === own.slot)),
      ...warships,
    ];
    push(update);
  };
}
