import type { Controls } from '../../controls.ts';
import { wasPressed } from '../../controls.ts';
import { DataError } from '../../data-error.ts';
import type { Hasher } from '../../math/hash.ts';
import { TICKS_PER_SECOND } from '../../math/time.ts';
import type { ScriptFile } from '../../types.ts';
import { compileScripts, findItem } from '../../weapons/language/compiler.ts';
import type { Program } from '../../weapons/language/program.ts';
import { Machine } from '../../weapons/machine/machine.ts';
import type { Instance } from '../../weapons/machine/values.ts';
import type { SurfaceContext, SurfaceSystem } from '../system.ts';
import type { Teams } from '../teams/teams.ts';
import type { Tile } from '../types.ts';
import { Crates, describeCrate } from './crates.ts';
import { Gunner } from './gunner.ts';
import { Kit } from './kit.ts';
import { MoonArena } from './moon-arena.ts';
import { Picker } from './picker.ts';
import type { ArmourySnapshot } from './snapshot.ts';
import type { ArmouryPlan, Crate } from './sortie.ts';
import { PLAYER, WEAPON_CEILING_TILES } from './types.ts';

const POINTS_PER_TICK = 3.75 / TICKS_PER_SECOND;

/** Scripted items in play: the pod's, the units', and the crates that hold more. */
export class Armoury implements SurfaceSystem {
  readonly kit: Kit;
  readonly crates: Crates;
  reloads: number;
  picker: Picker | null = null;
  private program: Program;
  private unsaidWarnings: readonly string[];
  private readonly arena: MoonArena;
  private readonly machine: Machine;
  private readonly gunners: Gunner[];

  /** @throws DataError if the scripts have a mistake, or lack an item that the sortie names. */
  constructor(
    private readonly context: SurfaceContext,
    plan: ArmouryPlan,
    scripts: readonly ScriptFile[],
    teams: Teams | null,
  ) {
    const program = compileScripts(scripts);
    const arena = new MoonArena(context, teams);
    this.program = program;
    this.unsaidWarnings = program.warnings;
    this.arena = arena;
    this.machine = new Machine(arena);
    this.crates = new Crates(plan, program);
    this.reloads = plan.reloads;
    const pod = {
      id: PLAYER,
      get tile(): Tile {
        return arena.podTile;
      },
      get heading(): number {
        return context.pod.heading;
      },
    };
    this.kit = new Kit(pod, POINTS_PER_TICK);
    for (const id of plan.carried) this.kit.take(findItem(program, id, "the sortie's carried items"));
    this.kit.selected = 0;
    this.gunners =
      teams?.units.flatMap((unit) => {
        const { weapon } = unit.plan;
        return weapon
          ? [new Gunner(unit, findItem(program, weapon, "the sortie's teams"), teams.vision)]
          : [];
      }) ?? [];
  }

  get holdsTime(): boolean {
    return this.picker !== null;
  }

  get shots(): number {
    return this.machine.shots;
  }

  get isHeld(): boolean {
    return this.machine.isHeld(this.kit);
  }

  tick(controls: Controls): void {
    const { kit, machine, context } = this;
    for (const text of this.unsaidWarnings) context.emit({ event: 'script-warning', text });
    this.unsaidWarnings = [];
    if (this.picker) {
      this.aim(this.picker, controls);
      return;
    }
    machine.tick();
    kit.recover();
    for (const gunner of this.gunners) gunner.tick(machine, context.clock);
    const crate = this.crates.open(context.pod);
    if (crate) this.unpack(crate);
    if (context.pod.alive) this.obey(controls);
    else machine.cancel(kit);
    if (machine.isChoosing(kit)) {
      const stance = { id: PLAYER, tile: kit.tile, heading: context.pod.heading };
      this.picker = new Picker(stance, machine.choices(kit), (tile) => this.arena.isHostile(tile));
    }
  }

  /** Scripts with a mistake are turned down, and the old ones stay. */
  reloadScripts(scripts: readonly ScriptFile[]): void {
    try {
      this.program = compileScripts(scripts);
    } catch (error) {
      if (!(error instanceof DataError)) throw error;
      this.context.emit({ event: 'script-error', text: error.message });
      return;
    }
    this.machine.clear();
    this.picker = null;
    for (const { kit } of [this, ...this.gunners]) kit.refit(this.program);
    this.crates.restock(this.program);
    this.unsaidWarnings = this.program.warnings;
    this.context.emit({ event: 'scripts-reloaded' });
  }

  snapshot(): ArmourySnapshot {
    const { items, selected, actionPoints } = this.kit;
    return {
      items: items.map(({ type: { id, name, cost }, attributes, fault }) => ({
        id,
        name,
        cost,
        attributes: Object.fromEntries(attributes),
        jammed: fault !== null,
      })),
      selected,
      actionPoints,
      held: this.isHeld,
      reloads: this.reloads,
      crates: this.crates.closed.map((crate) => describeCrate(crate, this.program)),
      aim: this.picker?.snapshot() ?? null,
    };
  }

  hashInto(hasher: Hasher): void {
    this.machine.hash(hasher.number(this.reloads));
    for (const part of [this.kit, this.crates, this.picker, ...this.gunners.map(({ kit }) => kit)]) {
      part?.hashInto(hasher);
    }
  }

  private aim(picker: Picker, controls: Controls): void {
    picker.steer(controls);
    if (wasPressed(controls, 'cancel-aim')) this.machine.cancel(this.kit);
    else if (!wasPressed(controls, 'use-weapon') || !this.machine.choose(this.kit, picker.cursor)) return;
    this.picker = null;
  }

  private obey(controls: Controls): void {
    const { kit } = this;
    const item = kit.inHand;
    if (!item) return;
    if (wasPressed(controls, 'next-weapon')) kit.selected = (kit.selected + 1) % kit.items.length;
    else if (this.isHeld) return;
    else if (wasPressed(controls, 'use-weapon')) this.use(item);
    else if (wasPressed(controls, 'reload')) this.reload(item);
  }

  private use(item: Instance): void {
    if (this.context.pod.clearance > WEAPON_CEILING_TILES) this.say('Too high to aim');
    else if (!this.kit.canAfford) this.say('Not enough action points');
    else this.machine.use(this.kit, item);
  }

  /** What a reload means is up to the script. One that changes nothing is not spent. */
  private reload(item: Instance): void {
    if (this.reloads === 0) {
      this.say('No reloads left');
      return;
    }
    const before = new Map(item.attributes);
    this.machine.reload(this.kit, item);
    if (this.isHeld || [...item.attributes].some(([id, value]) => value !== before.get(id))) this.reloads--;
  }

  private unpack(crate: Crate): void {
    const { context } = this;
    const { kind, tile, label } = describeCrate(crate, this.program);
    if ('item' in crate) this.kit.take(findItem(this.program, crate.item, "the sortie's crates"));
    else if ('fuel' in crate) context.addFuel(crate.fuel);
    else this.reloads += crate.reloads;
    context.emit({ event: 'crate-opened', kind, tile, ...('item' in crate && { item: crate.item }) });
    context.sound('PICKUP', context.pod.position);
    this.say(`Picked up: ${label}`);
  }

  private say(text: string): void {
    this.context.emit({ event: 'message', text, actor: PLAYER });
  }
}
