import { describe, expect, test } from 'vitest';
import { strike } from '../../../../sim/combat/damage.ts';
import { sufferImpact } from '../../../../sim/combat/impacts.ts';
import { vec3 } from '../../../../sim/math/vector.ts';
import { speedOf } from '../../../../sim/world/body.ts';
import { AttachmentKind } from '../../../../sim/world/model-types.ts';
import { SnapshotFlag } from '../../../../sim/world/snapshot.ts';
import { canBeAimedAt } from '../../../../sim/world/space-object.ts';
import { MissileType, ShipClass, Side } from '../../../../sim/world/types.ts';
import { missionGame } from '../../../support/missions.ts';
import { attachment, boxData, fighter } from '../../../support/space.ts';
import { PART, PIECE, WARSHIP, warshipData } from '../../../support/warship.ts';
import { orderOf, withRaiders } from './support.ts';

const hurt = (world, ship, by, damage = 50) =>
  strike(world, ship, ship.body.position, { shieldDamage: damage, hullDamage: damage }, 'shot', by.id);
const withWarship = (code, source = {}) =>
  withRaiders(code, { Big: { type: WARSHIP, position: [0, 0, 90_000] } }, { data: warshipData(), source });

test('SetPilot and SetHostile change who flies a ship, and for whom', () => {
  const { ship } = missionGame('$First 2 SetPilot  $Raiders 0 SetHostile  $Wingman 1 SetHostile');
  expect(ship('First').crew.pilot).toBe(2);
  expect(['First', 'Second', 'Wingman'].map((name) => ship(name).side)).toEqual([0, 0, Side.hostile]);
});

describe('DisableObject', () => {
  test('holds a ship still, unseen and out of harm until it is enabled', () => {
    const { ship, run, game, world, player } = missionGame(
      '$First pushNull 0 Fly  0 Wait  $First 1 DisableObject  2 Wait  $First 0 DisableObject',
    );
    const first = ship('First');
    run(150);
    const { z } = first.body.position;
    hurt(world, first, player);
    run(200);
    expect(first.body.position.z).toBe(z);
    expect(first.defences.lastAttacker).toBeNull();
    expect(canBeAimedAt(first)).toBe(false);
    expect(world.grid.search(first.body.position, 1000)).toBe(0);
    expect(game.snapshot().space.objects.flags[first.slot] & SnapshotFlag.hidden).toBeTruthy();
    run(100);
    expect(first.body.position.z).toBeGreaterThan(z);
    expect(canBeAimedAt(first)).toBe(true);
  });

  test("shows a component's damaged model in its place, without destroying it", () => {
    const { ship, run, eventsOf } = withWarship('$Big.4 1 DisableObject  0 Wait  $Big.4 0 DisableObject');
    const shown = () =>
      [PIECE.foreTurret, PART.barrel, PART.stump].map((part) => ship('Big').parts[part].present);
    expect(shown()).toEqual([false, false, true]);
    run(150);
    expect(shown()).toEqual([true, true, false]);
    expect(eventsOf('component-destroyed')).toEqual([]);
  });
});

test.each([0, 1])('DestroySubObject takes a component, and with %i leaves as many stumps', (stumps) => {
  const { ship } = withWarship(`$Big.4 ${stumps} DestroySubObject  $Big.2 0 DestroySubObject`);
  const { parts, defences } = ship('Big');
  expect([parts[PIECE.foreTurret].present, parts[PART.stump].present]).toEqual([false, stumps === 1]);
  expect(defences.enginesLeft).toBe(0.5);
});

test('DisableEngines leaves a player adrift, even on the afterburner', () => {
  const { step, run, player } = missionGame('$Player 1 DisableEngines  1 Wait  $Player 0 DisableEngines');
  step([{ action: 'afterburner', value: 1 }]);
  run(150);
  expect([speedOf(player.body), player.helm.fuel]).toEqual([0, player.helm.fullFuel]);
  run(150);
  expect(speedOf(player.body)).toBeGreaterThan(100);
});

test('DisableMissiles keeps the missiles on their racks', () => {
  const { world, ship } = missionGame('$First 1 DisableMissiles  $Raiders $LaunchMissile 1 $Player SetAI');
  expect(world.state.ordnance.missiles.map(({ owner }) => owner)).toEqual([ship('Second').id]);
  expect(ship('First').arms.racks[0].count).toBe(3);
});

