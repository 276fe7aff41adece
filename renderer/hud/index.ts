import type { Settings } from '../../electron/protocol.ts';
import type { MissionSnapshot } from '../../sim/mission/snapshot.ts';
import { fliesPod } from '../../sim/mission/snapshot.ts';
import { fetchAsset } from '../assets.ts';
import type { LoadedFlight, Presenter } from '../presenter.ts';
import { createCaptions } from './comms/captions.ts';
import { createHint } from './comms/hint.ts';
import { createObjectives } from './comms/objectives.ts';
import { createRadioWindow } from './comms/radio-window.ts';
import { createSceneTitle } from './comms/scene-title.ts';
import type { Instrument, InstrumentMaker } from './instrument.ts';
import { createMouseCursor } from './mouse-cursor.ts';
import { OriginalArt } from './original-art.ts';
import { FONT_FAMILY, Pen } from './pen.ts';
import { createCountdown, createKillFeed } from './players/deathmatch.ts';
import { createPlayerList } from './players/list.ts';
import { createPlayerMarks } from './players/marks.ts';
import { createChances } from './pod/chances.ts';
import { createPrisoners } from './pod/prisoners.ts';
import { createRace } from './pod/race.ts';
import { createPodSystems } from './pod/systems.ts';
import { createScriptMistake } from './script-mistake.ts';
import { createCluster } from './space/cluster.ts';
import { createComponentList } from './space/components.ts';
import { createEscortFrame } from './space/escort-frame.ts';
import { createLights } from './space/lights.ts';
import { createMarkers } from './space/markers.ts';
import { createOwnStatus } from './space/own-status.ts';
import { createRadar } from './space/radar.ts';
import { createStores } from './space/stores.ts';
import { createTargetPanel } from './space/target-panel.ts';
import { createWarnings } from './space/warnings.ts';
import { createWing } from './space/wing.ts';
import { POD_INSTRUMENTS } from './surface/index.ts';
import { createWatching } from './watching.ts';
import { createLoadout } from './weapons/loadout.ts';
import { createWeaponLog } from './weapons/log.ts';
import { createCombatTags } from './weapons/tags.ts';
import { createTilePicker } from './weapons/tile-picker.ts';

/** Instruments are drawn in this order, so a later one lies over an earlier one. */
const OVER_THE_SCENE: InstrumentMaker[] = [createEscortFrame, createMarkers, createPlayerMarks];
const IN_A_SHIP: InstrumentMaker[] = [
  createCluster,
  createOwnStatus,
  createStores,
  createLights,
  createPrisoners,
];
const IN_SPACE: InstrumentMaker[] = [
  createRadar,
  createTargetPanel,
  createComponentList,
  createWing,
  createChances,
  createPodSystems,
  createRace,
  createCountdown,
  createWarnings,
];
const ON_SURFACE: InstrumentMaker[] = [
  createTilePicker,
  createCombatTags,
  ...POD_INSTRUMENTS,
  createLoadout,
  createWeaponLog,
];
const IN_EITHER: InstrumentMaker[] = [createObjectives, createHint, createScriptMistake, createMouseCursor];
const OF_PLAYERS: InstrumentMaker[] = [createPlayerList, createKillFeed];
const EVEN_IN_CUTAWAYS: InstrumentMaker[] = [
  createSceneTitle,
  createRadioWindow,
  createCaptions,
  createWatching,
];

type Shown = (mission: MissionSnapshot) => boolean;

const isInSpace: Shown = ({ stage, view }) => stage === 'space' && !view.locked;

const GROUPS: [InstrumentMaker[], Shown][] = [
  [OVER_THE_SCENE, isInSpace],
  [IN_A_SHIP, (mission) => isInSpace(mission) && !fliesPod(mission)],
  [IN_SPACE, isInSpace],
  [ON_SURFACE, ({ stage, view }) => stage === 'surface' && !view.locked],
  [IN_EITHER, ({ view }) => !view.locked],
  [OF_PLAYERS, ({ view, deathmatch }) => !view.locked || deathmatch !== undefined],
  [EVEN_IN_CUTAWAYS, () => true],
];

function fitOut(flight: LoadedFlight): { instrument: Instrument; shown: Shown }[] {
  return GROUPS.flatMap(([makers, shown]) => makers.map((make) => ({ instrument: make(flight), shown })));
}

/** The head-up display, on a transparent canvas that lies over the scene. */
export function createHud(canvas: HTMLCanvasElement, settings: Settings): Presenter {
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This window cannot draw the display.');
  const pen = new Pen(context, settings);
  let flight: LoadedFlight | null = null;
  let fitted: ReturnType<typeof fitOut> = [];

  return {
    async load(loaded, progress) {
      await Promise.all([500, 700].map((weight) => document.fonts.load(`${weight} 1em ${FONT_FAMILY}`)));
      pen.installedArt = loaded.catalogue.hasDisplayArt ? new OriginalArt(await fetchAsset('display')) : null;
      flight = loaded;
      fitted = fitOut(flight);
      progress(1);
    },
    present(event, frame) {
      for (const { instrument } of fitted) instrument.present?.(event, frame);
    },
    draw(frame) {
      fitToWindow(canvas);
      pen.begin();
      for (const { instrument, shown } of fitted)
        if (shown(frame.current.mission)) instrument.draw(pen, frame);
    },
    reset() {
      if (flight) fitted = fitOut(flight);
    },
    control(control) {
      for (const { instrument } of fitted) instrument.control?.(control);
    },
    applySettings(changed) {
      pen.settings = changed;
    },
    unload() {
      flight = null;
      fitted = [];
      // Chromium sometimes drops a clear that no drawing follows, so the canvas gives up its pixels.
      canvas.width = 0;
    },
  };
}

/** One canvas pixel to each of the screen's keeps lines and text sharp. */
function fitToWindow(canvas: HTMLCanvasElement): void {
  const width = Math.max(1, Math.round(canvas.clientWidth * devicePixelRatio));
  const height = Math.max(1, Math.round(canvas.clientHeight * devicePixelRatio));
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
}
