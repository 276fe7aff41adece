import { expect, test } from 'vitest';
import { readyRoomWords } from '../../../assets/campaign/ready-room.ts';
import { tasksOf, usualDeployment } from '../../../sim/campaign/squadron/deployment.ts';
import { campaignSchema } from '../../../sim/campaign/squadron/faults.ts';
import { squadronRules } from '../../../sim/campaign/squadron/rules.ts';
import { Random } from '../../../sim/math/random.ts';
import { PILOT_STATES } from '../../../sim/world/pilot-types.ts';
import { ShipType } from '../../../sim/world/types.ts';
import { FERRY } from '../../support/squadron.ts';

const LONG_STORY = Array.from({ length: 8 }, (_, index) => ({ sortie: `leg-${index}`, wingmen: 2 }));

function campaign(changes = {}) {
  const plan = { ...campaignSchema.parse({ ...FERRY, missions: LONG_STORY, ...changes }), name: 'ferry' };
  const rules = squadronRules(plan);
  const run = {
    plan,
    rules,
    progress: rules.begin('Ace'),
    offers: () => tasksOf(plan, run.progress).map(({ rescue }) => rescue),
    next: () => rules.next(run.progress),
    /** `fates` is what the report says of each pilot. */
    fly({ rescue = null, wing, fates = {}, ...report } = {}) {
      const usual = usualDeployment(
        plan,
        run.progress,
        tasksOf(plan, run.progress).find((task) => task.rescue === rescue),
      );
      const pilots = Object.entries(fates).map(([id, state]) => ({
        ...(id === 'lead' ? { seat: 0 } : { seat: null, member: id, kills: 0 }),
        ...{ state, armour: 1, shipsLost: Number(state !== 'flying') },
      }));
      const deployment = wing
        ? { ...usual, wing: usual.wing.filter(({ pilot }) => wing.includes(pilot)) }
        : usual;
      const whole = { ending: 'won', kills: 0, debriefing: '', sortieVariables: {}, pilots, ...report };
      run.progress = rules.schema.parse(
        JSON.parse(JSON.stringify(rules.after(run.progress, whole, deployment))),
      );
      return run.progress;
    },
  };
  return run;
}

test('flying teaches the green fastest and tires them, and the tired fly worse until they rest', () => {
  const { fly, next } = campaign();
  fly();
  expect(fly().pilots).toMatchObject({ birch: { skill: 33, fatigue: 50 }, ash: { skill: 74, fatigue: 50 } });
  expect(next().lineup.wing.find(({ id }) => id === 'birch').skill).toBe(18);
  expect(fly({ wing: ['ash'] }).pilots.birch).toMatchObject({ skill: 33, fatigue: 15 });
});

test('a rescued pilot costs an airframe and a wound, and two wounds ground them until they rest', () => {
  const { fly, next } = campaign({ airframes: [{ type: 'predator', count: 6 }] });
  const eject = () => fly({ fates: { birch: 'rescued' } });
  expect(eject()).toMatchObject({
    airframes: { length: 5 },
    pilots: { birch: { status: 'aboard', wounds: 1 } },
  });
  eject();
  expect(next().lineup.wing.map(({ id }) => id)).toEqual(['ash']);
  fly();
  expect(next().lineup.variables['birch-flies']).toBe(true);
});

test.each([
  ['captured', {}, ['captured', 'captured', 'captured', 'held', 'held']],
  ['adrift', {}, ['adrift', 'missing', 'missing', 'missing', 'missing']],
  ['adrift', { pods: 'down' }, ['down', 'down', 'captured', 'captured', 'captured']],
  ['dead', {}, ['dead', 'dead', 'dead', 'dead', 'dead']],
])('a pilot who ends %s, with %j, is in turn %j', (state, mission, statuses) => {
  const { fly, offers } = campaign({ missions: LONG_STORY.map((each) => ({ ...each, ...mission })) });
  for (const [turn, status] of statuses.entries()) {
    expect(fly(turn === 0 ? { fates: { birch: state } } : {}).pilots.birch.status).toBe(status);
    expect(offers()).toEqual(['captured', 'adrift', 'down'].includes(status) ? [null, 'birch'] : [null]);
  }
});

