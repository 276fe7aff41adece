import type { Subject } from './types.ts';

/** The director's camera. */
export const DIRECTOR: Subject = {
  commands: {
    StartDirectorCam: { missing: 'Not built yet.' },
    StackDirectorCam: { missing: 'Not built yet.' },
    StopDirectorCam: { missing: 'Not built yet.' },
    WaitForDirectorCam: { missing: 'Not built yet.' },
    StartMissileCam: { missing: 'Not built yet.' },
    StartChaseCam: { missing: 'Not built yet.' },
  },
  conditions: {
    CameraReached: { missing: 'Not built yet.' },
  },
};
