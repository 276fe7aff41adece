import { expect, test } from 'vitest';
import { RADIO_LINES } from '../../../assets/tables/radio-lines.ts';
import { sortieWith, testGame } from '../../support/game.ts';

function patrol() {
  const flights = {
    wing: { type: 0, count: 2, wing: true, callsigns: ['Bandit', 'Viper'], at: [5000, 0, 0] },
    foes: { type: 'sabre', count: 3, at: [0, 0, 2_000_000], order: { hold: true } },
  };
  const flown = testGame({ sortie: sortieWith({ flights }) });
  return { ...flown, said: () => flown.eventsOf('radio').map(({ line }) => line) };
}

test('every line that the game can say has words and a voice', () => {
  expect(testGame().game.radioLines.filter((line) => !(line in RADIO_LINES))).toEqual([]);
});

test('a wingman that is lost cries out, and Moose mourns', () => {
  const { finishOff, flight, step, said } = patrol();
  flight('wing')[0].crew.ejectRoll = 99;
  finishOff(flight('wing')[0]);
  step();
  expect(said()).toEqual(['bandth_001', expect.stringMatching(/^npcdth_/)]);
});

test("another wingman reports a wingman's pod 1000 ticks after it ejects", () => {
  const { finishOff, flight, run, eventsOf } = patrol();
  flight('wing')[0].crew.ejectRoll = 0;
  finishOff(flight('wing')[0]);
  run(1300);
  expect(eventsOf('radio')).toMatchObject([
    { line: 'banejt_001', tick: 200 },
    { line: 'vipres_001', tick: 1200 },
  ]);
});

test('a wingman says whether it will obey a command', () => {
  const { press, run, said } = patrol();
  press('attack-my-target');
  run(700);
  press('nearest-enemy');
  press('attack-my-target');
  expect(said()).toEqual(['mphud_001', 'ban_amt_005', 'mphud_001', 'ban_amt_009']);
});

test("the player's kills are remarked on at most once in 600 ticks", () => {
  const { finishOff, flight, player, run, ticksOf } = patrol();
  for (const foe of flight('foes')) {
    finishOff(foe, { by: player });
    run(400);
  }
  expect(ticksOf('radio')).toEqual([0, 800]);
});

test.each([
  [false, ['enemy', 'moose']],
  [true, ['moose']],
])('with practice %s, kills are remarked on by %j', (practice, speakers) => {
  const flights = { foes: { type: 'sabre', count: 12, at: [0, 0, 2_000_000], order: { hold: true } } };
  const { finishOff, flight, player, run, eventsOf } = testGame({
    sortie: sortieWith({ flights }, { practice }),
  });
  for (const foe of flight('foes')) {
    finishOff(foe, { by: player });
    run(600);
  }
  expect(new Set(eventsOf('radio').map(({ line }) => RADIO_LINES[line].speaker))).toEqual(new Set(speakers));
});
