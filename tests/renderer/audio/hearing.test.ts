import { describe, expect, it } from 'vitest';
import { SOUNDS } from '../../../assets/tables/sounds.ts';
import { hear } from '../../../renderer/audio/hearing.ts';
import { fromAngles, mat3 } from '../../../sim/math/matrix.ts';
import { vec3 } from '../../../sim/math/vector.ts';

const atOrigin = { position: vec3(), orientation: mat3(), wraps: false };
const door = SOUNDS.DOOROPEN.placing;
const gainAt = (z) => hear(atOrigin, door, vec3(0, 0, z)).gain;

describe('a placed sound', () => {
  it('is at full volume within its least distance, and falls inversely beyond it', () => {
    expect([0, 15_000, 30_000, 60_000].map(gainAt)).toEqual([1, 1, 0.5, 0.25]);
  });

  it('fades to nothing at its greatest distance', () => {
    expect(gainAt(154_000)).toBeGreaterThan(0);
    expect(gainAt(154_000)).toBeLessThan(0.01);
    expect(gainAt(155_000)).toBe(0);
  });

  it('comes from the side on which the camera has it', () => {
    const toTheRight = vec3(20_000, 0, 0);
    const turned = (yaw) => ({ ...atOrigin, orientation: fromAngles(mat3(), 0, yaw, 0) });
    expect(hear(atOrigin, door, toTheRight).pan).toBeGreaterThan(0.8);
    expect(hear(turned(Math.PI / 2), door, toTheRight).pan).toBeCloseTo(0);
    expect(hear(turned(Math.PI), door, toTheRight).pan).toBeLessThan(-0.8);
  });

  it('is loudest inside its inner cone and quietest outside its outer one', () => {
    const offAxis = (degrees) => {
      const angle = (degrees * Math.PI) / 180;
      const facing = vec3(Math.sin(angle), 0, -Math.cos(angle));
      return hear(atOrigin, SOUNDS.EJECT01.placing, vec3(0, 0, 1000), facing).gain;
    };
    expect(offAxis(44)).toBe(1);
    expect(offAxis(75)).toBeCloseTo((1 + 100 / 127) / 2);
    expect(offAxis(106)).toBeCloseTo(100 / 127);
  });

  it("crosses the seam where the moon's surface wraps", () => {
    const atEdge = { ...atOrigin, position: vec3(255, 0, 10), wraps: true };
    const heard = hear(atEdge, SOUNDS.BOOM.placing, vec3(2, 0, 10));
    expect(heard.gain).toBe(1);
    expect(heard.pan).toBeGreaterThan(0.8);
  });
});
