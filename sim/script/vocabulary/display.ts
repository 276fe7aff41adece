import type { Subject } from './types.ts';

/** What the player's display shows. */
export const DISPLAY: Subject = {
  commands: {
    DisplaySubTitle: { missing: 'Not built yet.' },
    SetPlayerTarget: { missing: 'Not built yet.' },
    SetPrimaryTarget: { missing: 'Not built yet.' },
    MatchSpeed: { missing: 'Not built yet.' },
    SetNavPoint: { missing: 'Not built yet.' },
    SetEscortPoint: { missing: 'Not built yet.' },
    SetObjective: { missing: 'Not built yet.' },
    OpenInstrument: { missing: 'Not built yet.' },
    CloseInstrument: { missing: 'Not built yet.' },
    SetFlybackMarker: { missing: 'Not built yet.' },
    ResetFlybackMarker: { missing: 'Not built yet.' },
    WaitForKey: { missing: 'Not built yet.' },
    Scanner: { missing: 'Not built yet.' },
    ShowHudIcon: { missing: 'Not built yet.' },
  },
};
