import { describe, expect, it } from 'vitest';
import { layoutFor } from '../../../renderer/hud/layout.ts';
import { project } from '../../../renderer/hud/projection.ts';
import { blipFor } from '../../../renderer/hud/space/radar.ts';
import { mat3 } from '../../../sim/math/matrix.ts';
import { vec3 } from '../../../sim/math/vector.ts';

describe('the layout', () => {
  it('grows with the height of the screen', () => {
    expect([720, 1080, 1440].map((height) => layoutFor((height * 16) / 9, height, 1).pixelsPerUnit)).toEqual([
      1, 1.5, 2,
    ]);
  });

  it('keeps the panels near the middle of a very wide screen', () => {
    const { left, right, width } = layoutFor(5120, 1440, 1);
    expect((right - left) / width).toBeLessThan(0.6);
    expect(left).toBeCloseTo(width - right);
  });
});

describe('a point in the world', () => {
  const layout = layoutFor(1280, 720, 1);
  const viewpoint = { position: vec3(0, -1e7, 0), orientation: mat3(), verticalFovRadians: Math.PI / 2 };

  it('is at the top of the screen when it is half the field of view above the nose', () => {
    const { x, y } = project(layout, viewpoint, vec3(500, -1e7 - 1000, 1000));
    expect([x, y]).toEqual([expect.closeTo(640 + 180), expect.closeTo(0)]);
  });

  it('is off the screen when behind, with a bearing that turns the short way toward it', () => {
    const behindOnTheRight = project(layout, viewpoint, vec3(100, -1e7, -5000));
    expect(behindOnTheRight).toMatchObject({ onScreen: false, bearing: 0 });
  });
});

describe('the radar', () => {
  it('puts what is ahead up the disc, what is to the right on its right, and what is above on a stalk', () => {
    expect(blipFor(vec3(0, 0, 5000), 90_000).foot).toBeLessThan(0);
    expect(blipFor(vec3(5000, 0, 0), 90_000).x).toBeGreaterThan(0);
    const above = blipFor(vec3(0, -5000, 5000), 90_000);
    expect(above.y).toBeLessThan(above.foot);
  });

  it('holds what is out of range at its rim', () => {
    expect(blipFor(vec3(500_000, 0, 0), 90_000).x).toBeCloseTo(blipFor(vec3(90_000, 0, 0), 90_000).x);
  });
});
