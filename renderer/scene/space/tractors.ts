import { rotate } from '../../../sim/math/matrix.ts';
import { lerp } from '../../../sim/math/scalar.ts';
import { add, set, type Vec3, vec3 } from '../../../sim/math/vector.ts';
import type { TractorSnapshot } from '../../../sim/mission/snapshot.ts';
import type { ReadonlyTriple } from '../../../sim/world/model-types.ts';
import type { Frame } from '../../presenter.ts';
import type { Beams } from '../effects/beams.ts';
import type { Bubbles } from '../effects/bubbles.ts';
import type { Colour } from '../stage/lighting.ts';
import type { SceneTools } from '../tools.ts';
import { type Bodies, createBody } from './bodies.ts';

const GREEN: Colour = [0, 1, 0];
const PALE_GREEN: Colour = [0.2, 1, 0.35];

const ship = createBody();
const pod = createBody();
const from = vec3();
const held = vec3();

function onShip(out: Vec3, point: ReadonlyTriple): Vec3 {
  return add(out, ship.position, rotate(out, ship.orientation, set(out, ...point)));
}

/** Each tractor's two beams, its bubble round the pod and its green light. */
export class TractorBeams {
  constructor(
    private readonly tools: SceneTools,
    private readonly beams: Beams,
    private readonly bubbles: Bubbles,
  ) {}

  draw({ previous, current, blend }: Frame, bodies: Bodies): void {
    const { tractors, cutawayShip } = current.mission;
    for (const tractor of tractors) {
      if (cutawayShip !== null && tractor.ship !== cutawayShip) continue;
      if (!bodies.read(ship, tractor.ship) || !bodies.read(pod, tractor.pod)) continue;
      const before = previous.mission.tractors.find(
        (each) => each.index === tractor.index && each.pod === tractor.pod,
      );
      this.drawOne(before ?? tractor, tractor, blend);
    }
  }

  private drawOne(before: TractorSnapshot, now: TractorSnapshot, blend: number): void {
    const { stage } = this.tools;
    const { original } = stage.quality;
    for (const [index, beam] of now.beams.entries()) {
      const alpha = lerp((before.beams[index] ?? beam).alpha, beam.alpha, blend);
      this.beams.draw(onShip(from, beam.from), beam.heldAt ? onShip(held, beam.heldAt) : pod.position, alpha);
    }
    const { radius, time } = now.bubble;
    const brightness = lerp(before.bubble.brightness, now.bubble.brightness, blend);
    // The waves' clock starts again with each stage.
    const seconds = time < before.bubble.time ? time : lerp(before.bubble.time, time, blend);
    this.bubbles.tractor(pod.position, pod.orientation, radius, brightness, seconds);
    stage.lighting.add(
      pod.position,
      original ? GREEN : PALE_GREEN,
      1,
      lerp(before.lightReach, now.lightReach, blend),
    );
  }
}
