import { expect, it } from 'vitest';
import { View } from '../../../sim/mission/types.ts';
import { installedData } from '../../support/game.ts';
import { missionGame } from '../../support/missions.ts';

const ASK = '5 SetEnvironmentFXNebula 0 1 SetEnvironmentFX 1 1 SetEnvironmentFX';
const withPoints = (points) => ({
  ships: {
    Player: { group: 'Alpha' },
    ...Object.fromEntries(points.map((point, index) => [`Point${index}`, { group: 'Points', ...point }])),
  },
});
const rounded = (values) => values.map((value) => Math.round(value) + 0);

it('keeps the sky that a script asks for until the players come out of a jump', () => {
  const flown = missionGame(`${ASK} $Alpha 20 0 $Point SetAI`);
  flown.run(50);
  expect([flown.mission().sky.nebula, flown.mission().sky.iceField]).toEqual([0, undefined]);
  flown.runUntil(() => flown.mission().view.view === View.JumpIn);
  expect(flown.mission().sky).toMatchObject({ nebula: 5, iceField: true });
});

it('shows it at once when told to, and warns of a nebula that there is not', () => {
  const flown = missionGame(`${ASK} 7 SetEnvironmentFXNebula UpdateEnvironmentFXState`);
  flown.run(1);
  expect(flown.mission().sky).toMatchObject({ nebula: 5, iceField: true });
  expect(flown.warnings()).toEqual(['There is no nebula 7.']);
});

it('puts the sun behind its marker, and the nebula ahead of its own', () => {
  const source = withPoints([
    { type: 988, yawDegrees: 90 },
    { type: 989, yawDegrees: 180 },
  ]);
  const { sun, nebulaAxes } = missionGame('UpdateEnvironmentFXState', { source }).mission().sky;
  expect(rounded(sun)).toEqual([-1, 0, 0]);
  expect(rounded([2, 5, 8].map((at) => nebulaAxes[at]))).toEqual([0, 0, -1]);
});

it.each(['DestroyFlightGroup', '1 DisableObject'])(
  'paints a planet that has no model, with one warning, until %s',
  (command) => {
    const source = withPoints([{ type: 100, position: [0, 0, 900_000] }]);
    const flown = missionGame(`0 Wait $Points ${command}`, { source, data: installedData() });
    flown.run(1);
    expect(flown.mission().sky.planet).toMatchObject({ kind: 'gas', toward: [0, 0, 900_000] });
    expect(flown.warnings()).toEqual([
      expect.stringMatching(/jupiter_hi_1.shp .* so a painted planet takes its place/),
    ]);
    flown.run(110);
    expect(flown.mission().sky.planet).toBeUndefined();
  },
);
