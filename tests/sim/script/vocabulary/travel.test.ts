import { describe, expect, it } from 'vitest';
import { restoreGame } from '../../../../sim/game.ts';
import { noseOf } from '../../../../sim/math/matrix.ts';
import { distance, fromTriple, vec3 } from '../../../../sim/math/vector.ts';
import { explode } from '../../../../sim/orders/explode.ts';
import { currentOrder } from '../../../../sim/orders/stack.ts';
import { AttachmentKind } from '../../../../sim/world/model-types.ts';
import { ShipType, Side } from '../../../../sim/world/types.ts';
import { objectsOf } from '../../../../sim/world/world.ts';
import { installedData } from '../../../support/game.ts';
import { missionGame } from '../../../support/missions.ts';
import { attachment, boxData, fighter, TYPE, tender } from '../../../support/space.ts';
import { orderOf } from './support.ts';

const FAR = [0, 0, 2_000_000];
const say = (text) => `"${text}" PrintDebugMessage`;
const hears = (subject, condition, operands = []) => ({
  subject,
  condition,
  operands,
  repeat: 'always',
  code: say(`${subject} ${condition}`),
});
const gap = (ship, place) => distance(ship.body.position, fromTriple(place));

const data = boxData([
  ...[
    ShipType.prototypeGate,
    ShipType.advancedGate,
    ShipType.krasny,
    ShipType.dockedCzar,
    ShipType.yamato,
  ].map((type) => tender(type, Side.friendly, 'Hull')),
  tender(
    ShipType.mammoth,
    Side.friendly,
    'Hull',
    [-4000, 4000].map((x) => attachment(AttachmentKind.dockingPoint, [x, 0, 0])),
  ),
  tender(ShipType.limpetCar, Side.friendly, 'Pod'),
  fighter(77, Side.friendly),
]);

/** A wing of three, two markers and these other ships, all made before `code` runs. */
function travel(code, { ships = {}, triggers = [], ...setup } = {}) {
  const others = Object.entries(ships).map(([name, ship]) => [name, { group: 'Raiders', ...ship }]);
  const all = {
    Player: { group: 'Alpha' },
    Wingman: { group: 'Alpha', position: [10_000, 0, 0] },
    Third: { group: 'Alpha', position: [-10_000, 0, 0] },
    Near: { group: 'Points', type: 999, position: [0, 0, 40_000] },
    Far: { group: 'Points', type: 999, position: FAR },
    ...Object.fromEntries(others),
  };
  const flown = missionGame(code, { data, ...setup, source: { ships: all, triggers } });
  return { ...flown, tunnels: () => flown.game.snapshot().space.tunnels };
}

describe.each([
  ['JumpOut', 'JumpedIn', 20_000],
  ['JumpOutSpread', 'JumpedIn', 70_000],
  ['WarpOut', 'JumpedIn', 20_000],
  ['GateJumpOut', 'FixedGateJumpedIn', 90_000],
])('%s', (order, condition, within) => {
  const gates = '$Points $GateOpen 1 pushNull SetAI';
  const go = `$Alpha $${order} 1 $Far SetAI`;

  it('brings a wing to its target once, however often it is asked, and hands each ship back', () => {
    const { runUntil, said, ship, seat, eventsOf, warnings } = travel(
      `${gates} ${go} ${go} $Alpha WaitForJumpOrLaunch 0 Wait ${say('on')}`,
      {
        triggers: [hears('Alpha', condition)],
      },
    );
    runUntil(() => said().includes('on'));
    const wing = ['Player', 'Wingman', 'Third'].map(ship);
    expect(said()).toEqual([...wing.map(() => `Alpha ${condition}`), 'on']);
    expect(wing.map(orderOf)).toEqual(['player-control', 'idle', 'idle']);
    for (const { status, body } of wing)
      expect([status.hidden, status.sheltered, body.frozen]).toEqual([false, false, false]);
    expect(Math.max(...wing.map((each) => gap(each, FAR)))).toBeLessThan(within);
    expect([seat.view.locked, eventsOf('collision'), warnings()]).toMatchObject([false, [], []]);
  });

  it('with no target takes a wingman out of the mission, and brings a player back', () => {
    const { run, ship, player } = travel(`${gates} $Alpha $${order} 1 pushNull SetAI`);
    run(2000);
    expect(ship('Wingman')?.status.disabled).toBe(order.startsWith('JumpOut') ? true : undefined);
    expect([orderOf(player), player.status.hidden]).toEqual(['player-control', false]);
    expect(gap(player, [0, 0, 0])).toBeLessThan(200_000);
  });

  it('changes the scene as the player arrives, and not for anyone else', () => {
    const { run, runUntil, ship, eventsOf, game } = travel(
      `${gates} $Rock 1 DisableObjectAtNextJump 3 SetEnvironmentFXNebula $Wingman $${order} 1 $Far SetAI 19 Wait $Player $${order} 1 $Far SetAI`,
      { ships: { Rock: { type: TYPE.rock, position: [90_000, 0, 0] } } },
    );
    const scene = () => [ship('Rock').status.disabled, game.state.mission.sky.shown.nebula === 3];
    run(2100);
    expect([eventsOf('jumped-in').length, ...scene()]).toEqual([1, false, false]);
    runUntil(() => eventsOf('jumped-in', { object: 0 }).length > 0);
    expect(scene()).toEqual([true, true]);
  });

  it('goes on the same from a saved state', () => {
    const { game, run } = travel(`${gates} ${go}`);
    while (game.tick < 1600) {
      const twin = restoreGame(game.mission.setup, structuredClone(game.state));
      run(199);
      while (twin.tick < game.tick) twin.step([]);
      expect(twin.hash()).toBe(game.hash());
    }
  });
});

