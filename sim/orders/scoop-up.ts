// What the beams, the bubble and the light look like is in renderer/scene/.

import { approachToRest } from '../flight/approach.ts';
import { steerAt } from '../flight/steering.ts';
import { lerp } from '../math/scalar.ts';
import { TICKS_PER_SECOND } from '../math/time.ts';
import { distance, mix, type Vec3 } from '../math/vector.ts';
import { ScoopBay } from '../mission/scoop-bay.ts';
import type { Tractor, Tractors } from '../mission/tractors.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { Order } from './order.ts';

const STAGES = ['claim', 'approach', 'open', 'lock', 'pull', 'stow', 'fade', 'wait', 'aboard'] as const;
type Stage = (typeof STAGES)[number];

const LOCK_TICKS = 100;
const FADE_TICKS = 50;
const WAIT_TICKS = 250;
/** The most that the second beam lags the first, as a share of the lock's time. */
const LONGEST_LAG = 0.2;
/** To a point `out` from the door, at speeds a second that fall over the last `ramp` of the way. */
const PULL = { out: 6300, slowest: 900, fastest: 1800, ramp: 3000, within: 500 };
const STOW = { speed: 900, within: 300 };

/** Fix: a claim lapses with its claimer, or a destroyed Antanov would hold a pod for good. */
export function isClaimed(pod: SpaceObject): boolean {
  return pod.claimedBy?.active === true;
}

/** A nanny ship or the Antanov takes a pod aboard with its tractor. */
export class ScoopUp extends Order<Stage> {
  readonly name = 'scoop-up';
  readonly stages = STAGES;
  private readonly bay = new ScoopBay(this.ship);
  /** Fix: with all five in use it is null, and the pod comes in without beams, bubble or light. */
  private tractor: Tractor | null = null;
  private lag = 0;

  constructor(
    ship: SpaceObject,
    private readonly pod: SpaceObject,
    private readonly tractors: Tractors,
  ) {
    super(ship);
  }

  protected override begin(): void {
    this.tractor = this.tractors.take(this.ship, this.pod);
    this.ship.passesThrough = this.pod;
  }

  tick(): void {
    if (this.pod.gone || this.pod.exploding) {
      this.finish();
      return;
    }
    if (STAGES.indexOf(this.stage) < STAGES.indexOf('pull')) steerAt(this.ship, this.pod.position);
    this[this.stage]();
  }

  private claim(): void {
    if (isClaimed(this.pod)) {
      this.finish();
      return;
    }
    this.pod.claimedBy = this.ship;
    this.pod.passesThrough = this.ship;
    this.enter('approach');
  }

  private approach(): void {
    if (approachToRest(this.ship, this.pod.position)) this.enter('open');
  }

  private open(): void {
    this.ship.idle();
    this.tractor?.makeBeams(this.bay.beamPoints());
    this.bay.openDoors();
    this.lag = this.world.random.fraction() * LONGEST_LAG;
    this.enter('lock');
  }

  private lock(): void {
    this.tractor?.comeOn(this.stageTicks / LOCK_TICKS, this.lag);
    if (this.stageTicks < LOCK_TICKS) return;
    this.ship.idle();
    this.pod.stop();
    this.pod.frozen = true;
    this.enter('pull');
  }

  private pull(): void {
    const goal = this.bay.outFromDoor(PULL.out);
    const share = Math.min(1, distance(this.pod.position, goal) / PULL.ramp);
    if (this.drawPod(goal, lerp(PULL.slowest, PULL.fastest, share)) < PULL.within) this.enter('stow');
  }

  private stow(): void {
    if (this.drawPod(this.bay.outFromDoor(this.bay.stowDistance), STOW.speed) >= STOW.within) return;
    this.bay.closeDoors();
    this.enter('fade');
  }

  private fade(): void {
    this.tractor?.goOut(this.stageTicks / FADE_TICKS);
    if (this.stageTicks >= FADE_TICKS) this.enter('wait');
  }

  private wait(): void {
    this.tractor?.hide();
    if (this.stageTicks >= WAIT_TICKS) this.enter('aboard');
  }

  private aboard(): void {
    this.finish();
    this.world.retire(this.pod);
    this.tractors.reportScooped(this.ship, this.pod);
  }

  override end(): void {
    this.bay.closeDoors();
    this.tractors.free(this.tractor);
    // Fix: the original also clears a claim that is another ship's.
    if (this.pod.claimedBy !== this.ship) return;
    this.pod.claimedBy = null;
    this.pod.frozen = false;
  }

  /** Draws the pod one tick's way toward `goal`, at `speed` a second. Returns how far off it was. */
  private drawPod(goal: Vec3, speed: number): number {
    const { position } = this.pod;
    const range = distance(position, goal);
    mix(position, position, goal, Math.min(1, speed / TICKS_PER_SECOND / range));
    this.tractor?.hold(this.stageTicks / TICKS_PER_SECOND);
    return range;
  }
}
