import { toTriple } from '../math/vector.ts';
import type { SpaceObject } from '../world/space-object.ts';
import type { World } from '../world/world.ts';

/** An order that has a priority gives way only to a higher one. */
export const Priority = { none: 0, disrupted: 1, ejectPlayer: 97, eject: 98, explode: 99 } as const;

/**
 * What one object is doing. `begin` runs as the order comes to the top of the stack, `tick` from
 * then on, and `end` as it leaves the top, whether finished or covered by another.
 */
export abstract class Order<Stage extends string = string> {
  /** As the trace has it. */
  abstract readonly name: string;
  /** A stage's place in this list is its number in the trace. */
  abstract readonly stages: readonly Stage[];
  readonly priority: number = Priority.none;
  /** Flying orders need run only once a move, which is what makes a large fight affordable. */
  readonly pace: 'tick' | 'move' = 'tick';
  protected readonly world: World;
  private stageNumber = 0;
  private stageBeganAt = 0;

  constructor(protected readonly ship: SpaceObject) {
    this.world = ship.world;
  }

  get stage(): Stage {
    return this.stages[this.stageNumber];
  }

  /** How long the stage has run. */
  protected get stageTicks(): number {
    return this.world.tick - this.stageBeganAt;
  }

  /** For the stack alone. */
  start(): void {
    this.enter(this.firstStage());
    this.begin();
  }

  protected firstStage(): Stage {
    return this.stages[0];
  }

  protected begin(): void {}

  abstract tick(): void;

  end(): void {}

  protected enter(stage: Stage): void {
    this.stageNumber = this.stages.indexOf(stage);
    this.stageBeganAt = this.world.tick;
    this.world.emit({
      event: 'order',
      object: this.ship.slot,
      order: this.name,
      stage: this.stageNumber,
      stageName: stage,
      position: toTriple(this.ship.position),
    });
  }

  /** Ends this order. The one below it begins again. */
  protected finish(): void {
    if (this.ship.orders.current === this) this.ship.orders.pop();
  }
}
