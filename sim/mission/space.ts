import type { Controls } from '../controls.ts';
import { wasPressed } from '../controls.ts';
import { DataError } from '../data-error.ts';
import type { Hasher } from '../math/hash.ts';
import { lookAlong, mat3 } from '../math/matrix.ts';
import { fromTriple } from '../math/vector.ts';
import type { GameSetup } from '../types.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { Side } from '../world/types.ts';
import { World, type WorldRules } from '../world/world.ts';
import { Ejection } from './ejection.ts';
import { Flights } from './flights.ts';
import { Melee } from './melee.ts';
import type { Mission } from './mission.ts';
import { PICKUPS } from './pickup.ts';
import { Remarks } from './remarks.ts';
import { countShips } from './schema/references.ts';
import type { SpacePlan } from './schema/space.ts';
import { MAX_SHIPS } from './schema/values.ts';
import { Script } from './script.ts';
import { View } from './types.ts';

/** The part of a sortie that is flown in space: a world, and the mission's hand in it. */
export class Space {
  readonly world: World;
  readonly player: SpaceObject;
  readonly ejection: Ejection;
  readonly flights: Flights;
  private readonly script: Script;
  private readonly remarks: Remarks;
  private readonly melee: Melee | undefined;

  constructor(
    readonly setup: GameSetup,
    readonly plan: SpacePlan,
    readonly mission: Mission,
    readonly controls: Controls,
  ) {
    const ships = countShips(plan, plan.melee && (setup.ships ?? plan.melee.ships));
    if (ships > MAX_SHIPS) {
      throw new DataError(setup.sortie.name, `a sortie holds at most ${MAX_SHIPS} ships, not ${ships}`);
    }
    const { data, difficulty } = setup;
    const { random, emit } = mission;
    this.world = new World({ data, difficulty, random, emit, controls, rules: this.rules() });
    this.player = this.world.spawn({
      player: true,
      type: setup.ship ?? plan.ships[0],
      side: Side.friendly,
      position: fromTriple(plan.player.at),
      orientation: lookAlong(mat3(), fromTriple(plan.player.facing)),
    });
    this.player.armour.fill(plan.player.armour * this.player.fullArmour);
    this.ejection = new Ejection(mission, this.player, setup.odds ?? plan.odds);
    this.flights = new Flights(this);
    this.flights.createEarly();
    this.melee = plan.melee && new Melee(this, plan.melee);
    this.script = new Script(this);
    this.remarks = new Remarks(this);
  }

  /** Every type that can appear. */
  get shipTypes(): number[] {
    const { flights, melee } = this.plan;
    const cast = [this.player, ...Object.values(flights), ...Object.values(PICKUPS)];
    return [
      ...new Set([...cast.map(({ type }) => type), ...(melee ? [...melee.friendly, ...melee.hostile] : [])]),
    ];
  }

  step(): void {
    const { mission, world, controls, player } = this;
    this.script.tick();
    this.melee?.tick();
    if (wasPressed(controls, 'eject')) this.ejection.eject();
    mission.camera.tick(mission.tick, controls, world.player.target?.slot ?? null);
    const podWasWhole = !player.exploding;
    world.step();
    this.remarks.tick();
    if (mission.camera.view === View.PodShot && podWasWhole) mission.camera.holdTime(mission.tick);
  }

  hashInto(hasher: Hasher): void {
    this.world.hashInto(hasher);
    this.script.hashInto(hasher);
    hasher.numbers(this.ejection.odds);
    for (const { state } of this.mission.objectives.snapshot()) hasher.text(state);
  }

  private rules(): WorldRules {
    return {
      armourGone: (ship, blow) => this.ejection.armourGone(ship, blow),
      destroyed: (ship) => this.melee?.shipDestroyed(ship),
      exploding: (ship, style) => {
        if (ship.isPlayer) this.ejection.playerExploding(style);
        else this.remarks.shipExploding(ship);
      },
    };
  }
}
