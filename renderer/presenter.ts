import type { Catalogue } from '../assets/media/types.ts';
import type { RunInfo, Settings } from '../electron/protocol.ts';
import type { Action, Input } from '../sim/actions.ts';
import type { GameEvent } from '../sim/events.ts';
import type { Mat3 } from '../sim/math/matrix.ts';
import type { Vec3 } from '../sim/math/vector.ts';
import type { Snapshot } from '../sim/types.ts';

/** Controls that change only what is shown, and so never reach the simulation. */
export type DisplayControl = 'radar-range' | 'objectives' | 'map';

export interface LoadedFlight extends RunInfo {
  catalogue: Catalogue;
  /** The opening moment, which holds the sky and the terrain. */
  first: Snapshot;
  /** The player's own key or button for a control, such as "F12 or J". `pitch+` and `pitch-` are an axis's two keys. */
  keyLabel(control: Action | `${Action}${'+' | '-'}` | DisplayControl): string;
  /** Acts for the player, as picking a tile with the pointer does. */
  send(input: Input): void;
}

/** Where the camera stands, in the game's frame (in tiles on the surface). */
export interface Viewpoint {
  position: Vec3;
  orientation: Mat3;
  verticalFovRadians: number;
  /** The player's own ship is heard from within, and its instruments are shown. */
  inCockpit: boolean;
}

/** A camera that the viewer of a recording swings round the player. */
export interface FreeCamera {
  yawRadians: number;
  pitchRadians: number;
  /** 1 is the chase view's distance. */
  zoom: number;
}

export interface Frame {
  previous: Snapshot;
  current: Snapshot;
  /** How far the moment drawn lies from `previous` (0) to `current` (1). */
  blend: number;
  /** The moment drawn, in ticks and their fractions. */
  tick: number;
  /** Ticks since the last frame: none while paused, more while a recording runs fast. */
  elapsedTicks: number;
  /** The scene writes this as it draws, and the presenters after it read it. */
  viewpoint: Viewpoint;
  freeCamera: FreeCamera | null;
  /** How the player has turned the view that is on, rightward and upward, or null if they have not. */
  look: FreeCamera | null;
  /** Mouse flight's stick, from -1 to 1 rightward and downward, or null when it is off. */
  mouseStick: { x: number; y: number } | null;
  /** The free pointer, from 0 to 1 across and down the window. */
  pointer: { x: number; y: number } | null;
  /** The button that the free pointer has pressed since the last frame. */
  click: number | null;
}

/** The scene, the display and the sound: each turns snapshots and events into what the player senses. */
export interface Presenter {
  /** Fetches and compiles all that the flight needs. `progress` goes from 0 to 1. */
  load(flight: LoadedFlight, progress: (share: number) => void): Promise<void>;
  /** Called once for each event, before the first frame whose `current` follows it. */
  present(event: GameEvent, frame: Frame): void;
  draw(frame: Frame): void;
  /** Time has jumped, as in seeking a recording: drop the smoke, sounds and messages under way. */
  reset(): void;
  setPaused?(paused: boolean): void;
  control?(control: DisplayControl): void;
  applySettings(settings: Settings): void;
  /** Frees what `load` made. The presenter may then load another flight. */
  unload(): void;
}
