import type { Subject } from './types.ts';

/** What the player's display shows. */
export const DISPLAY: Subject = {
  commands: {
    DisplaySubTitle: { missing: 'Not built yet.' },
    SetPlayerTarget: { missing: 'Not built yet.' },
    SetPrimaryTarget: { missing: 'Not built yet.' },
    MatchSpeed: { missing: 'Not built yet.' },
    SetNavPoint: {
      does: "Points the way to a marker or a ship on these players' displays, or to nothing.",
      run({ seats }, ships, point) {
        for (const {
          object: { crew },
        } of ships) {
          if (crew.seat !== null)
            seats[crew.seat].waypoint = point && { label: 'Nav point', at: point.object.id };
        }
      },
    },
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
