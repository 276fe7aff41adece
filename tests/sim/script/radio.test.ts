import { describe, expect, it } from 'vitest';
import { PILOT_FACES } from '../../../assets/tables/pilot-faces.ts';
import { missionGame } from '../../support/missions.ts';
import { boxData } from '../../support/space.ts';

const LINE_TICKS = 300;
const data = { ...boxData(), speechTicks: (line) => (line === 'lost' ? undefined : LINE_TICKS) };
const talk = (code, more = {}) => missionGame(code, { data, ...more });
const spoken = (flown) => flown.eventsOf('speak').map(({ line, tick }) => [line, tick]);

describe("a script's lines", () => {
  it('plays speech at once, whatever its file was called, and waits for its end', () => {
    const flown = talk(
      '"Ms_speech\\One.UT" PlaySpeech WaitForMovie "a" PrintDebugMessage WaitForSpeech "b" PrintDebugMessage',
    );
    flown.run(400);
    expect(spoken(flown)).toEqual([['one', 0]]);
    expect(flown.ticksOf('debug')).toEqual([0, LINE_TICKS + 1]);
  });

  it('lets the window open before each face, and waits for the face', () => {
    const flown = talk('7 1 "one" CommsFromPilot WaitForMovie "Static.fm8" "two" 68 PlayCommsMovie');
    flown.run(200);
    expect(flown.mission().radio).toMatchObject({ line: 'one', pilot: 7, expression: 1 });
    flown.run(400);
    expect(spoken(flown)).toEqual([
      ['one', 92],
      ['two', 92 + LINE_TICKS + 1 + 92],
    ]);
    expect(flown.mission().radio).toMatchObject({ film: 'static', nameString: 68 });
  });

  it('cuts into a line that is playing, with no delay', () => {
    const flown = talk('0 0 "one" CommsFromPilot 1 Wait 0 3 "two" CommsFromPilotOnce');
    flown.run(300);
    expect(spoken(flown)).toEqual([
      ['one', 92],
      ['two', 200],
    ]);
    expect(flown.mission().radio).toMatchObject({ once: true, expression: 3 });
  });

  it("gives a ship's line its pilot, its place and its side", () => {
    const flown = talk('$First 0 "one" CommsFromShip WaitForMovie $Wingman 3 "two" CommsFromShipOnce');
    flown.run(600);
    const [enemy, friend] = flown.eventsOf('speak');
    expect(enemy).toMatchObject({ pilot: 66, hostile: true, object: flown.ship('First').slot });
    expect([friend.pilot, friend.hostile, friend.once]).toEqual([0, undefined, true]);
  });

  it('has no line from a ship that is gone', () => {
    const flown = talk(
      '$Raiders DestroyFlightGroup $First 0 "one" CommsFromShip WaitForMovie "on" PrintDebugMessage',
    );
    flown.run(200);
    expect([spoken(flown), flown.ticksOf('debug')]).toEqual([[], [0]]);
  });

  it('pauses for a line that nothing holds, with one warning', () => {
    const flown = talk(
      '"lost" PlaySpeech WaitForSpeech "lost.ut" PlaySpeech WaitForSpeech "on" PrintDebugMessage',
    );
    flown.run(600);
    expect(flown.ticksOf('debug')).toEqual([502]);
    expect(flown.warnings()).toEqual(['Nothing holds the radio line lost, so a pause takes its place.']);
  });

  it('is heard by every seat', () => {
    const flown = talk('"one" PlaySpeech', { seats: 2 });
    flown.run(1);
    expect(flown.eventsOf('speak').map(({ seat }) => seat)).toEqual([0, 1]);
  });
});

describe('what pilots say unasked', () => {
  const linesAfter = (code, happen) => {
    const flown = talk(code);
    flown.run(4);
    happen(flown);
    flown.run(4);
    return flown.eventsOf('radio').length;
  };
  const hit = ({ player, ship, game }) => {
    player.defences.lastAttacker = ship('First').id;
    game.mission.emit({ event: 'hull-hit', object: player.slot });
  };
  const kill = ({ finishOff, ship, player }) => finishOff(ship('First'), { by: player, blow: 1000 });

  it.each([
    ['', 1, 1],
    ['1 DisableTaunts', 0, 1],
    ['1 DisableGenericComms', 0, 0],
    ['1 DisableGenericComms 0 DisableGenericComms 1 DisableTaunts 0 DisableTaunts', 1, 1],
  ])('after "%s" there are %i taunts and %i remarks', (code, taunts, remarks) => {
    expect([linesAfter(code, hit), linesAfter(code, kill)]).toEqual([taunts, remarks]);
  });

  it('leaves the wing its answers', () => {
    expect(linesAfter('1 DisableGenericComms', ({ press }) => press('help-me'))).toBe(2);
  });
});

it('chooses the music', () => {
  const flown = talk('"New_Mission02.wav" 1 PlayMusic 0 Wait "calm.wav" 0 PlayMusic');
  expect(flown.mission().music).toEqual({ piece: 'new_mission02', atOnce: true });
  flown.run(110);
  expect(flown.mission().music).toEqual({ piece: 'calm', atOnce: false });
});

it("knows each of the original's 194 pilots by number", () => {
  const names = [84, 85, 120, 121, 138, 172, 173, 193, 194].map((pilot) => PILOT_FACES[pilot]?.name);
  expect(names).toEqual([68, 32, 37, 681, 1277, 33, 1121, 1450, undefined]);
  expect(PILOT_FACES[50].films).toEqual(['mcgannno', 'mcgalook', '45tigers_plt', 'mcgdeath']);
});
