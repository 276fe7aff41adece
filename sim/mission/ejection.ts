import { setCloak } from '../combat/cloak.ts';
import { Eject } from '../orders/eject.ts';
import { EjectPlayer } from '../orders/eject-player.ts';
import { EjectSpin } from '../orders/eject-spin.ts';
import { explode } from '../orders/explode.ts';
import type { Odds } from '../types.ts';
import type { ExplosionStyle } from '../world/events.ts';
import type { SpaceObject } from '../world/space-object.ts';
import type { EjectRefusal, MissionEvent } from './events.ts';
import type { Mission } from './mission.ts';
import { fateOf } from './odds.ts';
import { PICKUPS, stagePickup } from './pickup.ts';
import { cockpitOf } from './separation.ts';
import { Tractors } from './tractors.ts';
import { type Fate, ShipType, View } from './types.ts';

/** A heavier blow leaves the player no time to eject. */
const HEAVIEST_SURVIVED_BLOW = 1000;
/** A wingman ejects on a roll below this, out of 100. */
const WINGMAN_EJECTS_BELOW = 40;
/** A ship that spins out slower than this, a move, is followed; a faster one is watched going by. */
const FOLLOWED_BELOW_SPEED = 100;

/** Who ejects and when, and what becomes of the player. */
export class Ejection {
  readonly emit: (event: MissionEvent) => void;
  readonly tractors: Tractors;
  /** The ships whose pilots eject whatever their roll. */
  readonly toldToEject = new WeakSet<SpaceObject>();
  /** Whether the player has been warned to eject. */
  warned = false;
  ejectedAt: number | null = null;
  /** The ship that brings the player's fate. Once it is made, nothing else is shown. */
  cutawayShip: SpaceObject | null = null;

  constructor(
    private readonly mission: Mission,
    private readonly player: SpaceObject,
    public odds: Odds,
  ) {
    this.emit = mission.emit;
    this.tractors = new Tractors(mission.emit);
  }

  /** The player has pressed EJECT. */
  eject(): void {
    const { mission, player } = this;
    const reason = this.refusal();
    const cockpit = reason ? undefined : cockpitOf(player);
    if (!cockpit) {
      this.emit({ event: 'eject-refused', reason: reason ?? 'no-cockpit' });
      return;
    }
    // The warning sets this flag, and a ship that has it takes no orders.
    player.ejected = false;
    this.ejectedAt = mission.tick;
    mission.camera.cutTo(View.Eject, player.slot, mission.tick);
    setCloak(player, false);
    player.orders.push(new Eject(player, cockpit, this));
  }

  /** A ship's armour has run out. Returns false if it should simply explode. */
  armourGone(ship: SpaceObject, blow: number): boolean {
    if (ship.isPlayer && this.cutawayShip) {
      explode(ship, { style: 'halt' });
      return true;
    }
    if (ship.ejected) return false;
    return ship.isPlayer ? this.warnPlayer(blow) : this.ejectPilot(ship);
  }

  /** The player's ship, or pod, has begun to explode. */
  playerExploding(style: ExplosionStyle): void {
    const { mission, player } = this;
    if (this.cutawayShip) return;
    mission.outcome ??= player.pod ? 'killed' : 'destroyed';
    const flyingPast = style === 'spin-out' && player.speed >= FOLLOWED_BELOW_SPEED;
    const view = style === 'burst' ? View.WatchBurst : flyingPast ? View.WatchShip : View.Death;
    mission.camera.cutTo(view, player.slot, mission.tick);
  }

  callForHelp(): void {
    this.mission.mooseSays('call');
  }

  /** The pod has waited its time. It falls to the surface if the sortie has one; otherwise the odds decide. */
  endWait(): void {
    const { mission } = this;
    if (mission.sortie.surface) mission.stage = 'surface';
    else this.pickUp(fateOf(this.odds, mission.random.next()));
  }

  pickUp(fate: Fate): void {
    const { mission } = this;
    mission.settleFate(fate);
    this.cutawayShip = stagePickup(this.player, fate, this.tractors);
    mission.camera.cutTo(PICKUPS[fate].view, this.cutawayShip.slot, mission.tick);
  }

  private refusal(): EjectRefusal | null {
    const { player } = this;
    const order = player.orders.current?.name;
    if (this.mission.outcome) return 'mission-over';
    if (player.type === ShipType.kamov) return 'kamov';
    if (player.ejectDisabled) return 'disabled';
    return order === 'player-control' || order === 'eject-player' ? null : 'not-flying';
  }

  private warnPlayer(blow: number): boolean {
    const { player } = this;
    if (blow > HEAVIEST_SURVIVED_BLOW || player.type === ShipType.kamov) return false;
    this.warned = true;
    player.orders.push(new EjectPlayer(player));
    this.mission.mooseSays('warning');
    return true;
  }

  private ejectPilot(ship: SpaceObject): boolean {
    const ejects = this.toldToEject.has(ship) || (ship.wingman && ship.ejectRoll < WINGMAN_EJECTS_BELOW);
    const cockpit = ejects ? cockpitOf(ship) : undefined;
    return cockpit !== undefined && ship.orders.push(new EjectSpin(ship, new Eject(ship, cockpit, this)));
  }
}
