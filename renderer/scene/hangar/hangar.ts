import type { Clip } from '../../../assets/media/mesh-types.ts';
import type { Catalogue, SkyPictures } from '../../../assets/media/types.ts';
import { downOf, fromAngles, noseOf, rightOf } from '../../../sim/math/matrix.ts';
import { approach, clamp } from '../../../sim/math/scalar.ts';
import { TICKS_PER_SECOND } from '../../../sim/math/time.ts';
import { addScaled, dot, fromTriple, set, subtract, vec3 } from '../../../sim/math/vector.ts';
import type { Sky } from '../../../sim/mission/types.ts';
import type { RackTypes } from '../../../sim/world/loadout-types.ts';
import { RACK_TYPES } from '../../../sim/world/loadout-types.ts';
import type { ReadonlyTriple } from '../../../sim/world/model-types.ts';
import type { ShipModel } from '../ships/fleet.ts';
import { HullFlag } from '../ships/hull-shaders.ts';
import { createPlacement, movesBetween } from '../ships/placement.ts';
import { Racks } from '../ships/racks.ts';
import { type Backdrop, loadBackdrop } from '../sky/backdrop.ts';
import { Scope } from '../stage/scope.ts';
import type { Stage } from '../stage/stage.ts';
import { createSceneTools, type SceneTools } from '../tools.ts';
import { poseAt } from './clips.ts';
import type { Exhibit, Framing } from './types.ts';

const SKY: Sky = {
  nebula: 0,
  sun: [0.75, -0.6, 0.3],
  planet: { kind: 'ocean', toward: [-0.68, 0.9, -0.48], degrees: 56 },
};
const PAINTED: SkyPictures = { nebulae: [], sunLayers: [], sunFlares: [] };
const FOV_RADIANS = 0.6;
const FIRST = { yaw: 3.75, pitch: -0.32, radii: 3.1 };
const BELOW = { yaw: 3.55, pitch: 0.62 };
const RADII = { nearest: 1.2, farthest: 8 };
const STEEPEST_PITCH = 1.5;
const IDLE_YAW_PER_TICK = 0.001;
const IDLE_THROTTLE = 0.55;
/** A tiny model is watched from here, and not from inside the near plane. */
const LEAST_RADIUS = 100;

interface Showing {
  tools: SceneTools;
  backdrop: Backdrop;
  model: ShipModel;
  framing: Framing;
  present: boolean[];
  doorsOpen: boolean;
  capsShown: boolean;
  racks: Racks;
  rackTypes: RackTypes;
}

const axis = vec3();

/** Shows one model in front of a sky, drawing by itself until it is closed. */
export class Hangar {
  private readonly skyScope: Scope;
  private readonly loadingSky: Promise<Backdrop>;
  private readonly placement = { ...createPlacement(), throttle: IDLE_THROTTLE };
  private showing: Showing | null = null;
  private latest: SceneTools | null = null;
  private view = { ...FIRST, turnedByHand: false };
  private doors = 0;
  private lastTick = 0;
  private request = 0;

  constructor(private readonly stage: Stage) {
    this.skyScope = new Scope(stage);
    this.loadingSky = loadBackdrop(this.skyScope, SKY, PAINTED);
    const everyFrame = (timeMs: number): void => {
      this.request = requestAnimationFrame(everyFrame);
      this.draw((timeMs * TICKS_PER_SECOND) / 1000);
    };
    this.request = requestAnimationFrame(everyFrame);
  }