test('ReplenishWeapons rearms and mends a ship, and ResetAfterBurners only refuels the player', () => {
  const { world, ship, player, run } = missionGame('0 Wait  $Wingman ReplenishWeapons  ResetAfterBurners');
  const wingman = ship('Wingman');
  const stores = ({ arms, helm, defences }) =>
    structuredClone([helm.fuel, arms.racks[0].count, defences.armour, defences.condition]);
  const full = stores(wingman);
  for (const each of [player, wingman]) {
    each.helm.fuel = each.arms.racks[0].count = 0;
    each.defences.shields.fill(0);
    hurt(world, each, ship('First'), 20);
  }
  const spent = stores(player);
  run(110);
  expect(stores(wingman)).toEqual(full);
  expect(stores(player)).toEqual([full[0], ...spent.slice(1)]);
});

test.each([
  [0, 'fight'],
  [1, 'fly'],
])('with DoNotDisturb %i, a ship that is shot, taunted or commanded does %s', (on, order) => {
  const { world, ship, player, seat, step, run, press } = missionGame(
    `$Raiders pushNull 0 Fly  $Wingman pushNull 0 Fly  $Raiders ${on} DoNotDisturb  $Wingman ${on} DoNotDisturb`,
  );
  hurt(world, ship('First'), player);
  step();
  seat.target = ship('Second').id;
  press('taunt');
  press('attack-my-target');
  run(8);
  expect(['First', 'Second', 'Wingman'].map((name) => orderOf(ship(name)))).toEqual([order, order, order]);
});

test.each([0, 1])('with SetShipAvoidance %i, a ship has as many collisions', (off) => {
  const { run, eventsOf } = withRaiders(`$Ram ${off} SetShipAvoidance  $Ram $Goal 0 Fly`, {
    Ram: { position: [0, 0, 20_000], yawDegrees: 180 },
    Goal: { type: 999, position: [0, 0, -30_000] },
  });
  run(500);
  expect(Math.min(1, eventsOf('collision').length)).toBe(off);
});

test('SetInvulnerability 3 has the pilot eject where the ship would explode', () => {
  const { ship, finishOff } = missionGame('$First 3 SetInvulnerability');
  const raiders = [ship('First'), ship('Second')];
  for (const each of raiders) finishOff(each);
  expect(raiders.map(orderOf)).toEqual(['eject-spin', 'explode']);
});

test.each([
  [0, 'list'],
  [1, 'idle'],
])('with DisableListing %i, a torpedoed hull does %s', (off, order) => {
  const hull = warshipData({ armour: 20_000 }).ship(WARSHIP);
  const data = boxData([hull, { ...fighter(92, Side.hostile, []), class: ShipClass.torpedo }]);
  const raiders = {
    Big: { type: WARSHIP, position: [0, 0, 90_000] },
    Fish: { type: 92, position: [0, 0, 50_000] },
  };
  const { world, ship, run } = withRaiders(`$Big ${off} DisableListing`, raiders, { data });
  sufferImpact(world, {
    object: ship('Fish'),
    other: ship('Big'),
    point: vec3(1500, 0, 90_000),
    speed: 1,
    yields: 1,
  });
  run(100);
  expect(orderOf(ship('Big'))).toBe(order);
  expect(ship('Big').body.turnRate.z < 0).toBe(off === 0);
});

test.each([
  ['mission11.dte', null, MissileType.raptor],
  ['mission12.dte', null, MissileType.havoc],
  ['mission251.dte', null, MissileType.imp],
  ['mission30.dte', null, MissileType.raptor],
  ['mission1.dte', 2, MissileType.hawk],
  ['mission12.dte', 5, MissileType.raptor],
])('in %s, a fighter of loadout tier %s carries missile type %i', (file, loadoutTier, missileType) => {
  const laterTierIds = [MissileType.havoc, MissileType.hawk, MissileType.imp, MissileType.bandit];
  const rack = attachment(AttachmentKind.hardpoint, [0, 120, 0], { id: MissileType.raptor, laterTierIds });
  const data = boxData([fighter(0, Side.friendly, [rack])]);
  const { ship } = withRaiders('', { Other: { type: 0, loadoutTier } }, { data, file });
  expect(ship('Other').arms.racks[0].missileType).toBe(missileType);
});
