import { describe, expect, it } from 'vitest';
import { View } from '../../../sim/mission/types.ts';
import { missionGame } from '../../support/missions.ts';

const strings = new Map([
  [403, 'Patrouillez'],
  [404, 'Détruisez'],
  [450, 'Rentrez'],
]);
const listed = (flown) =>
  flown.mission().objectives.map(({ text, current }) => (current ? `> ${text}` : text));

describe('objectives', () => {
  it("lists a numbered mission's in the install's words, and briefs only the first", () => {
    const flown = missionGame('', { file: 'mission2.dte', strings });
    expect(listed(flown)).toEqual(['> Patrouillez', 'Détruisez', 'Rentrez']);
    expect(
      Object.values(flown.game.mission.sortie.space.objectives).filter(({ late }) => !late),
    ).toHaveLength(1);
  });

  it('hides, lists and picks them out, and passes over a number past the ten', () => {
    const flown = missionGame(
      '0 0 SetObjective 1 2 SetObjective 1 2 SetObjective 10 2 SetObjective -1 1 SetObjective',
      { file: 'mission2.dte', strings },
    );
    flown.run(1);
    expect(listed(flown)).toEqual(['> Détruisez', 'Rentrez']);
    expect(flown.eventsOf('objective')).toHaveLength(1);
  });

  it('shows one that has no words by its number, once the script does', () => {
    expect(listed(missionGame('1 1 SetObjective', { file: 'mission2.dte' }))).toEqual(['Objective 2']);
  });

  it("holds them open, and opens the radio's menu", () => {
    const flown = missionGame(
      '10 OpenInstrument 11 OpenInstrument 0 Wait 10 CloseInstrument 11 CloseInstrument',
    );
    expect(flown.mission().objectivesHeld).toBe(true);
    flown.run(110);
    expect(flown.mission().objectivesHeld).toBeUndefined();
    expect(flown.eventsOf('radio-menu').map(({ open }) => open)).toEqual([true, false]);
  });
});

describe('the way to go', () => {
  it('shows a nav point and an escort point only to the players named', () => {
    const flown = missionGame('$Player $Point SetNavPoint $Wingman $Point SetEscortPoint', { seats: 2 });
    const [first, second] = [0, 1].map((seat) => flown.game.snapshot(seat).mission);
    expect([first.waypoint.position, first.escortPoint]).toEqual([[10_000, 0, 50_000], undefined]);
    expect([second.waypoint, second.escortPoint.position]).toEqual([null, [10_000, 0, 50_000]]);
  });

  it('points back to a marker only from beyond its reach, until it is reset', () => {
    const flown = missionGame('$Point 60000 SetFlybackMarker 1 Wait ResetFlybackMarker');
    flown.run(8);
    expect(flown.mission().waypoint).toBeNull();
    flown.player.body.position.z = -20_000;
    flown.run(8);
    expect(flown.mission().waypoint).toEqual({ label: 'Fly back', position: [10_000, 0, 50_000] });
    flown.run(200);
    expect(flown.mission().waypoint).toBeNull();
  });

  it('beeps three times as often toward the scanned ship as away from it, until it explodes', () => {
    const flown = missionGame('$First Scanner');
    const gapAt = (z) => {
      flown.ship('First').body.position.z = z;
      flown.run(400);
      const [before, last] = flown.ticksOf('scanner-beep').slice(-2);
      return last - before;
    };
    expect([gapAt(40_000), gapAt(-40_000), flown.mission().scanning]).toEqual([40, 120, true]);
    flown.finishOff(flown.ship('First'), { blow: 1000 });
    flown.run(4);
    expect(flown.mission().scanning).toBeUndefined();
  });
});

describe('targets', () => {
  it("sets a player's target and matches its speed, but not at a marker or for a wingman", () => {
    const flown = missionGame(
      '$Player $Second SetPlayerTarget $Player $Point SetPlayerTarget $Wingman $First SetPlayerTarget $Player 1 MatchSpeed',
    );
    flown.run(8);
    expect([flown.seat.target, flown.seat.levers.matchingSpeed]).toEqual([flown.ship('Second').id, true]);
  });

  it('picks the primary target with its key', () => {
    const flown = missionGame('$Second SetPrimaryTarget');
    flown.run(4);
    expect(flown.seat.target).toBeNull();
    flown.press('primary-target');
    expect(flown.seat.target).toBe(flown.ship('Second').id);
  });
});

describe('WaitForKey', () => {
  it('prompts for a button until it is pressed', () => {
    const flown = missionGame('38 WaitForKey "fired" PrintDebugMessage');
    flown.run(50);
    flown.press('cloak');
    expect([flown.said(), flown.mission().awaitedControl]).toEqual([[], 'fire']);
    flown.press('fire');
    expect([flown.said(), flown.mission().awaitedControl]).toEqual([['fired'], undefined]);
  });

  it('takes the stick only the way that it asks for, and a lever for the throttle keys', () => {
    const flown = missionGame(
      '32 WaitForKey "down" PrintDebugMessage 25 WaitForKey "faster" PrintDebugMessage',
    );
    flown.step([{ action: 'pitch', value: 1 }]);
    expect(flown.said()).toEqual([]);
    flown.step([{ action: 'pitch', value: -1 }]);
    flown.step([{ action: 'throttle', value: 0.5 }]);
    expect(flown.said()).toEqual(['down', 'faster']);
  });

  it('goes on past a control that there is not', () => {
    const flown = missionGame('65 WaitForKey 999 WaitForKey "on" PrintDebugMessage');
    flown.run(1);
    expect(flown.said()).toEqual(['on']);
  });
});

it('lights, flashes and puts out icons', () => {
  const flown = missionGame(
    '0 1 ShowHudIcon 5 2 ShowHudIcon 2 1 ShowHudIcon 2 0 ShowHudIcon 19 1 ShowHudIcon',
  );
  expect(flown.mission().icons).toEqual({ 'enemy-lock': 'on', eject: 'flashing' });
});

it("shows a subtitle only in the director's view, until it is cleared", () => {
  const flown = missionGame('403 DisplaySubTitle 0 Wait 0x90 DisplaySubTitle');
  const inDirectorsView = () => {
    flown.seat.view.view = View.Director;
    return flown.mission().subtitle;
  };
  expect([flown.mission().subtitle, inDirectorsView()]).toEqual([undefined, 403]);
  flown.run(110);
  expect(inDirectorsView()).toBeUndefined();
});
