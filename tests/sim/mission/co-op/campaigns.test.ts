import { expect, test } from 'vitest';
import { parseSortie } from '../../../../assets/library/sorties.ts';
import { campaignSchema } from '../../../../sim/campaign/squadron/faults.ts';
import { squadronRules } from '../../../../sim/campaign/squadron/rules.ts';
import { disgrace } from '../../../../sim/mission/friendly-fire.ts';
import { missionGame } from '../../../support/missions.ts';
import { FERRY, squadronSortie } from '../../../support/squadron.ts';
import { networkGame, tap } from './support.ts';

const FATAL = { blow: 5000 };

function campaignFlight(seats) {
  const missions = ['out', 'back'].map((sortie) => ({ sortie, wingmen: 2 }));
  const rules = squadronRules({ ...campaignSchema.parse({ ...FERRY, missions }), name: 'ferry' });
  const before = rules.begin('Ace');
  const { lineup } = rules.next(before);
  const text = JSON.stringify(
    squadronSortie('Out', {}, [{ when: { Time: 7 }, do: [{ EndMission: 'won' }] }]),
  );
  const flown = networkGame({}, { seats, sortie: parseSortie({ file: 'out.yaml', text, lineup }) });
  return { ...flown, wing: lineup.wing, settle: () => rules.after(before, flown.game.report(0)) };
}

test("the second seat flies as the wing's first pilot, whose death the campaign then keeps", () => {
  const { flight, finishOff, runToEnd, wing, settle } = campaignFlight(2);
  const callsigns = (name) => flight(name).map(({ crew }) => crew.callsign);
  expect([callsigns('player'), callsigns('wing')]).toEqual([['', wing[0].callSign], [wing[1].callSign]]);
  finishOff(flight('player')[1], FATAL);
  runToEnd();
  const { pilots, airframes } = settle();
  expect([wing.map(({ id }) => pilots[id].status), airframes.length]).toEqual([['dead', 'aboard'], 3]);
});

test('a mission that the others win is won without its leader, and a seat beyond the wing costs nothing', () => {
  const { flight, finishOff, runToEnd, settle } = campaignFlight(4);
  const ships = flight('player');
  for (const seat of [0, 3]) finishOff(ships[seat], FATAL);
  runToEnd();
  expect(settle().log).toMatchObject([{ won: true, ending: 'destroyed', airframesLost: 1 }]);
});

test.each([0, 1])('a mission is won although seat %i was sent home', (seat) => {
  const { game, runToEnd } = campaignFlight(2);
  disgrace(game.mission, game.mission.seats[seat]);
  runToEnd();
  expect([game.ending, game.report(seat).ending]).toEqual(['won', 'lost']);
});

test("an original mission's script takes the next player for the first, once that one is lost", () => {
  const triggers = [
    ['Player', 'PlayerReadyToJump'],
    ['Player', 'Destroyed'],
    ['Wingman', 'Destroyed'],
  ].map(([subject, condition]) => ({
    subject,
    condition,
    code: `"${subject} ${condition}" PrintDebugMessage`,
  }));
  const flown = missionGame('selectVariable 0 1 store', { source: { triggers }, seats: 2, network: true });
  flown.run(4);
  flown.finishOff(flown.player, FATAL);
  flown.step(tap(1, 'jump'));
  flown.run(8);
  expect(flown.said()).toEqual(['Wingman Destroyed', 'Player PlayerReadyToJump']);
});
