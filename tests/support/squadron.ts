import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';

export const FERRY = {
  title: 'The Ferry',
  places: ['Here', 'There'],
  variables: { cargo: 3, warned: false },
  gauges: { cargo: { label: 'Cargo', most: 3 } },
  speakers: { boss: { name: 'The Boss' } },
  second: 'ash',
  roster: {
    birch: {
      callSign: 'Birch',
      skill: 20,
      learns: 2,
      ejects: 1,
      lines: { eject: 'Birch is out.', rescued: 'Birch is in.' },
    },
    ash: { callSign: 'Ash', skill: 70, ejects: 0 },
  },
  airframes: [
    { type: 'predator', count: 3 },
    { type: 'grendel', count: 1 },
  ],
  missions: [
    { sortie: 'ambush', place: 'Here', wingmen: 1, with: ['birch'] },
    { sortie: 'lull', place: 'There', lost: [{ Add: { cargo: -5 }, text: '{cargo} crates are left.' }] },
    { sortie: 'detour', if: { Is: { warned: true } } },
    { sortie: 'arrival' },
  ],
  rescues: {
    captured: { sortie: 'breakout', within: 3, otherwise: 'held', always: [{ Add: { cargo: -1 } }] },
    adrift: { sortie: 'breakout', within: 1, otherwise: 'missing' },
    down: { sortie: 'breakout', within: 2, otherwise: 'captured' },
  },
  endings: [
    { name: 'empty', title: 'Empty', if: { Is: { aboard: 0 } }, text: 'Nobody came.' },
    { name: 'home', title: 'Home', text: '{cargo} crates arrived.' },
  ],
};

export const squadronSortie = (title, flights, triggers) => ({
  title,
  briefing: '{lead} leads {wingmen}.',
  space: {
    flights: { wing: { squadron: true, at: [9000, 0, 0], order: { hold: true } }, ...flights },
    triggers,
  },
});
const winWhen = (when) => ({ when, do: [{ EndMission: 'won' }] });
const destroy = (flight) => ({ do: [{ DestroyFlightGroup: flight }] });
const scooper = (type, flight) => ({ type, at: [9000, 0, -9000], order: { scoop: flight } });
const quiet = (title) => squadronSortie(title, {}, [winWhen({})]);

const SORTIES = {
  ambush: squadronSortie('Ambush', { taker: scooper('antanov', 'wing') }, [
    destroy('wing'),
    winWhen({ Pilots: { flight: 'wing', are: ['captured', 'dead'] } }),
  ]),
  lull: quiet('Lull'),
  detour: quiet('Detour'),
  arrival: quiet('Arrival'),
  breakout: squadronSortie(
    'Breakout',
    {
      prisoner: { squadron: 'stranded', at: [-9000, 0, 0] },
      nanny: { ...scooper('nanny', 'prisoner'), at: [-9000, 0, -9000] },
    },
    [destroy('prisoner'), winWhen({ Pilots: { flight: 'prisoner', are: 'rescued' } })],
  ),
};

/** Puts the campaign `ferry` in a mod of the player's, with these files changed, and gives its folder. */
export function writeFerry(userData, changed = {}) {
  const folder = join(userData, 'mods', 'story', 'campaigns', 'ferry');
  mkdirSync(folder, { recursive: true });
  for (const [name, file] of Object.entries({ campaign: FERRY, ...SORTIES, ...changed }))
    writeFileSync(join(folder, `${name}.yaml`), stringify(file, { aliasDuplicateObjects: false }));
  return folder;
}
