import type { Controls } from '../controls.ts';
import type { Hasher } from '../math/hash.ts';
import { TICKS_PER_SECOND } from '../math/time.ts';
import { atan2, HALF_TURN } from '../math/trig.ts';
import { nearestOpenLand } from './open-land.ts';
import type { DownedSnapshot } from './snapshot.ts';
import type { DownedPlan } from './sortie.ts';
import type { Surface } from './surface.ts';
import type { SurfaceSystem } from './system.ts';
import { PAD_CENTRE, wrappedDelta } from './types.ts';

/** In tiles a frame: a little over the landing speed, so the last of the fall is the pilot's to stop. */
const CHUTE_SINK = 0.14;
const TICKS_PER_PING = 300;

/** The rules that hold only for a pilot who has come down from space, and how the search ends. */
export class Downed implements SurfaceSystem {
  readonly maxTilt: number;
  chute = true;
  beacon = false;
  private nextPing = 0;
  private readonly said = new Set<string>();

  constructor(
    private readonly surface: Surface,
    readonly plan: DownedPlan,
  ) {
    const { pod, map, random } = surface;
    const zone = random.pick(plan.dropZones);
    const [x, y] = nearestOpenLand(map, ...zone) ?? zone;
    pod.place(x + 0.5, y + 0.5, plan.dropHeight);
    pod.heading = atan2(wrappedDelta(x, PAD_CENTRE), wrappedDelta(y, PAD_CENTRE));
    pod.velocity.y = CHUTE_SINK;
    pod.fuel = plan.fuel;
    this.maxTilt = (plan.maxTiltDegrees / 180) * HALF_TURN;
  }

  tick(controls: Controls): void {
    const { pod, clock, outcome } = this.surface;
    if (outcome) return;
    if (clock === 0) this.sayOnce('falling');
    if (controls.pressed('beacon')) this.switchBeacon();
    if (this.beacon && clock >= this.nextPing) this.ping();
    if (pod.grounded && pod.fuel < this.plan.reserve && clock % TICKS_PER_SECOND === 0) {
      pod.fuel = Math.min(pod.fuel + this.plan.stillRate, this.plan.reserve);
    }
  }

  /** The chute holds the first fall, and is cut away once the pod climbs or is down. */
  brakeFall(): void {
    const { velocity } = this.surface.pod;
    if (velocity.y < 0) this.chute = false;
    if (this.chute) velocity.y = Math.min(velocity.y, CHUTE_SINK);
  }

  touchDown(onPad: boolean): void {
    this.chute = false;
    if (onPad) this.found('pad');
    else this.sayOnce('set-down');
  }

  private switchBeacon(): void {
    this.beacon = !this.beacon;
    this.nextPing = this.surface.clock;
    this.surface.emit({ event: 'beacon', lit: this.beacon, tile: this.surface.pod.tile });
    this.sayOnce('beacon');
  }

  private ping(): void {
    const { surface } = this;
    this.nextPing += TICKS_PER_PING;
    surface.sound('BEACON', surface.pod.position);
  }

  private found(by: 'pad' | 'friend' | 'enemy'): void {
    this.surface.emit({ event: 'found', by, tile: this.surface.pod.tile });
    this.surface.outcome = by === 'enemy' ? 'captured' : 'rescued';
  }

  private sayOnce(line: string): void {
    if (this.said.has(line)) return;
    this.said.add(line);
    this.surface.host.say(line);
  }

  snapshot(): DownedSnapshot {
    return { chute: this.chute, beacon: this.beacon, reserve: this.plan.reserve };
  }

  hashInto(hasher: Hasher): void {
    hasher.flag(this.chute).flag(this.beacon).number(this.nextPing);
  }
}
