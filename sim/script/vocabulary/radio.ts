import type { Mission } from '../../mission/mission.ts';
import { listeners } from '../../mission/mission.ts';
import type { MissionSeat } from '../../mission/mission-state.ts';
import { cutIn, lineUnderWay } from '../../mission/radio.ts';
import type { SpokenLine } from '../../mission/snapshot.ts';
import { pilotOf } from '../../mission/voices.ts';
import { Side } from '../../world/types.ts';
import { stemOf } from '../original/usage.ts';
import type { Piece, Subject } from './types.ts';

const AT_ONCE = 1;

/** Speech, faces and music. */
export const RADIO: Subject = {
  commands: {
    PlaySpeech: {
      does: 'Plays a line with no face, and cuts off the one that is playing.',
      run: (mission, line) => sayAtOnce(mission, line, { faceless: true }),
    },
    WaitForSpeech: {
      does: 'Waits until the line is over.',
      run: (mission) => (listeners(mission).some(({ radio }) => lineUnderWay(radio)) ? 'wait' : undefined),
    },
    PlayCommsMovie: {
      does: "Plays a line with one of the faces' films, under one of the install's strings.",
      run: (mission, film, line, nameString) => sayAtOnce(mission, line, { film: stemOf(film), nameString }),
    },
    WaitForMovie: {
      does: 'Waits until a line that has a face is over.',
      run: (mission) => (listeners(mission).some(showsFace) ? 'wait' : undefined),
    },
    CommsFromShip: {
      does: "A ship's pilot says a line: talking (0), laughing (1), as any of the squadron (2) or dying (3).",
      run: (mission, ship, expression, line) => shipSays(mission, ship, line, { expression }),
    },
    CommsFromPilot: {
      does: 'The same from a pilot by number, who needs no ship.',
      run: (mission, pilot, expression, line) => pilotSays(mission, line, { pilot, expression }),
    },
    CommsFromShipOnce: {
      does: 'As `CommsFromShip`, but the face plays once and gives way to static.',
      run: (mission, ship, expression, line) => shipSays(mission, ship, line, { expression, once: true }),
    },
    CommsFromPilotOnce: {
      does: 'As `CommsFromPilot`, but the face plays once and gives way to static.',
      run: (mission, pilot, expression, line) => pilotSays(mission, line, { pilot, expression, once: true }),
    },
    PlayMusic: {
      does: 'Repeats a piece of music: at once for 1, and otherwise once the last has faded out.',
      run({ state }, piece, when) {
        state.music = { piece: stemOf(piece), atOnce: when === AT_ONCE };
      },
    },
    DisableTaunts: {
      does: "Stops or allows the enemy's taunts.",
      run({ state }, disabled) {
        state.silenced.taunts = disabled;
      },
    },
    DisableGenericComms: {
      does: 'Stops or allows what pilots say unasked. The calls to jump and to eject still come.',
      run({ state }, disabled) {
        state.silenced.remarks = disabled;
      },
    },
    PlayFostersLastStand: { missing: 'It is a Bink film, which the game cannot play.' },
  },
  conditions: {
    PlayerWantsBackup: { does: 'A player has asked for backup while variable 3 is set. It comes once.' },
  },
};

type Speaker = Omit<SpokenLine, 'line'>;

function showsFace({ radio }: MissionSeat): boolean {
  const line = lineUnderWay(radio);
  return line !== null && !line.faceless;
}

/** A sortie's own line keeps its speaker and its words. */
function sayAtOnce(mission: Mission, file: string, speaker: Speaker): void {
  const line = stemOf(file);
  const { lines } = mission.sortie;
  const written = Object.hasOwn(lines, line) ? lines[line] : {};
  for (const seat of listeners(mission)) {
    cutIn(seat.radio, { line, ...speaker, ...written }, mission.tick);
    mission.emit({ event: 'radio', line, seat: seat.number });
  }
}

/** As in the original, the thread goes on a tick later. */
function pilotSays(mission: Mission, file: string, speaker: Speaker): 'yield' {
  sayAtOnce(mission, file, speaker);
  return 'yield';
}

function shipSays(mission: Mission, ship: Piece | null, file: string, manner: Speaker): 'yield' {
  if (!ship || ship.object.status.exploding) return 'yield';
  const { crew, side, slot } = ship.object;
  const hostile = side === Side.hostile;
  const pilot = pilotOf(ship.object);
  const speaker = crew.callsign ? { speaker: crew.callsign } : {};
  return pilotSays(mission, file, {
    ...manner,
    ...speaker,
    pilot,
    object: slot,
    ...(hostile && { hostile }),
  });
}
