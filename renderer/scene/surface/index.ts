import { vec3 } from '../../../sim/math/vector.ts';
import { HIGHEST_LAND } from '../../../sim/surface/landscape.ts';
import type { SurfaceView } from '../surface-view.ts';
import type { SceneTools } from '../tools.ts';
import { WeaponEffects } from '../weapons/effects.ts';
import { presentBlast } from './blasts.ts';
import type { Brushes } from './brushes.ts';
import { PodChaseCamera } from './chase-camera.ts';
import { createClassicHorizon } from './classic-horizon.ts';
import { drawDebris } from './debris.ts';
import { createGroundTextures } from './ground-glsl.ts';
import { horizonDrawer } from './horizon.ts';
import { Marks } from './marks.ts';
import { momentOf } from './moment.ts';
import { PodViews } from './pods.ts';
import { Props } from './props.ts';
import { TILE } from './scale.ts';
import { drawScenery } from './scenery.ts';
import { drawSearchers } from './searchers.ts';
import { Terrain } from './terrain.ts';

/** The pod lifts to here for its pickup, so that the ship that comes for it clears every hill. */
const PICKUP_Y = HIGHEST_LAND - 3;

export async function loadSurfaceView(tools: SceneTools): Promise<SurfaceView> {
  const ground = createGroundTextures(tools);
  const brushes: Brushes = { tools, props: new Props(tools.scope, ground), marks: new Marks(tools.scope) };
  const terrain = new Terrain(tools, ground);
  const drawHorizon = horizonDrawer(tools.scope, ground);
  const classicHorizon = createClassicHorizon(tools.scope);
  const camera = new PodChaseCamera(tools.stage.camera);
  const pods = new PodViews(brushes);
  const weapons = new WeaponEffects(tools);
  return {
    aim(frame) {
      const moment = momentOf(frame);
      if (moment) camera.aim(frame, moment);
    },
    draw(frame) {
      const moment = momentOf(frame);
      if (!moment) return;
      if (tools.stage.quality.original) classicHorizon.push();
      else drawHorizon();
      terrain.draw();
      drawScenery(brushes, moment.current);
      drawSearchers(brushes, moment);
      if (frame.current.space) return;
      drawDebris(brushes, moment);
      weapons.draw(moment, frame.current.tick);
      pods.draw(moment, frame.elapsedTicks);
    },
    pickupSite(frame) {
      const [x, , z] = frame.current.surface?.pod.position ?? [0, 0, 0];
      return vec3(x * TILE, PICKUP_Y * TILE, z * TILE);
    },
    present(event, frame) {
      const moment = momentOf(frame);
      if (moment) presentBlast(tools, event, moment);
      weapons.present(event);
    },
    reset() {
      camera.reset();
      weapons.reset();
    },
  };
}
