import { aimSeatAt } from '../../mission/display.ts';
import type { Mission } from '../../mission/mission.ts';
import { setObjective } from '../../mission/mission.ts';
import type { MissionSeat } from '../../mission/mission-state.ts';
import { defersToPlayers } from '../../mission/players.ts';
import { ICONS } from '../../mission/snapshot.ts';
import { AWAITED_KEYS, isUsed } from './awaited-keys.ts';
import type { Piece, Subject } from './types.ts';

const NO_SUBTITLE = 0x90;
const [HIDDEN, CURRENT] = [0, 2];
const [OFF, FLASHING] = [0, 2];
const OBJECTIVES_WINDOW = 10;
const RADIO_MENU_WINDOWS = [11, 14];
const MOST_FLYBACK_MARKERS = 10;

/** What the player's display shows. */
export const DISPLAY: Subject = {
  commands: {
    DisplaySubTitle: {
      does: `Shows one of the install's strings in the director's view, or none for ${NO_SUBTITLE}.`,
      run({ state }, string) {
        state.display.subtitle = string === NO_SUBTITLE ? null : string;
      },
    },
    SetPlayerTarget: {
      does: "Makes a ship, or its component, a player's target.",
      run(mission, player, target) {
        if (!target) return;
        for (const seat of seatsIn(mission, [player]))
          aimSeatAt(mission, seat, target.object, target.component);
      },
    },
    SetPrimaryTarget: {
      does: 'Names the ship, or the component, that the primary target key picks.',
      run({ state }, target) {
        state.display.primaryTarget = target && { id: target.object.id, component: target.component };
      },
    },
    MatchSpeed: {
      does: "Makes a player's ship match its target's speed, or stop doing so.",
      run(mission, player, on) {
        for (const { levers } of seatsIn(mission, [player])) levers.matchingSpeed = on;
      },
    },
    SetNavPoint: {
      does: "Points the way to a marker or a ship on these players' displays, or to nothing.",
      run(mission, ships, point) {
        for (const seat of seatsIn(mission, ships))
          seat.waypoint = point && { label: 'Nav point', at: point.object.id };
      },
    },
    SetEscortPoint: {
      does: 'Shows these players a frame to fly in, on a marker or a ship, or none.',
      run(mission, ships, point) {
        for (const seat of seatsIn(mission, ships)) seat.escortPoint = point?.object.id ?? null;
      },
    },
    SetObjective: {
      does: 'Hides an objective (0), lists it (1) or makes it the current one (2).',
      run(mission, number, shown) {
        const { display, objectives } = mission.state;
        const name: string | undefined = Object.keys(mission.sortie.space?.objectives ?? {})[number];
        if (name === undefined) return;
        if (shown === HIDDEN) delete objectives[name];
        else if (objectives[name] !== 'open') setObjective(mission, name, 'open');
        else if (shown === CURRENT && display.currentObjective !== name)
          mission.emit({ event: 'objective', objective: name, state: 'open' });
        if (shown === CURRENT) display.currentObjective = name;
        else if (display.currentObjective === name) display.currentObjective = null;
      },
    },
    OpenInstrument: {
      does: "Holds the objectives open (10), or opens the radio's menu (11, 14). The other instruments always show.",
      run: (mission, instrument) => setInstrument(mission, instrument, true),
    },
    CloseInstrument: {
      does: "Leaves the objectives to the player again, or closes the radio's menu.",
      run: (mission, instrument) => setInstrument(mission, instrument, false),
    },
    SetFlybackMarker: {
      does: 'Points a player back to the first of these ships that is farther off than so many units.',
      run({ state }, ships, reach) {
        const ids = ships.slice(0, MOST_FLYBACK_MARKERS).map(({ object }) => object.id);
        state.display.flyback = { ids, reach };
      },
    },
    ResetFlybackMarker: {
      does: 'Drops those markers, and the nav point with them.',
      run({ state, seats }) {
        state.display.flyback.ids = [];
        for (const seat of seats) seat.waypoint = null;
      },
    },
    WaitForKey: {
      does: "Prompts for one of the original's controls, by its number, and waits until a player uses it.",
      lacks:
        "It does not wait for a window's key, nor for a control that the game lacks: the missile camera, smart targeting, joystick roll, synchronised guns, blind fire, shield balancing, the ECM and spectral shields.",
      run(mission, number) {
        const { state, tick } = mission;
        const seats = mission.seats.filter((seat) => !defersToPlayers(mission, seat));
        const control = AWAITED_KEYS[number];
        if (!control || seats.some(({ controls }) => isUsed(controls, control))) return undefined;
        state.display.awaited = { control, askedAt: tick };
        return 'wait';
      },
    },
    Scanner: {
      does: 'Beeps faster as a player nears and faces a ship or a marker, or stops.',
      run({ state }, sought) {
        state.display.scanned = sought?.object.id ?? null;
      },
    },
    ShowHudIcon: {
      does: "Puts one of the display's six icons off (0), on (1) or flashing (2).",
      run({ state: { display } }, number, shown) {
        if (!(number in ICONS)) return;
        if (shown === OFF) delete display.icons[ICONS[number]];
        else display.icons[ICONS[number]] = shown === FLASHING ? 'flashing' : 'on';
      },
    },
  },
};

/** The seats of those that are players' ships. */
function seatsIn({ seats }: Mission, ships: readonly (Piece | null)[]): MissionSeat[] {
  return seats.filter(({ number }) => ships.some((ship) => ship?.object.crew.seat === number));
}

function setInstrument(mission: Mission, instrument: number, open: boolean): void {
  if (instrument === OBJECTIVES_WINDOW) mission.state.display.objectivesHeld = open;
  else if (RADIO_MENU_WINDOWS.includes(instrument)) mission.emit({ event: 'radio-menu', open });
}