test.each([
  ['in space', {}, 'aboard'],
  ['on a moon', { search: {} }, 'down'],
])('a leader who wins from a pod %s is picked up only in space', (_where, report, status) => {
  const { fly } = campaign({ missions: LONG_STORY.map((each) => ({ ...each, pods: 'down' })) });
  expect(fly({ fates: { lead: 'adrift' }, ...report }).pilots.you.status).toBe(status);
});

test('a rescue takes the place of a mission, costs sleep and the war, and uses up time if it is lost', () => {
  const { fly, next } = campaign();
  fly({ fates: { birch: 'captured' } });
  expect(fly({ rescue: 'birch', ending: 'lost', wing: [] })).toMatchObject({
    variables: { cargo: 2 },
    pilots: { birch: { status: 'captured' }, ash: { fatigue: 25 } },
  });
  fly({ rescue: 'birch', ending: 'lost', wing: [] });
  expect(fly({ rescue: 'birch' }).pilots).toMatchObject({
    birch: { status: 'aboard' },
    ash: { fatigue: 65 },
  });
  expect(next().sortie).toBe('ferry/leg-1');
});

test('no rescue is offered for a pilot whom the story is about to reach', () => {
  const { fly, offers, next } = campaign({
    missions: LONG_STORY.with(1, { sortie: 'hulk', stranded: 'captured' }),
  });
  fly({ fates: { birch: 'captured', ash: 'adrift' } });
  expect([offers(), next().lineup.variables.stranded]).toEqual([[null, 'ash'], 'Birch']);
});

test('a rescue is offered for each pilot whom the story has no room for', () => {
  const { fly, offers, next } = campaign({
    missions: LONG_STORY.with(2, { sortie: 'hulk', stranded: 'captured', mostStranded: 1 }),
  });
  fly({ fates: { birch: 'captured' } });
  fly({ fates: { ash: 'captured' } });
  expect([offers(), next().lineup.variables.stranded]).toEqual([[null, 'ash'], 'Birch']);
});

test('a mission does not free a pilot who was captured in it, nor say that it has', () => {
  const won = [{ Free: { from: 'captured' }, text: 'Freed.' }];
  const { fly } = campaign({ missions: LONG_STORY.map((each) => ({ ...each, won })) });
  expect(fly({ fates: { birch: 'captured' } }).pilots.birch.status).toBe('captured');
  const { pilots, log } = fly();
  expect([pilots.birch.status, ...log.map(({ paragraphs }) => paragraphs)]).toEqual([
    'aboard',
    [],
    ['Freed.'],
  ]);
});

test('a spare that is lost is none of the ships that came home', () => {
  const types = ['predator', 'naginata', 'grendel'];
  const { rules, progress } = campaign({ airframes: types.map((type) => ({ type, count: 1 })) });
  const pilots = [{ seat: 0, state: 'rescued', shipsLost: 2, armour: 0 }];
  const report = { ending: 'rescued', kills: 0, debriefing: '', sortieVariables: {}, pilots };
  const deployment = {
    rescue: null,
    ship: ShipType.predator,
    wing: [{ pilot: 'ash', ship: ShipType.grendel }],
  };
  expect(rules.after(progress, report, deployment)).toMatchObject({
    airframes: [ShipType.grendel],
    log: [{ airframesLost: 2 }],
  });
});

test('the last debriefing speaks of no deadline, successor or new ship, since nothing follows it', () => {
  const { plan, progress, fly } = campaign({
    missions: LONG_STORY.slice(0, 1),
    airframes: [{ type: 'predator', count: 2 }],
  });
  const after = fly({ ending: 'killed', fates: { lead: 'dead', ash: 'captured' } });
  const { rollCall, succession } = readyRoomWords(plan, {}).debriefing(progress, after);
  expect([rollCall.names[1].answer.text, succession, after.log[0].paragraphs]).toEqual([
    'Captured',
    'the story ends here',
    [],
  ]);
});

