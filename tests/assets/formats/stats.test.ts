import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import * as stats from '../../../assets/formats/stats.ts';
import { gunStats, missileStats, patched, SEEDED, shipStats, survivesDamage } from '../fixtures.ts';

const withFloat = (table, offset, value) => patched(table, (view) => view.setFloat32(offset, value, true));
const pilot = (more) => ({ name: 'Pilot', triggerTier: 0, aimTier: 1, steeringTier: 2, skill: 2, ...more });
const SHIPS = stats.writeShipStats([shipStats(300)]);
const GUNS = stats.writeGunStats([gunStats(1)]);

describe('the stat tables', () => {
  it('read back what is written, to the tick', () => {
    const property = fc.property(
      fc.nat(20_000),
      fc.float({ noNaN: true, min: 0, max: 100_000 }),
      (ticks, speed) => {
        const gun = { ...gunStats(speed), intervalTicks: ticks };
        const missile = { ...missileStats(speed), flightTicks: ticks };
        expect(stats.readShipStats(stats.writeShipStats([undefined, shipStats(speed)]), 'a')[1]).toEqual(
          shipStats(speed),
        );
        expect(stats.readGunStats(stats.writeGunStats([gun]), 'a')).toEqual([gun]);
        expect(stats.readMissileStats(stats.writeMissileStats([missile]), 'a')[0]).toEqual(missile);
        expect(stats.readPilotStats(stats.writePilotStats([pilot({ skill: ticks % 3 })]), 'a')).toEqual([
          pilot({ skill: ticks % 3 }),
        ]);
      },
    );
    fc.assert(property, SEEDED);
  });

  it('truncate whole numbers, and read a shield recharge of 0 as 10', () => {
    const [ship] = stats.readShipStats(withFloat(withFloat(SHIPS, 0x60, 7.9), 0x6c, 0), 'a');
    expect(ship).toMatchObject({ shieldPower: 7, shieldRechargeSeconds: 10 });
  });

  it('keep an inertia from 0 to 1, and refuse a speed that would stall the game', () => {
    const [ship] = stats.readShipStats(withFloat(withFloat(SHIPS, 0x44, 7), 0x4c, -1), 'a');
    expect(ship).toMatchObject({ inertia: 1, yawInertia: 0 });
    expect(() => stats.readGunStats(withFloat(GUNS, 0x44, 9e7), 'a')).toThrow(
      'the speed of 90000000 is over the limit',
    );
  });

  it('turn a fire rate into ticks between shots, and keep a rate of 0 or less in range', () => {
    const intervalAt = (rate) => stats.readGunStats(withFloat(GUNS, 0x50, rate), 'a')[0].intervalTicks;
    expect([6, 0, -1].map(intervalAt)).toEqual([16, 2 ** 23, 0]);
  });

  it('read only the first 11 missiles and 15 guns', () => {
    expect(
      stats.readMissileStats(stats.writeMissileStats(new Array(16).fill(missileStats(1))), 'a'),
    ).toHaveLength(11);
    expect(stats.readGunStats(stats.writeGunStats(new Array(40).fill(gunStats(1))), 'a')).toHaveLength(15);
  });

  it("give an unknown tier the default, and ignore the high half of a pilot's skill", () => {
    const [read] = stats.readPilotStats(
      stats.writePilotStats([pilot({ triggerTier: 7, skill: 0x7777_0002 })]),
      'a',
    );
    expect(read).toMatchObject({ triggerTier: 1, skill: 2 });
  });

  it('say when a table is short, ragged or not numbers', () => {
    expect(() => stats.readShipStats(SHIPS.subarray(0, 352), 'a.bin')).toThrow(
      'a.bin: the file is cut short',
    );
    expect(() => stats.readGunStats(SHIPS.subarray(0, 500), 'a.bin')).toThrow(
      'a.bin: its 500 bytes are not whole records',
    );
    expect(() => stats.readShipStats(withFloat(SHIPS, 0x40, Number.NaN), 'a.bin')).toThrow(
      'a.bin: record 0: the top speed is NaN',
    );
  });

  it('read a damaged file or say what is wrong', () => {
    for (const read of [
      stats.readShipStats,
      stats.readGunStats,
      stats.readMissileStats,
      stats.readPilotStats,
    ])
      survivesDamage(SHIPS, read, 128);
  });
});
