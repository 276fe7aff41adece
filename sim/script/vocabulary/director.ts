import { TICKS_PER_SECOND } from '../../math/time.ts';
import {
  dropShots,
  filmMissile,
  filmShip,
  isShowingShots,
  stackShot,
  stopFilming,
} from '../../mission/director.ts';
import type { Shot } from '../../mission/director-state.ts';
import type { Arguments, Subject } from './types.ts';

/** The director's camera. */
export const DIRECTOR: Subject = {
  commands: {
    StartDirectorCam: {
      does: 'Drops the shots that wait and begins one: along a path or at a ship, watching another, for so many seconds.',
      run(mission, ...args) {
        dropShots(mission);
        stackShot(mission, shotOf(...args));
      },
    },
    StackDirectorCam: {
      does: 'Adds a shot after those that wait, up to ten.',
      run: (mission, ...args) => stackShot(mission, shotOf(...args)),
    },
    StopDirectorCam: {
      does: 'Gives the pilots their own views back. The shots that wait stay, and show no more.',
      run: stopFilming,
    },
    WaitForDirectorCam: {
      does: 'Waits while a shot is shown.',
      run: (mission) => (isShowingShots(mission) ? 'wait' : undefined),
    },
    StartMissileCam: {
      does: "Follows the ship's next missile in flight to its end.",
      run(mission, ship) {
        if (ship) filmMissile(mission, ship.object);
        return 'yield' as const;
      },
    },
    StartChaseCam: {
      does: 'Follows a ship from behind, or with none gives the pilots their own views back.',
      run(mission, ship) {
        if (ship) filmShip(mission, ship.object);
        else stopFilming(mission);
        return 'yield' as const;
      },
    },
  },
  conditions: {
    CameraReached: { does: "The director's camera has come to a curve's end, or to a point that marks it." },
  },
};

function shotOf(...[where, watched, seconds, carrier, held]: Arguments<'StackDirectorCam'>): Shot {
  return {
    path: where && 'legs' in where ? structuredClone(where) : null,
    stand: where && 'object' in where ? where.object.id : null,
    watched: watched?.object.id ?? null,
    ticks: seconds * TICKS_PER_SECOND,
    carrier: carrier?.object.id ?? null,
    held: held.map(({ object }) => object.id),
    passed: 0,
  };
}
