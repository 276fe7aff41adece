import type { Ejection } from '../mission/ejection.ts';
import { separate } from '../mission/separation.ts';
import type { Part } from '../world/parts.ts';
import type { Invulnerability, SpaceObject } from '../world/space-object.ts';
import { Order, Priority } from './order.ts';

const STAGES = ['clearing', 'adrift', 'drifting', 'calling', 'pickup'] as const;
type Stage = (typeof STAGES)[number];

const CLEARING_TICKS = 100;
const DRIFTING_TICKS = 100;
const CALLING_TICKS = 500;

/** The pilot leaves in the cockpit, which becomes a pod. The player's is picked up; any other drifts for good. */
export class Eject extends Order<Stage> {
  readonly name = 'eject';
  readonly stages = STAGES;
  override readonly priority = Priority.eject;
  private keptInvulnerability: Invulnerability = 'none';

  constructor(
    ship: SpaceObject,
    private readonly cockpit: Part,
    private readonly ejection: Ejection,
  ) {
    super(ship);
  }

  protected override begin(): void {
    this.keptInvulnerability = this.ship.invulnerability;
    separate(this.ship, this.cockpit, this.ejection.emit);
    this.world.reportDestroyed(this.ship);
  }

  tick(): void {
    if (this.stage === 'clearing' && this.stageTicks >= CLEARING_TICKS) {
      this.ship.motion = 'brake';
      this.ship.unpowered = false;
      this.ship.invulnerability = this.keptInvulnerability;
      this.enter(this.ship.isPlayer ? 'drifting' : 'adrift');
    } else if (this.stage === 'drifting' && this.stageTicks >= DRIFTING_TICKS) {
      this.enter('calling');
      this.ejection.callForHelp();
    } else if (this.stage === 'calling' && this.stageTicks >= CALLING_TICKS) {
      this.enter('pickup');
      this.ejection.endWait();
    }
  }
}