  /** The last model stays until this one is ready. Of several calls at once, the last wins. */
  async show(file: string, framing: Framing, missiles: Catalogue['missiles']): Promise<Exhibit> {
    const tools = createSceneTools(this.stage);
    this.latest = tools;
    try {
      const [backdrop, model] = await Promise.all([this.loadingSky, tools.fleet.load(file)]);
      const { parts, levels, clips } = model.meshes;
      const racks = new Racks(tools.fleet, missiles);
      const rackTypes = model.meshes.hardpoints.map(({ missileType }) => missileType);
      await racks.load(framing.fromBelow ? RACK_TYPES : rackTypes);
      const present = parts.map((part) => !part.damagedModel);
      const showing: Showing = {
        tools,
        backdrop,
        model,
        framing,
        present,
        doorsOpen: false,
        capsShown: false,
        racks,
        rackTypes,
      };
      if (this.latest === tools) {
        if (framing.fromBelow !== this.showing?.framing.fromBelow) {
          this.view = framing.fromBelow
            ? { ...FIRST, ...BELOW, turnedByHand: true }
            : { ...FIRST, turnedByHand: false };
        }
        this.showing?.tools.scope.dispose();
        this.showing = showing;
        this.doors = 0;
      }
      const batches = levels[0]?.batches ?? [];
      return {
        parts: parts.map(({ name }, part) => ({ name, shown: present[part] })),
        hasDoors: clips.some(isDoors),
        hasCaps: batches.some(({ pieces }) => pieces.some((value, at) => at % 4 === 2 && value > 0)),
        setPartShown(part, shown) {
          present[part] = shown;
        },
        setDoorsOpen(open) {
          showing.doorsOpen = open;
        },
        setCapsShown(shown) {
          showing.capsShown = shown;
        },
        setRacks(types) {
          showing.rackTypes = types;
        },
        onScreen: (point) => this.onScreen(point),
      };
    } finally {
      if (this.showing?.tools !== tools) tools.scope.dispose();
    }
  }

  /** It turns slowly by itself until this is first called. A zoom above 1 moves away. */
  orbit(yawRadians: number, pitchRadians: number, zoom: number): void {
    const { view } = this;
    view.yaw += yawRadians;
    view.pitch = clamp(view.pitch - pitchRadians, -STEEPEST_PITCH, STEEPEST_PITCH);
    view.radii = clamp(view.radii * zoom, RADII.nearest, RADII.farthest);
    view.turnedByHand = true;
  }

  close(): void {
    cancelAnimationFrame(this.request);
    this.showing?.tools.scope.dispose();
    this.skyScope.dispose();
    this.showing = this.latest = null;
  }

  private onScreen(point: ReadonlyTriple): ReturnType<Exhibit['onScreen']> {
    const { position, orientation, halfWidth, halfHeight } = this.stage.camera;
    const toward = subtract(vec3(), fromTriple(point), position);
    const depth = dot(toward, noseOf(axis, orientation));
    if (depth <= 0) return null;
    return {
      across: (1 + dot(toward, rightOf(axis, orientation)) / (depth * halfWidth)) / 2,
      down: (1 + dot(toward, downOf(axis, orientation)) / (depth * halfHeight)) / 2,
    };
  }

  private draw(tick: number): void {
    const elapsedTicks = Math.min(tick - this.lastTick, TICKS_PER_SECOND);
    this.lastTick = tick;
    if (!this.showing) return;
    const { stage, placement, view } = this;
    const { camera } = stage;
    const { tools, backdrop, model, framing, present, doorsOpen, capsShown, racks, rackTypes } = this.showing;
    const { meshes } = model;
    if (!view.turnedByHand) view.yaw += IDLE_YAW_PER_TICK * elapsedTicks;

    const radius = Math.max(meshes.radius, LEAST_RADIUS);
    const away = (radius * view.radii) / framing.size;
    stage.shadows.focus(set(camera.position, ...meshes.middle), radius * 1.1);
    fromAngles(camera.orientation, view.pitch, view.yaw, 0);
    camera.verticalFovRadians = FOV_RADIANS;
    addScaled(camera.position, camera.position, noseOf(axis, camera.orientation), -away);
    stage.begin(tick);
    addScaled(
      camera.position,
      camera.position,
      rightOf(axis, camera.orientation),
      -framing.across * away * camera.halfWidth,
    );
    addScaled(
      camera.position,
      camera.position,
      downOf(axis, camera.orientation),
      framing.up * away * camera.halfHeight,
    );

    this.doors = approach(
      this.doors,
      Number(doorsOpen),
      elapsedTicks / (meshes.clips.find(isDoors)?.ticks ?? 1),
    );
    const poses = poseAt(meshes, (clip) => (isDoors(clip) ? this.doors : (tick / clip.ticks) % 1));
    placement.moves = movesBetween(meshes.parts, present.map(Number), poses, poses, 0);
    placement.flags = capsShown ? HullFlag.caps : 0;
    backdrop.draw(false);
    tools.fleet.draw(model, placement);
    racks.draw(camera, model, placement, rackTypes);
    stage.render();
  }
}

function isDoors(clip: Clip): boolean {
  return clip.name === 'opendoor';
}
