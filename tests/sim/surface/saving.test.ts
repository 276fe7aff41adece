import { decode, encode } from 'cbor-x';
import { expect, test } from 'vitest';
import { loadSortie } from '../../../assets/library/sorties.ts';
import { Random } from '../../../sim/math/random.ts';
import { addPod } from '../../../sim/surface/moon.ts';
import { BUILT_IN, probe, withBuiltIn } from '../weapons/support.ts';
import { moon } from './support.ts';

const LONGEST_STRETCH_TICKS = 400;
const CODECS = [structuredClone, (saved) => decode(Buffer.from(encode(saved)))];

/** The paths at which the data holds something that a save would not bring back as it was. */
function flaws(data, path = 'state', met = new Set()) {
  if (data === undefined || typeof data === 'function') return [path];
  if (data === null || typeof data !== 'object') return [];
  if (met.has(data)) return [path];
  met.add(data);
  if (ArrayBuffer.isView(data)) return [];
  const entries = Array.isArray(data) ? [...data.entries()] : Object.entries(data);
  return entries.flatMap(([key, field]) => flaws(field, `${path}.${key}`, met));
}

const SCRIPTS = {
  aiming: ({ armoury }) => armoury.pods.some(({ picker }) => picker),
  effects: ({ armoury }) => armoury.machine.uses.some(({ effects }) => effects.length > 0),
  destroyed: ({ teams }) => teams.destroyed.length > 0,
};
const WALKING = {
  walking: ({ teams }) => teams.teams.some(({ members }) => members[0]?.reversedPath.length),
};
const DOWNED = { landed: ({ pilots }) => pilots.some(({ downed }) => downed.stops.length > 0) };
const BULLETS = { bullets: ({ hazards }) => hazards.length > 0 };

test.each([
  ['proving-ground', 1, 24, { ...SCRIPTS, ...WALKING }],
  ['proving-ground', 3, 24, { ...SCRIPTS, ...WALKING }],
  ['downed-pilot', 2, 10, DOWNED],
  ['lander', 2, 8, BULLETS],
])(
  '%s with %i seats, restored %i times, plays as if it never was',
  { timeout: 60_000 },
  (name, seats, saves, cases) => {
    const { surface: plan, space } = loadSortie(name);
    const options = { seats, bare: false, downed: space !== undefined, weapons: BUILT_IN };
    const random = new Random(seats);
    const unbroken = moon(plan, options);
    const { state } = unbroken.surface;
    for (let seat = 1; seat < seats; seat++) addPod(unbroken.surface, seat);
    const unmet = new Map(Object.entries(cases));
    const meetsCase = () => [...unmet].some(([what, holds]) => holds(state) && unmet.delete(what));

    for (let save = 0; save < saves; save++) {
      expect(flaws(state)).toEqual([]);
      const restored = moon(plan, { ...options, saved: CODECS[save % 2](unbroken.save()) });
      unbroken.events.length = 0;
      // A stretch is cut short at the first tick of each case, so that each is saved at least once.
      for (let left = 1 + random.below(LONGEST_STRETCH_TICKS); left > 0; left--) {
        unbroken.fly(1);
        restored.fly(1);
        if (meetsCase()) break;
      }
      expect(JSON.stringify(restored.events)).toBe(JSON.stringify(unbroken.events));
      expect(restored.hash()).toBe(unbroken.hash());
    }
    expect([...unmet.keys()]).toEqual([]);
  },
);

test("the hash does not depend on where the scripts' files lie, even once one has been stopped", () => {
  const hashIn = (folder) => {
    const weapons = withBuiltIn(probe('Pop')).map(({ file, text }) => ({ file: folder + file, text }));
    const { set, ticks, all, hash } = moon({ armoury: { carried: ['probe'] } }, { weapons });
    set('use-weapon');
    ticks(1);
    expect(all('script-error')[0].text).toContain(`${folder}test.weapon:3:1`);
    return hash();
  };
  expect(hashIn('here/')).toBe(hashIn('there/'));
});
