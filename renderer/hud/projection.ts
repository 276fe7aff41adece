import { unrotate } from '../../sim/math/matrix.ts';
import { subtract, type Vec3, vec3 } from '../../sim/math/vector.ts';
import type { Viewpoint } from '../presenter.ts';
import type { Layout } from './layout.ts';

export interface Projected {
  /** In the layout's units. Meaningless for a point behind the camera. */
  x: number;
  y: number;
  /** How many of those units one unit of the world covers there. */
  scale: number;
  onScreen: boolean;
  /** The way to turn toward it, in radians clockwise from 3 o'clock. It holds behind the camera too. */
  bearing: number;
}

const seen = vec3();

export function project(layout: Layout, viewpoint: Viewpoint, point: Vec3): Projected {
  unrotate(seen, viewpoint.orientation, subtract(seen, point, viewpoint.position));
  const scale = layout.centreY / Math.tan(viewpoint.verticalFovRadians / 2) / seen.z;
  const x = layout.centreX + seen.x * scale;
  const y = layout.centreY + seen.y * scale;
  const onScreen = seen.z > 0 && x >= 0 && x <= layout.width && y >= 0 && y <= layout.height;
  return { x, y, scale, onScreen, bearing: Math.atan2(seen.y, seen.x) };
}