it('turns a spreading wing outward, and leaves the first on its course', () => {
  const { runUntil, ship, eventsOf } = travel('$Alpha $JumpInSpread 1 $Far SetAI');
  runUntil(() => eventsOf('jumped-in').length === 3);
  const sideways = (name) => Math.sign(Math.round(20 * noseOf(vec3(), ship(name).body.orientation).x));
  expect(['Player', 'Wingman', 'Third'].map(sideways)).toEqual([0, -1, 1]);
});

it('keeps an order that is given during a jump for when the jump is over', () => {
  const { run, ship } = travel('$Wingman $JumpIn 1 $Near SetAI $Wingman $Fly 1 $Far SetAI');
  expect(orderOf(ship('Wingman'))).toBe('jump-in');
  run(400);
  expect(orderOf(ship('Wingman'))).toBe('fly');
});

it.each([
  [0, 'jump', 'PlayerReadyToJump'],
  [1, 'warp', 'PlayerReadyToWarp'],
])('prompts, once variable %i is set, for a %s that JUMP takes once', (variable, prompt, condition) => {
  const triggers = ['PlayerReadyToJump', 'PlayerReadyToWarp'].map((each) => hears('Player', each));
  const { run, press, mission, said } = travel(`selectVariable ${variable} 1 store`, { triggers });
  run(4);
  expect(mission().prompt).toBe(prompt);
  for (const _ of [1, 2]) {
    press('jump');
    run(4);
  }
  expect([said(), mission().prompt]).toEqual([[`Player ${condition}`], undefined]);
});

describe('a fixed gate', () => {
  const Gate = { type: ShipType.advancedGate, position: FAR };

  it('grows at a marker, and shrinks away', () => {
    const { run, tunnels } = travel(
      '$Near $GateOpen 1 pushNull SetAI 1 Wait $Near $GateClose 1 pushNull SetAI',
    );
    const open = [55, 100, 100, 100].map((ticks) => {
      run(ticks);
      return tunnels()[0]?.open;
    });
    expect(open).toEqual([0.5, 1, 0.5, undefined]);
  });

  it('has its tunnel even where another ship stands in for its model', () => {
    const { ship, tunnels } = travel('', { ships: { Gate }, data: installedData() });
    expect([ship('Gate').type, tunnels()]).toMatchObject([ShipType.mammoth, [{ kind: 'advanced', open: 1 }]]);
  });

  it('lets ships in one at a time, and tells the script which gate it was', () => {
    const { run, ticksOf, said } = travel(
      '$Wingman $GateJumpIn 1 $Gate SetAI $Third $GateJumpIn 1 $Gate SetAI',
      {
        ships: { Gate },
        triggers: [
          hears('Wingman', 'FixedGateJumpedIn', ['Gate']),
          hears('Third', 'FixedGateJumpedIn', ['Near']),
        ],
      },
    );
    run(800);
    expect([ticksOf('jumped-in'), said()]).toEqual([[500, 752], ['Wingman FixedGateJumpedIn']]);
  });

  it('collapses in fireballs, and is then destroyed', () => {
    const { run, eventsOf, tunnels, said } = travel('$Gate $GateCollapse 1 pushNull SetAI', {
      ships: { Gate },
      triggers: [hears('Gate', 'Destroyed')],
    });
    run(1001);
    expect([eventsOf('fireball').length, tunnels()]).toMatchObject([55, [{ kind: 'advanced', open: 1 }]]);
    run(2000);
    expect([tunnels()[0].burnt, said()]).toEqual([expect.closeTo(0.5), []]);
    run(2200);
    expect([tunnels(), said()]).toEqual([[], ['Gate Destroyed']]);
  });

  it.each([
    [20, ['Krasny FixedGateJumpedIn', 'Krasny Destroyed']],
    [30, ['Krasny FixedGateJumpedIn']],
  ])('that collapses %i seconds after the Krasny sets out in mission 16 gives %j', (seconds, heard) => {
    const { run, said } = travel(
      `$Krasny $GateJumpIn 1 $Gate SetAI ${seconds} Wait $Gate $GateCollapse 1 pushNull SetAI`,
      {
        file: 'mission16.dte',
        ships: { Gate, Krasny: { type: ShipType.krasny, position: [0, 900_000, 0] } },
        triggers: ['FixedGateJumpedIn', 'Destroyed'].map((each) => hears('Krasny', each)),
      },
    );
    run(7750);
    expect(said()).toEqual(heard);
  });
});

