import { copyTile } from '../../math/tiles/geometry.ts';
import type { Tile } from '../../math/tiles/types.ts';
import type { ArgumentName, ReadableField, WritableField } from '../language/fields.ts';
import type { Opcode } from '../language/opcodes.ts';
import { type Arena, isWall } from './arena.ts';
import { typeOf } from './instance.ts';
import type { ScriptRun } from './run.ts';
import type { Instance } from './state.ts';
import {
  expectKind,
  type Occurrence,
  positionAt,
  type Value,
  type ValueKind,
  type ValueOf,
  valueKindOf,
  WeaponFault,
} from './values.ts';

const MAX_STACK_DEPTH = 256;

/** The named arguments of one operation. */
export class OperationArguments {
  readonly attributes = new Map<string, number>();
  readonly fields = new Map<ArgumentName, Value>();

  constructor(private readonly opcode: Opcode) {}

  optional<K extends ValueKind>(name: ArgumentName, ...kinds: K[]): ValueOf<K> | undefined {
    const value = this.fields.get(name);
    return value === undefined ? undefined : expectKind(value, kinds, `!${name}`);
  }

  required<K extends ValueKind>(name: ArgumentName, ...kinds: K[]): ValueOf<K> {
    const value = this.optional(name, ...kinds);
    if (value === undefined) throw new WeaponFault(`${this.opcode} needs the argument !${name}`);
    return value;
  }

  tile(name: ArgumentName): Tile | undefined {
    return this.optional(name, 'position')?.tile;
  }
}

/** One run of one handler: its stack, and whose fields and attributes it sees. */
export class HandlerRun {
  opcode: Opcode = 'Exit';
  private readonly stack: Value[] = [];
  private selected: Value;
  private mapTile: Tile;

  constructor(
    readonly arena: Arena,
    readonly run: ScriptRun,
    readonly owner: Instance,
    readonly occurrence: Occurrence,
  ) {
    this.selected = owner;
    this.mapTile = occurrence.position;
  }

  push(...values: Value[]): void {
    if (this.stack.push(...values) > MAX_STACK_DEPTH) {
      throw new WeaponFault(`stack overflow: it holds at most ${MAX_STACK_DEPTH} values`);
    }
  }

  popAny(): Value {
    const value = this.stack.pop();
    if (value === undefined) throw new WeaponFault(`${this.opcode} found the stack empty`);
    return value;
  }

  pop<K extends ValueKind>(...kinds: K[]): ValueOf<K> {
    return expectKind(this.popAny(), kinds, this.opcode);
  }

  /** Takes every argument that was pushed, whatever the count says: the compiler has warned of that. */
  popArguments(family: string): OperationArguments {
    const found = new OperationArguments(this.opcode);
    this.pop('number');
    while (valueKindOf(this.stack.at(-1) ?? 0) === 'key') {
      const key = this.pop('key');
      const fits = key.isAttribute ? family === 'Effect' : key.name.startsWith(`${family}:`);
      if (!fits) throw new WeaponFault(`${this.opcode} does not take the argument ${key.name}`);
      const value = this.popAny();
      if (key.isAttribute) found.attributes.set(key.name, expectKind(value, ['number'], key.name));
      else found.fields.set(key.name, value);
    }
    return found;
  }

  /** The selected object if it has the attribute, and otherwise the handler's owner. */
  holderOf(attribute: string): Instance {
    const holder = this.objects().find((object) =>
      typeOf(this.run.program, object).attributes.has(attribute),
    );
    if (holder) return holder;
    throw new WeaponFault(
      `neither the selected object nor ${this.owner.type} has an attribute "${attribute}"`,
    );
  }

  read(field: ReadableField): Value {
    const { occurrence, mapTile } = this;
    const { actor } = this.run;
    switch (field) {
      case 'selected':
        return this.selected;
      case 'owner':
        return this.owner;
      case 'Event':
        return occurrence;
      case 'Event:Object':
        return occurrence.object;
      case 'Event:Target':
        return occurrence.target;
      case 'Event:Actor':
        return actor;
      case 'Event:Position':
        return positionAt(occurrence.position);
      case 'Player:Position':
        return positionAt(actor.tile);
      case 'Player:Facing':
        return actor.facing;
      case 'Effect:Position':
        return positionAt(this.effect().position);
      case 'Effect:TargetPosition':
        return positionAt(this.effect().targetPosition);
      case 'Map':
        return positionAt(mapTile);
      case 'Map:Occupant':
        return this.arena.isOccupied(mapTile) ? { is: 'occupant', tile: mapTile } : 0;
      case 'Map:Solid':
        return Number(isWall(this.arena, mapTile));
    }
  }

  write(field: WritableField): void {
    if (field === 'selected') this.selected = this.popAny();
    else if (field === 'Map') this.mapTile = this.pop('position').tile;
    else if (field === 'Effect:Position') this.effect().position = copyTile(this.pop('position').tile);
    else this.effect().targetPosition = copyTile(this.pop('position').tile);
  }

  private effect(): Instance {
    const effect = this.objects().find(({ isEffect }) => isEffect);
    if (!effect) throw new WeaponFault('an !Effect field needs an effect to be selected');
    return effect;
  }

  private objects(): Instance[] {
    const { selected, owner } = this;
    return typeof selected === 'object' && selected.is === 'object' ? [selected, owner] : [owner];
  }
}
