import type { Catalogue } from '../../../assets/media/types.ts';
import { mat3, multiply } from '../../../sim/math/matrix.ts';
import { distance } from '../../../sim/math/vector.ts';
import type { RackTypes } from '../../../sim/world/loadout-types.ts';
import { baseType } from '../../../sim/world/types.ts';
import type { SceneCamera } from '../stage/camera.ts';
import type { Fleet, ShipModel } from './fleet.ts';
import { createPlacement, isPresent, type Placement, pointOnPart } from './placement.ts';

/** A ship with a smaller radius on the screen is drawn bare, so a distant fight costs no draw calls for racks. */
const LEAST_PIXELS = 14;

const hung = createPlacement();
const axes = mat3();

/** Draws what hangs on ships' hardpoints. All of one type share their draw calls, whichever ships carry them. */
export class Racks {
  private readonly models = new Map<number, ShipModel>();

  constructor(
    private readonly fleet: Fleet,
    private readonly missiles: Catalogue['missiles'],
  ) {}

  async load(types: RackTypes): Promise<void> {
    await Promise.all(
      types.map(async (type) => {
        const file = type === null ? undefined : this.missiles[type]?.rackModel;
        if (type !== null && file) this.models.set(type, await this.fleet.load(file));
      }),
    );
  }

  /** Without `types`, each hardpoint holds what the model names. */
  draw(camera: SceneCamera, { meshes }: ShipModel, ship: Placement, types?: RackTypes): void {
    if (meshes.radius < LEAST_PIXELS * camera.pixel * distance(ship.origin, camera.position)) return;
    hung.cloak = ship.cloak;
    for (const [place, hardpoint] of meshes.hardpoints.entries()) {
      const model = this.models.get(baseType((types ? types[place] : hardpoint.missileType) ?? -1));
      if (!model || !isPresent(ship, meshes.parts, hardpoint.part)) continue;
      pointOnPart(hung.origin, ship, hardpoint.part, ...hardpoint.position);
      axes.set(hardpoint.axes);
      multiply(hung.orientation, ship.orientation, axes);
      this.fleet.drawHull(model, hung);
    }
  }
}
