import type { Subject } from './types.ts';

/** Speech, faces and music. */
export const RADIO: Subject = {
  commands: {
    PlaySpeech: { missing: 'Not built yet.' },
    WaitForSpeech: { missing: 'Not built yet.' },
    PlayCommsMovie: { missing: 'Not built yet.' },
    WaitForMovie: { missing: 'Not built yet.' },
    CommsFromShip: { missing: 'Not built yet.' },
    CommsFromPilot: { missing: 'Not built yet.' },
    CommsFromShipOnce: { missing: 'Not built yet.' },
    CommsFromPilotOnce: { missing: 'Not built yet.' },
    PlayMusic: { missing: 'Not built yet.' },
    DisableTaunts: { missing: 'Not built yet.' },
    DisableGenericComms: { missing: 'Not built yet.' },
    PlayFostersLastStand: { missing: 'It is a Bink film, which the game cannot play.' },
  },
  conditions: {
    PlayerWantsBackup: { does: 'A player has asked for backup while variable 3 is set. It comes once.' },
  },
};