test('the story frees the held, and never the dead', () => {
  const always = [{ Free: { from: ['captured', 'held'] } }];
  const { fly } = campaign({ missions: LONG_STORY.with(5, { sortie: 'hulk', always }) });
  fly({ fates: { birch: 'captured', ash: 'dead' } });
  for (let leg = 1; leg < 5; leg++) fly();
  expect(fly().pilots).toMatchObject({ birch: { status: 'aboard' }, ash: { status: 'dead' } });
});

test('while you are a prisoner you fly as your second, then as the next in line, and then it ends', () => {
  const { fly, next } = campaign();
  fly({ ending: 'captured', fates: { lead: 'captured' } });
  expect(next().lineup).toMatchObject({
    leader: 'ash',
    wing: [{ id: 'birch' }],
    variables: { lead: 'Ash', you: 'captured' },
  });
  fly({ rescue: 'you' });
  expect(next().lineup.leader).toBe('you');
  for (const heir of ['ash', 'birch']) {
    fly({ ending: 'destroyed', fates: { lead: 'dead' } });
    expect(next().lineup.leader).toBe(heir);
  }
  fly({ ending: 'killed', fates: { lead: 'dead' } });
  expect(next()).toEqual({ ending: 'empty' });
});

test('a lost mission changes the war and the story goes on, by the branch that the sortie chose', () => {
  for (const [warned, third] of [
    [true, 'ferry/detour'],
    [false, 'ferry/arrival'],
  ]) {
    const { fly, next } = campaign({ missions: FERRY.missions });
    fly({ sortieVariables: { warned } });
    expect(fly({ ending: 'lost' }).log[1].paragraphs).toEqual(['0 crates are left.']);
    expect(next().sortie).toBe(third);
  }
});

test.each([
  [{ ending: 'rescued', primariesDone: true }, true],
  [{ ending: 'rescued' }, false],
  [{ ending: 'lost', primariesDone: true }, false],
  [{ ending: 'timeout' }, false],
])('%j counts as won: %s', (report, won) => {
  expect(campaign().fly(report).log[0].won).toBe(won);
});

test.each([
  [{ wing: [{ pilot: 'you', ship: 0 }] }, 'cannot fly'],
  [
    {
      wing: [
        { pilot: 'ash', ship: 0 },
        { pilot: 'ash', ship: 0 },
      ],
    },
    'cannot fly',
  ],
  [{ ship: ShipType.grendel, wing: [{ pilot: 'ash', ship: ShipType.grendel }] }, 'does not have those ships'],
  [{ rescue: 'ash' }, 'not on offer'],
])('the deployment %j is refused', (chosen, reason) => {
  const { rules, progress } = campaign();
  expect(() => rules.next(progress, { rescue: null, ship: 0, wing: [], ...chosen })).toThrow(reason);
});

test('whatever befalls it, a squadron always has a ship, keeps its dead, and reaches an ending', () => {
  for (let seed = 0; seed < 30; seed++) {
    const random = new Random(seed);
    const run = campaign();
    let dead = [];
    for (let flown = 0; !run.next().ending; flown++) {
      expect(flown).toBeLessThan(200);
      const { rescue } = run.rules.squadron.deploy(run.progress, random.next());
      const fates = Object.fromEntries(
        ['lead', 'ash', 'birch'].map((id) => [id, random.pick([...PILOT_STATES, 'rescued'])]),
      );
      const { airframes, pilots } = run.fly({ rescue, fates, ending: random.pick(['won', 'lost']) });
      expect(airframes.length).toBeGreaterThan(0);
      const deadNow = Object.keys(pilots).filter((id) => pilots[id].status === 'dead');
      expect(deadNow).toEqual(expect.arrayContaining(dead));
      dead = deadNow;
    }
  }
});

test('a save goes on after its campaign gains a pilot and a variable', () => {
  const saved = campaign().fly();
  const roster = { ...FERRY.roster, cedar: { callSign: 'Cedar' } };
  const { rules } = campaign({ roster, variables: { ...FERRY.variables, toll: 7 } });
  expect(rules.next(rules.schema.parse(saved))).toMatchObject({
    sortie: 'ferry/leg-1',
    lineup: { variables: { toll: 7, cedar: 'aboard' } },
  });
});
