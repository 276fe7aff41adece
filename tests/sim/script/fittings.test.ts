import { describe, expect, it } from 'vitest';
import { distance, vec3 } from '../../../sim/math/vector.ts';
import { currentOrder } from '../../../sim/orders/stack.ts';
import { PointListKind, TrackMode } from '../../../sim/world/model-types.ts';
import { ShipType, Side } from '../../../sim/world/types.ts';
import { partsOf } from '../../../sim/world/world.ts';
import { missionGame } from '../../support/missions.ts';
import { boxData, boxPart, fighter, tender } from '../../support/space.ts';

const SMALL = [200, 200, 200];
const slide = (name, mode = TrackMode.once) => ({
  name,
  length: 400,
  mode,
  keyframes: [{ time: 400, angles: [0, 0, 0], offset: [400, 0, 0] }],
});
const withParts = (ship, ...parts) => ({
  ...ship,
  model: { ...ship.model, parts: [ship.model.parts[0], ...parts] },
});
const large = (type, ...parts) => withParts(tender(type, Side.friendly, 'Hull'), ...parts);
const data = boxData([
  withParts(
    fighter(ShipType.ripper, Side.friendly),
    boxPart('Cargo pod', [0, 0, 300], SMALL),
    boxPart('Ripper Back pincer 2', [0, 0, 0], SMALL, {
      tracks: [slide('Grab Pod')],
      pointLists: [{ kind: 0, points: [[0, 0, 500]] }],
    }),
  ),
  withParts({
    ...fighter(ShipType.cargoPod, Side.friendly, []),
    stats: { ...fighter(0).stats, maxSpeed: 0 },
  }),
  large(
    ShipType.mammoth,
    boxPart('Slot', [0, -1500, 0], SMALL, { component: true, tracks: [slide('Deploy')] }),
  ),
  large(ShipType.rogueBase),
  large(
    ShipType.boridin,
    boxPart('Bor break off section', [0, 0, 5000], SMALL),
    boxPart('Door', [0, 0, 5500], SMALL, { parent: 1 }),
  ),
  large(
    ShipType.boridinSection,
    boxPart('Bor brkawy proj ', [0, 0, 0], SMALL, {
      tracks: [slide('Rotate Proj ')],
      pointLists: [{ kind: PointListKind.warpProjectors, points: [[0, 100, 0]] }],
    }),
  ),
]);
const ships = {
  Player: { group: 'Alpha' },
  Ripper: { group: 'Points', type: ShipType.ripper, position: [0, 0, 30_000] },
  Pod: { group: 'Points', type: ShipType.cargoPod, position: [9000, 3000, 20_000], yawDegrees: 70 },
  Mammoth: { group: 'Points', type: ShipType.mammoth, position: [30_000, 0, 30_000] },
  Base: { group: 'Points', type: ShipType.rogueBase, position: [-50_000, 0, 0] },
  Boridin: { group: 'Points', type: ShipType.boridin, position: [0, 0, 90_000] },
  Section: { group: 'Points', type: ShipType.boridinSection, position: [0, 0, -90_000] },
};

function fly(code, triggers = []) {
  const flown = missionGame(code, { data, source: { ships, triggers } });
  return { ...flown, part: (name, index) => partsOf(flown.world, flown.ship(name))[index] };
}

it('plays a track, stops it and plays it back', () => {
  const { run, part } = fly(`
    $Mammoth "DEPLOY" StartShipAnimation 0 Wait $Mammoth "deploy" StopShipAnimation
    1 Wait $Mammoth "deploy" StartShipAnimationReverse`);
  const slid = (ticks) => {
    run(ticks);
    return part('Mammoth', 1).position.x;
  };
  expect([slid(100), slid(200), slid(40), slid(100)]).toEqual([100, 100, 60, 0]);
});

it("puts out a ship's lamps and a type's windows, and lights them again", () => {
  const { game, run, ship, eventsOf } = fly(`
    $Mammoth 1 DisableLights $Mammoth $LightsOff 0 pushNull SetAI $Base $LightsOff 0 pushNull SetAI 0 Wait
    $Mammoth 0 DisableLights $Mammoth $LightsOn 0 pushNull SetAI $Base $LightsOn 0 pushNull SetAI`);
  const darkAfter = (ticks) => {
    run(ticks);
    const { lampsOut, darkTypes } = game.snapshot().space;
    return [lampsOut, darkTypes];
  };
  expect(darkAfter(50)).toEqual([[ship('Mammoth').slot], [ShipType.mammoth, ShipType.rogueBase]]);
  expect(darkAfter(500)).toEqual([undefined, [ShipType.rogueBase]]);
  expect(darkAfter(200)).toEqual([undefined, undefined]);
  expect(eventsOf('sound', { name: 'BIGON' })).toHaveLength(6);
});

