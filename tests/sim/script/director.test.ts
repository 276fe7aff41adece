import { expect, it } from 'vitest';
import { restoreGame } from '../../../sim/game.ts';
import { View } from '../../../sim/mission/types.ts';
import { CURVES, missionGame } from '../../support/missions.ts';

const source = {
  ...CURVES,
  triggers: ['Mark', 'Middle', 'End'].map((subject) => ({
    subject,
    condition: 'CameraReached',
    code: `"${subject}" PrintDebugMessage`,
  })),
};
const filmed = (code, setup = {}) => missionGame(code, { source, ...setup });
const noseOf = ({ orientation }) => [2, 5, 8].map((cell) => Math.round(100 * orientation[cell]) + 0);
const placeOf = ({ position }) => position.map((length) => Math.round(length / 1000));
const viewsOf = ({ eventsOf }) => eventsOf('view').map(({ tick, view }) => [tick, view]);

it('flies a path, turning as its points do, and tells each as it passes', () => {
  const flown = filmed(
    '$Out pushNull 8 pushNull pushNull StartDirectorCam WaitForDirectorCam "over" PrintDebugMessage',
  );
  flown.run(101);
  const { anchor, view } = flown.mission();
  expect([placeOf(anchor), noseOf(anchor)]).toEqual([
    [0, 0, 110],
    [0, 0, 100],
  ]);
  expect(view).toMatchObject({ view: View.Director, locked: true, bars: expect.closeTo(0.1) });
  flown.press('view-rear');
  flown.run(800);
  expect(flown.said()).toEqual(['Mark', 'Middle', 'End', 'over']);
  expect(flown.ticksOf('debug').map((tick) => Math.round(tick / 100))).toEqual([1, 2, 8, 8]);
  expect(viewsOf(flown)).toEqual([
    [0, View.Director],
    [800, View.Cockpit],
  ]);
  expect(flown.mission().view.locked).toBe(false);
});

it('shows stacked shots in turn: at a ship watching another, and riding with one', () => {
  const flown = filmed(`
    $First $Second 1 pushNull pushNull StartDirectorCam $Second $End SnapToPoint
    $Out $Player 4 $Second pushNull StackDirectorCam`);
  flown.run(50);
  expect([placeOf(flown.mission().anchor), noseOf(flown.mission().anchor)]).toEqual([
    [0, 0, 200],
    [60, 0, -80],
  ]);
  flown.run(51);
  expect(placeOf(flown.mission().anchor)).toEqual([40, 0, 20]);
  flown.run(500);
  expect(viewsOf(flown)).toEqual([
    [0, View.Director],
    [100, View.Director],
    [500, View.Cockpit],
  ]);
});

it('holds ships still and their guns silent, and lets them fly on when stopped', () => {
  const flown = filmed(
    '$First pushNull 0 Fly 1 Wait $Start pushNull 60 pushNull $Everyone StartDirectorCam 2 Wait StopDirectorCam',
    {
      source: { ...source, squads: { Everyone: ['Player', 'First'] } },
    },
  );
  flown.runUntil(() => flown.seat.view.locked);
  const { z } = flown.ship('First').body.position;
  flown.step([{ action: 'fire', value: 1 }]);
  flown.run(200);
  expect([flown.ship('First').body.position.z, flown.eventsOf('shot')]).toEqual([z, []]);
  flown.runUntil(() => !flown.seat.view.locked);
  flown.run(40);
  expect(flown.ship('First').body.position.z).toBeGreaterThan(z + 3000);
  expect(flown.eventsOf('shot')).not.toEqual([]);
});

it('shows no shot that is stacked on a stopped one, until a start drops both', () => {
  const shot = '$Start pushNull 1 pushNull pushNull';
  const flown = filmed(
    `${shot} StartDirectorCam StopDirectorCam ${shot} StackDirectorCam 2 Wait ${shot} StartDirectorCam`,
  );
  flown.run(700);
  expect(viewsOf(flown).slice(1)).toEqual([
    [0, View.Cockpit],
    [300, View.Director],
    [400, View.Cockpit],
  ]);
});

it("chases a ship, and then gives back the pilot's own view", () => {
  const flown = filmed('1 Wait $First StartChaseCam 1 Wait pushNull StartChaseCam');
  flown.press('view-rear');
  flown.run(300);
  expect(flown.mission().view).toMatchObject({
    view: View.Chase,
    subject: flown.ship('First').slot,
    locked: true,
  });
  flown.run(200);
  expect(flown.mission().view).toMatchObject({ view: View.Rear, subject: 0, locked: false });
});

it('follows a missile, lingers where it ended, and does nothing without one', () => {
  const flown = filmed('$First StartMissileCam 1 Wait $Player StartMissileCam');
  const { ordnance } = flown.world.state;
  flown.player.arms.racks[0].missileType = flown.seat.missileTypes[0] = 0;
  flown.press('launch-missile');
  flown.run(250);
  expect(viewsOf(flown)).toEqual([[200, View.Missile]]);
  expect(ordnance.missiles[0].position.z - flown.mission().anchor.position[2]).toBeCloseTo(1200, -1);
  flown.runUntil(() => ordnance.missiles.length === 0);
  const ended = flown.game.tick;
  flown.runUntil(() => !flown.seat.view.locked);
  expect(flown.game.tick - ended).toBeCloseTo(150, -1);
});

it('leaves a pilot who ejects their own cutaway, while the other seat watches on', () => {
  const flown = filmed(
    '$Out pushNull 3 pushNull pushNull StartDirectorCam $Out pushNull 3 pushNull pushNull StackDirectorCam',
    { seats: 2 },
  );
  flown.press('eject');
  flown.run(350);
  expect(flown.game.mission.seats.map(({ view }) => view.view)).toEqual([View.Eject, View.Director]);
});

it('goes on alike from a save made in a shot', () => {
  const { game, run } = filmed(
    '$First $Out 9 ShipFollowCurve $Out $First 8 pushNull $Second StartDirectorCam',
  );
  run(150);
  const twin = restoreGame(game.mission.setup, structuredClone(game.state));
  for (let tick = 0; tick < 800; tick++) expect(twin.step([])).toEqual(game.step([]));
  expect(twin.hash()).toBe(game.hash());
});

it("keeps a shot through the pilot's jump, and then shows the rest of the jump", () => {
  const flown = filmed('$Start pushNull 2 pushNull pushNull StartDirectorCam $Player $JumpOut 0 $End SetAI');
  flown.run(3);
  flown.runUntil(() => !flown.seat.view.locked);
  expect(viewsOf(flown).map(([, view]) => view)).toEqual([
    View.Director,
    View.JumpOut,
    View.JumpIn,
    View.Cockpit,
  ]);
  expect(viewsOf(flown)[1][0]).toBe(200);
});
