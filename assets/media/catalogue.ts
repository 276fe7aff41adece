import { baseType, FIRST_ADDED_TYPE } from '../../sim/world/types.ts';
import { shipTypesWith } from '../definitions/ship-types.ts';
import { ShpAttachmentKind } from '../formats/shp-types.ts';
import { GUN_TYPES, loadGameData, MISSILE_TYPES } from '../library/game-data.ts';
import type { Layer } from '../library/layer.ts';
import type { Library } from '../library/library.ts';
import { modelNameOf } from '../models/ship-models.ts';
import { MISSILE_MODELS, MOUNTS } from '../tables/mounts.ts';
import { SKY_PICTURES } from '../tables/pictures.ts';
import { PILOT_FACES } from '../tables/pilot-faces.ts';
import { RADIO_LINES, SPEAKERS } from '../tables/radio-lines.ts';
import { PLAYER_TYPES, understudyOf } from '../tables/ships.ts';
import type { Speaker } from '../tables/sound-types.ts';
import { ENGINE_SOUNDS, MUSIC, SOUNDS } from '../tables/sounds.ts';
import { hasDisplayArt } from './display-art.ts';
import type { Catalogue, SkyPictures } from './types.ts';

/** Made from the directories and the stat tables: it reads no model, picture or sound. */
export function catalogueOf(library: Library): Catalogue {
  const data = loadGameData(library);
  const models = library.list((layer) => layer.names('resources', '.shp'));
  const held = new Set(models);
  const ifHeld = (file: string): string | undefined => (held.has(file) ? file : undefined);
  const ships = [...shipTypesWith(library.definitions).values()].filter(
    (ship) => held.has(ship.model) || understudyOf(ship),
  );
  return {
    ships: Object.fromEntries(
      ships.map((ship) => {
        const { type, name, side, cockpit } = ship;
        return [
          type,
          { name, model: modelNameOf(library.definitions, ship), class: ship.class, side, cockpit },
        ];
      }),
    ),
    playerShips: ships
      .filter(({ type, model, cockpit }) =>
        type < FIRST_ADDED_TYPE ? PLAYER_TYPES.includes(type) && held.has(model) : cockpit,
      )
      .map((ship) => ({
        type: ship.type,
        name: ship.name,
        stats:
          ship.type < FIRST_ADDED_TYPE || held.has(ship.model)
            ? data.shipStats(ship)
            : data.ship(ship.type).stats,
      })),
    guns: Object.fromEntries(
      [...GUN_TYPES, ...library.definitions.gun.added].map((type) => [type, data.gun(type)]),
    ),
    missiles: Object.fromEntries(
      [...MISSILE_TYPES, ...library.definitions.missile.added].map((type) => [
        type,
        {
          ...data.missile(type),
          model: ifHeld(MISSILE_MODELS[baseType(type)]),
          rackModel: ifHeld(MOUNTS[ShpAttachmentKind.missile][baseType(type)]),
        },
      ]),
    ),
    models,
    sky: skyOf(library),
    sounds: SOUNDS,
    engines: ENGINE_SOUNDS,
    music: MUSIC,
    speakers: SPEAKERS,
    pilots: PILOT_FACES,
    lines: RADIO_LINES,
    ...castOf(library),
    faces: library.list((layer) => layer.names('faces', '.fm8')).map((file) => file.slice(0, -'.fm8'.length)),
    hasDisplayArt: hasDisplayArt(library),
    pieces: library.list((layer) => layer.pieces()),
    strings: Object.fromEntries(library.strings),
  };
}

function castOf(library: Library): Pick<Catalogue, 'ownLines' | 'otherLines' | 'actedSpeakers'> {
  const { starter, install } = library;
  const otherLines = library.list((layer) => (layer === starter ? [] : layer.lines()));
  const installed = (names: (layer: Layer) => string[]): string[] =>
    library.list((layer) => (layer === install ? names(layer) : []));
  const heard = installed((layer) => layer.lines()).map((line) => RADIO_LINES[line]?.speaker);
  const seen = installed((layer) => layer.names('faces', '.fm8'));
  return {
    ownLines: library
      .list((layer) => (layer === starter ? layer.lines() : []))
      .filter((line) => !otherLines.includes(line)),
    otherLines,
    actedSpeakers: Object.entries<Speaker>(SPEAKERS)
      .filter(([key, { face }]) => heard.includes(key) || seen.includes(`${face?.toLowerCase()}.fm8`))
      .map(([key]) => key),
  };
}

function skyOf(library: Library): SkyPictures {
  const ifHeld = (name: string): string | undefined =>
    library.holder((layer) => layer.hasPicture(name)) && name;
  const { dome, stars, nebulae, sunLayers, sunFlares } = SKY_PICTURES;
  return {
    dome: ifHeld(dome),
    stars: ifHeld(stars),
    nebulae: nebulae.map(ifHeld),
    sunLayers: sunLayers.map(ifHeld),
    sunFlares: sunFlares.map(ifHeld),
  };
}
