import { lerp } from '../../../sim/math/scalar.ts';
import { groundDistance } from '../../../sim/surface/types.ts';
import type { Instrument } from '../instrument.ts';
import { projectGround } from './ground.ts';

const SHOWN_WITHIN_TILES = 16;
const UNIT_TAG_HEIGHT_TILES = 1;
const HEALTH_BAR_WIDTH = 30;
const BLOW_TICKS = 90;
const BLOW_RISE_TILES = 1;

/** The health of enemies near an armed pod, and the strength of each blow as it lands. */
export function createCombatTags(): Instrument {
  let blows: { x: number; z: number; strength: number; tick: number }[] = [];
  return {
    present(event) {
      if (event.event !== 'hit') return;
      const [x, z] = event.tile.map((edge) => edge + 0.5);
      // Blows that follow each other on one tile add up, rather than print over each other.
      const earlier = blows.find((blow) => blow.x === x && blow.z === z);
      blows = blows.filter((blow) => blow !== earlier);
      blows.push({ x, z, strength: event.strength + (earlier?.strength ?? 0), tick: event.tick });
    },
    draw(pen, frame) {
      const { surface } = frame.current;
      const { layout, palette } = pen;
      blows = blows.filter(({ tick }) => frame.tick < tick + BLOW_TICKS);
      if (!surface?.armoury?.items.length) return;
      const [podX, , podZ] = surface.pod.position;
      const isNear = (x: number, z: number): boolean =>
        groundDistance(podX, podZ, x, z) <= SHOWN_WITHIN_TILES;
      for (const unit of surface.teams?.units ?? []) {
        if (unit.side !== 'enemy' || !unit.seen || unit.underground || !isNear(unit.x, unit.y)) continue;
        const before = frame.previous.surface?.teams?.units.find(({ id }) => id === unit.id) ?? unit;
        const [x, z] = [lerp(before.x, unit.x, frame.blend), lerp(before.y, unit.y, frame.blend)];
        const at = projectGround(layout, frame.viewpoint, x, z, UNIT_TAG_HEIGHT_TILES);
        if (!at.onScreen) continue;
        pen.box(at.x - HEALTH_BAR_WIDTH / 2 - 1, at.y - 3, HEALTH_BAR_WIDTH + 2, 6, palette.shadow);
        pen.bar(at.x - HEALTH_BAR_WIDTH / 2, at.y, HEALTH_BAR_WIDTH, unit.health, palette.hostile);
      }
      for (const { x, z, strength, tick } of blows) {
        const age = Math.max(0, frame.tick - tick) / BLOW_TICKS;
        const at = projectGround(
          layout,
          frame.viewpoint,
          x,
          z,
          UNIT_TAG_HEIGHT_TILES + 0.3 + age * BLOW_RISE_TILES,
        );
        const style = { align: 'center', size: 16, bold: true, shadow: true, colour: palette.goal } as const;
        if (at.onScreen && isNear(x, z))
          pen.faded(2 - 2 * age, () => pen.text(String(strength), at.x, at.y, style));
      }
    },
  };
}
