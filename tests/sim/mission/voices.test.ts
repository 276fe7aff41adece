import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadSortie } from '../../../assets/library/sorties.ts';
import { packagePath } from '../../../assets/package-files.ts';
import { isVoiced } from '../../../renderer/audio/voices.ts';
import { subtitleFor } from '../../../renderer/hud/comms/subtitle.ts';
import { sortieWith, testGame } from '../../support/game.ts';
import { missionGame } from '../../support/missions.ts';
import { installedCatalogue } from '../../support/presenting.ts';

const catalogue = installedCatalogue();

/** Orders the wing to attack, and gives the wingman's answer. */
function answerIn({ game, press, run }) {
  run(10);
  press('nearest-enemy');
  press('attack-my-target');
  run(400);
  return game.snapshot().mission.radio;
}

const missionWith = (pilot, enemy = 66) =>
  missionGame('', {
    source: {
      ships: {
        Player: { group: 'Alpha' },
        Wingman: { group: 'Alpha', position: [10_000, 0, 0], pilot },
        First: { group: 'Raiders', type: 43, position: [0, 0, 200_000], pilot: enemy },
      },
    },
  });

test.each([
  [6, 'ban_amt_009', '45volntrwl_bandit'],
  [29, 'enq_amt_009', 'enriquez_cockpit'],
  [86, 'sil_amt_005', '45tigers_plt'],
  [172, 'ban_amt_005', '45tigers_plt'],
  [62, 'wingman_amt_009', 'roninwl_plt'],
])("a mission's pilot %i obeys with %s, under the face %s", (pilot, line, face) => {
  const said = answerIn(missionWith(pilot));
  expect([said.line, subtitleFor(said, catalogue).speaker.face]).toEqual([line, face]);
});

test("a mission's pilot is heard only where the install has their line, and is read otherwise", () => {
  const flown = missionWith(86);
  const said = answerIn(flown);
  const installed = { ...catalogue, otherLines: ['sil_amt_005'] };
  expect(flown.game.radioLines).toContain('sil_amt_005');
  expect(subtitleFor(said, installed)).toMatchObject({ voiced: true, text: '[will attack your target]' });
  expect(subtitleFor(said, catalogue)).toMatchObject({ voiced: false, text: 'Engaging your target.' });
});

test("the starter set's refusal is not played for a brief pilot's consent, which has the same name", () => {
  expect(isVoiced(answerIn(missionWith(172)), catalogue)).toBe(false);
});

test('an ace answers a taunt in his own voice, under his own face', () => {
  const { game, press, run } = missionWith(0, 15);
  run(10);
  press('nearest-enemy');
  press('taunt');
  run(400);
  expect(game.snapshot().mission.radio).toMatchObject({ line: expect.stringMatching(/^ip_res_/), pilot: 15 });
});

test("a sortie's wingman with another call sign borrows nobody's voice or face", () => {
  const flights = {
    wing: { type: 0, wing: true, callsigns: ['Ash'], at: [5000, 0, 0] },
    foes: { type: 'sabre', at: [0, 0, 200_000], order: { hold: true } },
  };
  const subtitle = subtitleFor(answerIn(testGame({ sortie: sortieWith({ flights }) })), catalogue);
  expect(subtitle).toMatchObject({ speaker: { name: 'Ash' }, voiced: false, text: 'Engaging your target.' });
  expect(subtitle.speaker.face).toBeUndefined();
});

test("every wingman of the game's own sorties has a voice of their own", () => {
  for (const file of readdirSync(packagePath('assets/sorties'))) {
    const wing = Object.values(loadSortie(file.replace('.yaml', '')).space?.flights ?? {})
      .filter((flight) => flight.wing)
      .flatMap(({ count, callsigns }) => Array.from({ length: count }, (_, place) => callsigns[place]));
    expect(
      ['Bandit', 'Diceman', 'Viper'].filter((name) => wing.includes(name)),
      file,
    ).toEqual(wing.toSorted());
  }
});
