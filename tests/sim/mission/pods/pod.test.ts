import { expect, test } from 'vitest';
import { strike } from '../../../../sim/combat/damage.ts';
import { distance, vec3 } from '../../../../sim/math/vector.ts';
import { View } from '../../../../sim/mission/types.ts';
import { ejected, nannyAt, podGame, RELIANT, wingAt } from './support.ts';

/** This nanny ship is near enough that none jumps in, and never comes. */
const ALONE = { odds: [100, 0, 0], flights: { nanny: nannyAt([0, 0, 290_000]) } };
function alone(setup = {}) {
  const flown = ejected(ALONE, setup);
  flown.flight('nanny')[0].body.frozen = true;
  return flown;
}

test('after the cutaway the pilot has a view and a display, where the pod is', () => {
  const flown = alone();
  expect(flown.mission()).toMatchObject({
    view: { view: View.Chase, locked: false },
    cutawayShip: null,
    ejectMarker: false,
    pod: { phase: 'adrift', signal: 'silent', hitsLeft: 3, gas: 1 },
  });
  expect(distance(flown.player.body.position, vec3())).toBeLessThan(5000);
});

test('the gas moves the pod about 33,000 along its nose, and then is gone', () => {
  const flown = alone();
  const { position } = flown.player.body;
  const from = position.z;
  flown.hold('thrust');
  flown.run(2000);
  expect(position.z - from).toBeGreaterThan(30_000);
  expect(position.z - from).toBeLessThan(36_000);
  expect(flown.mission().pod).toMatchObject({ gas: 0, thrusting: false });
});

test('the air lasts 150 seconds, or half that in the dark', () => {
  const lifeOf = (keys) => {
    const flown = alone();
    for (const key of keys) flown.press(key);
    flown.runToEnd(20_000);
    expect(flown.game.ending).toBe('killed');
    expect(flown.newsOf().slice(-2)).toEqual(['air-low', 'killed']);
    return Math.round(flown.ticksOf('fate')[0] / 100);
  };
  expect([lifeOf([]), lifeOf(['run-dark'])]).toEqual([150, 76]);
});

test('the beacon and running dark each turn the other off', () => {
  const flown = alone();
  for (const key of ['beacon', 'run-dark', 'run-dark', 'beacon', 'beacon']) flown.press(key);
  expect(flown.newsOf()).toEqual(['adrift', 'beacon', 'dark', 'silent', 'beacon', 'silent']);
});

test('a burst is one hit, a collision none, and the third hit kills', () => {
  const flown = alone();
  const hit = (kind = 'shot') =>
    strike(
      flown.world,
      flown.player,
      flown.player.body.position,
      { shieldDamage: 900, hullDamage: 900 },
      kind,
      null,
    );
  flown.run(400);
  hit('collision');
  for (const left of [2, 1]) {
    hit();
    hit();
    expect(flown.mission().pod.hitsLeft).toBe(left);
    flown.run(400);
  }
  hit();
  flown.runToEnd();
  expect(flown.game.report()).toMatchObject({ ending: 'killed', pilots: [{ state: 'dead', shipsLost: 1 }] });
});

test('waiting is sped up while the key is held, but not in flight nor with another player', () => {
  const paceOf = (flown) => {
    flown.hold('hurry');
    return flown.game.pace;
  };
  const flown = alone();
  expect(paceOf(flown)).toBe(5);
  flown.hold('hurry', 0);
  expect(flown.game.pace).toBe(1);
  expect([paceOf(podGame(ALONE)), paceOf(alone({ seats: 2 }))]).toEqual([1, 1]);
});

test('from a pod, the wing takes a call for help as a call for cover, and backs off again', () => {
  const flown = ejected({ flights: { ...ALONE.flights, wing: wingAt([9000, 0, 0]) } });
  flown.press('help-me');
  expect(flown.eventsOf('wing-command')).toMatchObject([{ command: 'cover-pod', obeyed: [2, 3] }]);
  expect(flown.mission().pod.cover).toBe(2);
  flown.press('back-off');
  expect(flown.mission().pod.cover).toBe(0);
});

test.each(['won', 'lost'])('the sortie can be %s while the pilot drifts', (verdict) => {
  const flown = ejected({ ...ALONE, triggers: [{ when: { Time: 5 }, do: [{ EndMission: verdict }] }] });
  flown.runToEnd();
  expect(flown.game.report()).toMatchObject({ ending: verdict, pilots: [{ state: 'adrift', ship: 'lost' }] });
});

test('a victory that comes as the ship burns is kept for the pilot, and no spare is offered', () => {
  const triggers = [{ when: {}, do: [{ DestroyFlightGroup: 'player' }, { EndMission: 'won' }] }];
  const flown = podGame({ flights: { nanny: nannyAt([0, 3000, 18_000]), reliant: RELIANT }, triggers });
  flown.run(100);
  flown.press('eject');
  flown.runToEnd();
  expect(flown.game.report()).toMatchObject({ ending: 'won', pilots: [{ state: 'rescued' }] });
});

test('a trigger can wait for what happens to a pod', () => {
  const triggers = [{ name: 'twice', when: { Pod: { is: 'beacon', count: 2 } }, do: [] }];
  const flown = ejected({ ...ALONE, triggers });
  for (const times of [0, 0, 1]) {
    flown.press('beacon');
    flown.run(8);
    expect(flown.eventsOf('trigger')).toHaveLength(times);
  }
});