it('puts a pod in the place of a component, hung nose down', () => {
  const { run, ship, part } = fly('$Mammoth.0 $Pod ReplaceSubObject $Mammoth.9 $Ripper ReplaceSubObject');
  run(1);
  expect(distance(ship('Pod').body.position, vec3(30_000, -1500, 30_000))).toBeLessThan(10);
  expect(ship('Pod').body.orientation[5]).toBeCloseTo(1);
  expect([part('Mammoth', 1).present, ship('Ripper').body.position.x]).toEqual([false, 0]);
});

describe('the Ripper', () => {
  const GRAB = '$Ripper $RipperGrab 0 $Pod SetAI';
  const told = (condition, code = '') => ({
    subject: 'Ripper',
    condition,
    operands: ['Pod'],
    code: `"${condition}" PrintDebugMessage ${code}`,
  });
  const hauling = (then) =>
    fly(`$Mammoth.0 1 DisableObject ${GRAB}`, [
      told('RipperGrabbedObject', then),
      told('RipperDroppedObject'),
    ]);
  const untilStage = ({ runUntil, ship }, stage) =>
    runUntil(() => currentOrder(ship('Ripper')).stage === stage);

  it('lifts a pod, carries it tail first and fits it to a ship', () => {
    const flown = hauling('$Ripper $RipperDrop 0 $Mammoth.0 SetAI');
    const { ship, part, said, runUntil, mission } = flown;
    const shown = () => [!ship('Pod').status.disabled, part('Ripper', 1).present, part('Mammoth', 1).present];
    untilStage(flown, 'turn');
    expect([shown(), ship('Pod').defences.invulnerability]).toEqual([[true, false, false], 'full']);
    expect(mission().tractors).toMatchObject([{ pod: ship('Pod').slot, beams: [{ alpha: 1 }] }]);
    runUntil(() => said().length === 1);
    expect([shown(), ship('Pod').defences.invulnerability]).toEqual([[false, true, false], 'none']);
    expect(distance(ship('Pod').body.position, ship('Ripper').body.position)).toBeCloseTo(300);
    expect(part('Ripper', 2).position.x).toBe(400);
    runUntil(() => ship('Ripper').body.velocity.x > 100);
    expect(ship('Ripper').body.orientation[2]).toBeLessThan(-0.5);
    untilStage(flown, 'retract');
    expect(distance(ship('Pod').body.position, vec3(30_000, -1500, 30_000))).toBeLessThan(10);
    runUntil(() => said().length === 2);
    expect([shown(), mission().tractors, ship('Ripper').helm.astern]).toEqual([
      [false, false, true],
      [],
      false,
    ]);
    expect([flown.eventsOf('collision'), flown.warnings()]).toEqual([[], []]);
    expect(flown.game.tick).toBeLessThan(7000);
  });

  it('leaves a pod in space, and turns away', () => {
    const flown = hauling('$Ripper $RipperDrop 0 pushNull SetAI');
    flown.runUntil(() => flown.said().length === 2);
    const { body, status } = flown.ship('Ripper');
    expect(distance(flown.ship('Pod').body.position, body.position)).toBeGreaterThan(1000);
    expect([flown.part('Ripper', 1).present, status.cargo]).toEqual([false, null]);
  });

  it('lets go of a pod if it is destroyed while lifting it', () => {
    const flown = fly(GRAB);
    untilStage(flown, 'draw');
    flown.finishOff(flown.ship('Ripper'));
    const { defences, body } = flown.ship('Pod');
    expect([defences.invulnerability, body.frozen, flown.mission().tractors]).toEqual(['none', false, []]);
  });

  it('takes a pod back aboard if the ship that it is for leaves', () => {
    const flown = hauling('$Ripper $RipperFitPod 0 $Mammoth.0 SetAI');
    untilStage(flown, 'lower');
    flown.ship('Mammoth').status.ejected = true;
    flown.run(4);
    expect([flown.part('Ripper', 1).present, flown.ship('Pod').status.disabled]).toEqual([true, true]);
  });
});

it("breaks the Boridin's section away, and has it project a warp", () => {
  const { game, run, ship, part } = fly(`
    $Boridin $BoridinBreakAway 0 pushNull SetAI $Section $BoridinRotateProjector 0 pushNull SetAI
    $Section $BoridinProjectWarp 0 pushNull SetAI`);
  run(500);
  expect([0, 1, 2].map((index) => part('Boridin', index).present)).toEqual([true, false, false]);
  expect(distance(ship('Section').body.position, vec3(0, 0, 99_000))).toBeLessThan(30);
  expect(game.snapshot().space.projections).toEqual([
    { slot: ship('Section').slot, since: 0, emitters: [[100, 100, 0]] },
  ]);
});