describe('docking', () => {
  const Host = { type: ShipType.mammoth, position: [0, 0, 60_000] };
  const Car = { type: ShipType.limpetCar, position: [0, -5000, 30_000] };
  const triggers = ['Docked', 'UnDocked'].map((each) => hears('Car', each));

  it("takes the port that is named, and then a group's free ones", () => {
    const { ship } = travel('$Wingman $Host 1 Dock $Third $Raiders 1 Dock $Player $Dock 1 $Raiders SetAI', {
      ships: { Host, Other: { ...Host, position: FAR } },
    });
    const [host, other] = [ship('Host').id, ship('Other').id];
    expect(['Wingman', 'Third', 'Player'].map((name) => currentOrder(ship(name)))).toMatchObject([
      { host, port: 1 },
      { host, port: 0 },
      { host: other, port: 0 },
    ]);
  });

  it('tells the script of a player at a nanny only once they are rearmed', () => {
    const { player, runUntil, said } = travel('$Player $Host 0 Dock', {
      ships: { Host: { ...Host, type: ShipType.nanny } },
      triggers: [hears('Player', 'Docked')],
    });
    player.helm.fuel = 0;
    runUntil(() => said().length > 0);
    expect(player.helm.fuel).toBe(player.helm.fullFuel);
  });

  it('has a limpet car leave its pod, and fetch it again', () => {
    const { runUntil, said, world } = travel('$Car $Host 0 Dock', {
      ships: { Host, Car },
      triggers: [{ ...triggers[0], code: `${triggers[0].code} $Car $Host 0 Dock` }, triggers[1]],
    });
    const pods = () => objectsOf(world).filter((object) => orderOf(object) === 'cling').length;
    runUntil(() => said().length === 1);
    expect([said(), pods()]).toEqual([['Car Docked'], 1]);
    runUntil(() => said().length === 2);
    expect([said()[1], pods()]).toEqual(['Car UnDocked', 0]);
  });

  it('has a limpet car hold on to the Czar for two minutes', () => {
    const { runUntil, ticksOf, said } = travel('$Car $Host 0 Dock', {
      ships: { Host: { ...Host, type: ShipType.dockedCzar }, Car },
      triggers,
    });
    runUntil(() => said().length === 2, 20_000);
    const [docked, left] = ticksOf('debug');
    expect([said(), Math.round((left - docked) / 100)]).toEqual([['Car Docked', 'Car UnDocked'], 123]);
  });
});

describe('carriers', () => {
  const Home = { type: ShipType.mammoth, position: [0, 0, 60_000] };
  const Yamato = { type: ShipType.yamato, position: [0, 0, -60_000] };

  it('fill in turn when a group of them is named', () => {
    const { ship } = travel('$Wingman $Raiders 0 SetupLaunch $Third $Launch 1 $Raiders SetAI', {
      ships: { Home, Yamato },
    });
    expect(['Wingman', 'Third'].map((name) => ship(name).body.hold.carrier)).toEqual([
      ship('Home').id,
      ship('Yamato').id,
    ]);
  });

  it('take their ships with them as they die, but for an escape pod', () => {
    const { ship, world, run, said } = travel('$Wingman $Home 0 SetupLaunch $Pod $Home 1 SetupLaunch', {
      ships: { Home, Pod: { type: 77, position: [0, 50_000, 0] } },
      triggers: [hears('Wingman', 'Destroyed'), hears('Pod', 'Destroyed'), hears('Pod', 'Launched')],
    });
    explode(world, ship('Home'));
    run(8);
    expect(said().sort()).toEqual(['Pod Launched', 'Wingman Destroyed']);
  });

  it('give way to a Yamato once they are lost', () => {
    const { ship, run, game } = travel(
      '$Player $Home 0 SetupLaunch $Player StartLaunch 10 Wait $Home $Explode 1 pushNull SetAI',
      { ships: { Home, Yamato } },
    );
    run(1000);
    expect(game.state.mission.carrier).toBe(ship('Home').id);
    run(300);
    expect(game.state.mission.carrier).toBe(ship('Yamato').id);
  });

  it.each([
    ['Land', 'won'],
    ['FriendlyFire', 'lost'],
  ])('take a player in at the order %s, who has then %s by the rating as it stands', (order, ending) => {
    const { runToEnd, game, eventsOf } = travel(
      `0 Wait $Player $${order} 1 $Yamato SetAI 2 Wait selectVariable 14 3 store`,
      { ships: { Yamato } },
    );
    runToEnd();
    expect([game.ending, eventsOf('landed')]).toMatchObject([ending, [{ object: 0 }]]);
  });
});

it('gives no warning for what does nothing in the original either', () => {
  expect(travel('1 MultiplayerScriptSync $Alpha ResetCodePriority').warnings()).toEqual([]);
});
