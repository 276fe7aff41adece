import type { GameEvent } from '../../sim/events.ts';
import { lerp } from '../../sim/math/scalar.ts';
import { add, copy, subtract, type Vec3, vec3 } from '../../sim/math/vector.ts';
import type { Frame, LoadedFlight } from '../presenter.ts';
import { type Backdrop, loadBackdrop } from './sky/backdrop.ts';
import { loadSpaceModels } from './space/models.ts';
import { SpaceView } from './space/space-view.ts';
import { loadSurfaceView } from './surface/index.ts';
import { skyFromMoon } from './surface/moon-sky.ts';
import type { SurfaceView } from './surface-view.ts';
import type { SceneTools } from './tools.ts';

/** The downloads' share of the loading bar. The rest is compiling shaders and painting the sky. */
const DOWNLOAD_SHARE = 0.7;

/** One flight: its sky, with space or the surface in front of it, or both during a pickup from the ground. */
export class FlightView {
  /** From space's coordinates to the surface's, for the length of such a pickup. */
  private toSurface: Vec3 | null = null;

  private constructor(
    private readonly tools: SceneTools,
    private readonly backdrop: Backdrop,
    private readonly space: SpaceView | null,
    private readonly surface: SurfaceView | null,
  ) {}

  static async load(
    tools: SceneTools,
    flight: LoadedFlight,
    progress: (share: number) => void,
  ): Promise<FlightView> {
    let [begun, done] = [0, 0];
    const track = <T>(loading: Promise<T>): Promise<T> => {
      begun++;
      return loading.finally(() => progress((DOWNLOAD_SHARE * ++done) / begun));
    };
    const { sky } = flight.first.mission;
    const fromMoon = flight.hasSurface ? skyFromMoon(sky) : undefined;
    const [backdrop, models, surface] = await Promise.all([
      track(loadBackdrop(tools.scope, sky, flight.catalogue.sky, fromMoon)),
      flight.hasSpace ? loadSpaceModels(tools, flight, track) : null,
      flight.hasSurface ? track(loadSurfaceView(tools)) : null,
    ]);
    const stats = flight.catalogue.playerShips.find(({ type }) => type === flight.playerShip)?.stats;
    const view = new FlightView(tools, backdrop, models && new SpaceView(tools, models, stats), surface);
    await tools.stage.warmUp();
    progress(1);
    return view;
  }

  present(event: GameEvent, frame: Frame): void {
    const { space, surface } = frame.current;
    if (space) this.space?.present(event, frame, space);
    if (surface) this.surface?.present(event, frame);
  }

  reset(): void {
    this.tools.particles.clear();
    this.space?.reset();
    this.surface?.reset();
    this.toSurface = null;
  }

  draw(frame: Frame): void {
    const { stage, particles } = this.tools;
    const { camera } = stage;
    const { current, previous, viewpoint } = frame;
    let inCockpit = false;
    if (current.space && this.space) {
      inCockpit = this.space.aim(frame, current.space);
      copy(viewpoint.position, camera.position);
      viewpoint.orientation.set(camera.orientation);
      viewpoint.verticalFovRadians = camera.verticalFovRadians;
      viewpoint.inCockpit = inCockpit;
    } else {
      this.surface?.aim(frame);
    }
    stage.begin(frame.tick);
    if (current.surface && !stage.quality.original) this.backdrop.drawFromMoon();
    else this.backdrop.draw(!inCockpit, current.mission.sky);
    if (current.surface && this.surface) this.drawSurface(frame, this.surface);
    if (current.space) this.space?.draw(frame, current.space, inCockpit);
    particles.draw();
    const { bars } = current.mission.view;
    stage.render(bars > 0 ? lerp(previous.mission.view.bars, bars, frame.blend) : 0);
  }

  /** Instances are written relative to the camera, so moving it for a moment puts the terrain under the pod. */
  private drawSurface(frame: Frame, surface: SurfaceView): void {
    const { position } = this.tools.stage.camera;
    if (!frame.current.space || !this.space) {
      surface.draw(frame);
      return;
    }
    this.toSurface ??= subtract(vec3(), surface.pickupSite(frame), this.space.placer.player.position);
    add(position, position, this.toSurface);
    surface.draw(frame);
    subtract(position, position, this.toSurface);
  }
}
