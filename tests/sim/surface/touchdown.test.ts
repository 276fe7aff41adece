import { describe, expect, test } from 'vitest';
import { hurtPod, loseLife } from '../../../sim/surface/lives.ts';
import { MoonMap } from '../../../sim/surface/moon-map.ts';
import { createPod, orientPod, placePod } from '../../../sim/surface/pod.ts';
import { footingBelow, judgeContact } from '../../../sim/surface/touchdown.ts';
import { moon } from './support.ts';

const LAND = [64.5, 32.5];
const SEA = [20.5, 10.5];

function podAt([x, z], clearance, velocity = {}) {
  const pod = createPod(0);
  placePod(pod, x, z, clearance);
  Object.assign(pod.velocity, velocity);
  return pod;
}

const judge = (pod, { map = new MoonMap(), setsDown = false } = {}) => judgeContact(pod, map, setsDown);

describe('the undercarriage', () => {
  test('meets the ground 0.390625 below the centre', () => {
    const pod = podAt([4, 4], 1);
    const contactAt = (y) => judge(Object.assign(pod, { position: { x: 4, y, z: 4 } }));
    expect([2.9218, 2.922].map(contactAt)).toEqual(['flying', 'down']);
  });

  test.each([
    [{ y: 0.1249 }, 'down'],
    [{ y: 0.125 }, 'hard-landing'],
    [{ x: -0.04, y: 0.04, z: 0.04 }, 'down'],
    [{ x: -0.042, y: 0.042, z: 0.042 }, 'hard-landing'],
  ])('on the pad at %j, summed over the axes, is %s', (velocity, contact) => {
    expect(judge(podAt([4, 4], -0.01, velocity))).toBe(contact);
  });

  test.each([
    [[7.99, 6.5], 'down'],
    [[8.01, 6.5], 'ground'],
    [LAND, 'ground'],
    [SEA, 'ground'],
  ])('however gently, at %j is %s', (place, contact) => {
    expect(judge(podAt(place, -0.001))).toBe(contact);
  });

  test('of a downed pod also takes open land, under the same limit, but never the sea', () => {
    const contacts = [podAt(LAND, -0.01, { y: 0.12 }), podAt(LAND, -0.01, { y: 0.13 }), podAt(SEA, -0.01)];
    expect(contacts.map((pod) => judge(pod, { setsDown: true }))).toEqual(['down', 'hard-landing', 'ground']);
  });
});

describe('a corner of the hull below its own shadow', () => {
  test.each([
    [0.6, 'flying'],
    [0.7, 'ground'],
  ])('is a crash with the feet still clear: nose down by %f is %s', (lean, contact) => {
    const pod = podAt([4, 4], 0.05);
    pod.pitch = -lean;
    orientPod(pod);
    expect(judge(pod)).toBe(contact);
  });

  test("is a crash against the pad's wall", () => {
    const beside = (z) => judge(podAt([1, z], 0.2));
    expect([beside(-0.7), beside(-0.5)]).toEqual(['flying', 'ground']);
  });
});

describe('an object', () => {
  function over(type, place, clearance) {
    const map = new MoonMap();
    map.setObject(64, 32, type);
    return judge(podAt(place, clearance), { map });
  }

  test.each([1, 2, 5, 8, 11])(
    'of type %i kills below the safe height and not above, whatever its size',
    (type) => {
      expect([over(type, LAND, 1.499), over(type, LAND, 1.501)]).toEqual(['object', 'flying']);
    },
  );

  test.each([12, 13, 23])('that is destroyed, as type %i, is harmless', (type) => {
    expect(over(type, LAND, 0.5)).toBe('flying');
  });

  test("is looked for at the pod's position clipped down to a tile corner", () => {
    const places = [
      [64, 32],
      [64.99, 32.99],
      [63.99, 32.5],
      [64.5, 33],
    ];
    expect(places.map((place) => over(1, place, 1))).toEqual(['object', 'object', 'flying', 'flying']);
  });
});

test('the display is told what lies below', () => {
  const map = new MoonMap();
  map.setObject(66, 32, 7);
  const places = [[4, 4], LAND, SEA, [66.5, 32.5], [1, -0.3]];
  expect(places.map((place) => footingBelow(podAt(place, 5), map))).toEqual([
    'pad',
    'land',
    'sea',
    'object',
    'steep',
  ]);
});

describe('lives', () => {
  function leap({ set, frames }) {
    set('thrust');
    frames(8);
    set('thrust', 0);
    frames(130);
  }

  test('thrusting straight up and letting go loses one, and the next starts on the pad', () => {
    const world = moon();
    leap(world);
    expect(world.all('life-lost')).toMatchObject([{ cause: 'hard-landing', lives: 2 }]);
    expect(world.snapshot().pod).toMatchObject({
      alive: true,
      grounded: true,
      position: [4, 2.921875, 4],
    });
  });

  test('losing one throws 328 particles and does not refill the tank', () => {
    const { pod, frames, surface, pilot, particles } = moon({ fuel: 100 });
    loseLife(surface, pilot, 'rock');
    expect(particles()).toHaveLength(328);
    while (!pod.alive) frames();
    expect(pod.fuel).toBe(100);
  });

  test('the sortie is lost with the third, and not before', () => {
    const world = moon();
    const outcomes = [1, 2, 3].map(() => {
      leap(world);
      return world.outcome();
    });
    expect(outcomes).toEqual([undefined, undefined, 'lost']);
  });

  test('gunfire takes one when the last of the hull goes', () => {
    const { all, surface, pilot } = moon();
    hurtPod(surface, pilot, 99);
    expect(all('life-lost')).toEqual([]);
    hurtPod(surface, pilot, 1);
    expect(all('life-lost')).toMatchObject([{ cause: 'shot' }]);
  });
});

test.each([
  [699, undefined],
  [700, 'won'],
])(
  'a gentle landing reports `landed` once and refuels, and with %i of 700 points ends as %s',
  (score, ending) => {
    const { pod, frames, all, outcome } = moon({ score, winningScore: 700 });
    placePod(pod, 4, 4, 0.2);
    frames(10);
    expect([all('landed').length, pod.fuel > 3413, outcome()]).toEqual([1, true, ending]);
  },
);
