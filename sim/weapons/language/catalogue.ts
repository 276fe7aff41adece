import { HIT_TYPES, MAX_ACTION_POINTS } from '../types.ts';
import { fail, lookUp, type Place, unknownName } from './diagnostics.ts';
import { spell, type Token } from './lexer.ts';
import type { Block, BlockKind } from './parser.ts';
import { readAnimation, readSound } from './presentation.ts';
import {
  type Animation,
  type Attribute,
  type Definition,
  ENGINE_EVENTS,
  eventType,
  type ObjectType,
  type WeaponSound,
} from './program.ts';
import { byId, flag, idOf, optional, required, whole, wholeNumber } from './properties.ts';

const DEFAULT_BIT_COUNT = 8;
const MAX_BIT_COUNT = 30;
const MAX_BASES = 32;

/** What a reference such as `$game.item.x.attribute.y` walks through. */
type Scope = ReadonlyMap<string, Scope | Definition>;

function mapValues<A, B>(map: ReadonlyMap<string, A>, convert: (value: A) => B): Map<string, B> {
  return new Map([...map].map(([id, value]) => [id, convert(value)]));
}

function membersOf(node: Scope | Definition): Scope | undefined {
  if (!('is' in node)) return node;
  if (!('attributes' in node)) return undefined;
  return new Map<string, Scope>([
    ['attribute', node.attributes],
    ['event', node.events],
  ]);
}

function readAttribute(block: Block, known: ReadonlyMap<string, Attribute>): Attribute {
  const inherited = known.get(idOf(block));
  const bitCount = whole(block, 'BitCount', 1, MAX_BIT_COUNT) ?? inherited?.bitCount ?? DEFAULT_BIT_COUNT;
  const given = optional(block, 'Value', 'number');
  const value = given ? wholeNumber(given) : (inherited?.value ?? 0);
  const highest = (1 << bitCount) - 1;
  if (value < 0 || value > highest) {
    fail((given ?? block).place, `${value} does not fit ${bitCount} bits, which hold 0 to ${highest}`);
  }
  return { is: 'attribute', id: idOf(block), index: inherited?.index ?? known.size, bitCount, value };
}

/** Everything that the scripts define, by name. Handlers are compiled afterwards, against this. */
export class Definitions {
  readonly macros: ReadonlyMap<string, Block>;
  readonly constants = new Map<string, number>(HIT_TYPES.map((type, index) => [`hit_${type}`, index]));
  readonly items: ReadonlyMap<string, ObjectType>;
  readonly effects: ReadonlyMap<string, ObjectType>;
  /** Every item and effect, each after its base. */
  readonly types = new Map<Block, { type: ObjectType; base?: ObjectType }>();
  private readonly root: Scope;

  constructor(private readonly files: readonly Block[][]) {
    this.macros = this.latest('Macro');
    for (const [id, block] of this.latest('Constant')) {
      this.constants.set(id, wholeNumber(required(block, 'Value', 'number')));
    }
    const events = mapValues(this.latest('Event'), (block) => eventType(idOf(block)));
    for (const event of Object.values(ENGINE_EVENTS)) events.set(event.id, event);
    const animations = (kind: BlockKind): Map<string, Animation> =>
      mapValues(this.latest(kind), readAnimation);
    const sounds = (set: Block): Map<string, Map<string, WeaponSound>> =>
      new Map([['sound', mapValues(byId(set.children, 'Sound'), readSound)]]);
    this.items = this.objectTypes('Item');
    this.effects = this.objectTypes('Effect');
    const game = new Map<string, Scope>([
      ['item', this.items],
      ['effect', this.effects],
      ['event', events],
      ['anim', animations('Anim')],
      ['animset', animations('AnimSet')],
      ['soundset', mapValues(this.latest('SoundSet'), sounds)],
    ]);
    this.root = new Map([['game', game]]);
  }

  resolve(reference: Token): Definition {
    let node: Scope | Definition = this.root;
    const names = reference.text.split('.');
    for (const [depth, name] of names.entries()) {
      const place = placeOfName(reference, depth);
      const members: Scope = membersOf(node) ?? fail(place, `"${names[depth - 1]}" has no members`);
      // Names alternate between a kind and an ID: game, item, ID, attribute, ID.
      node = lookUp(members, name, depth > 0 && depth % 2 === 0 ? names[depth - 1] : 'name', place);
    }
    return 'is' in node ? node : fail(reference.place, `${spell(reference)} is not a whole reference`);
  }

  /** A later file's definition replaces an earlier one's. */
  private latest(kind: BlockKind): Map<string, Block> {
    return new Map(this.files.flatMap((blocks) => [...byId(blocks, kind)]));
  }

  private objectTypes(kind: 'Item' | 'Effect'): Map<string, ObjectType> {
    const blocks = this.latest(kind);
    return mapValues(blocks, (block) => this.objectType(block, blocks, []));
  }

  private objectType(block: Block, peers: ReadonlyMap<string, Block>, heirs: Block[]): ObjectType {
    const known = this.types.get(block);
    if (known) return known.type;
    const id = idOf(block);
    if (heirs.includes(block)) fail(block.place, `"${id}" is its own Base`);
    if (heirs.length > MAX_BASES) fail(heirs[0].place, `there are over ${MAX_BASES} bases in a row`);
    const baseBlock = findBase(block, peers);
    const base = baseBlock && this.objectType(baseBlock, peers, [...heirs, block]);

    const attributes = new Map(base?.attributes);
    for (const [name, child] of byId(block.children, 'Attribute')) {
      attributes.set(name, readAttribute(child, attributes));
    }
    const events = new Map(base?.events);
    for (const name of byId(block.children, 'Event').keys()) {
      if (!events.has(name)) events.set(name, eventType(name, `${block.kind}.${id}`));
    }
    const type: ObjectType = {
      is: block.kind === 'Item' ? 'item type' : 'effect type',
      id,
      place: block.place,
      name: optional(block, 'Name', 'string')?.text ?? id.replaceAll('_', ' '),
      isStatic: flag(block, 'Static'),
      cost: whole(block, 'Cost', 0, MAX_ACTION_POINTS) ?? base?.cost ?? 0,
      attributes,
      events,
      handlers: [],
    };
    this.types.set(block, { type, base });
    return type;
  }
}

function findBase(block: Block, peers: ReadonlyMap<string, Block>): Block | undefined {
  const reference = optional(block, 'Base', 'reference');
  if (!reference) return undefined;
  const kind = block.kind.toLowerCase();
  const prefix = `game.${kind}.`;
  if (!reference.text.startsWith(prefix)) fail(reference.place, `this Base must start with $${prefix}`);
  const id = reference.text.slice(prefix.length);
  return peers.get(id) ?? fail(placeOfName(reference, 2), unknownName(kind, id, peers.keys()));
}

/** Where one of a reference's dotted names starts. */
function placeOfName({ place, text, isKey }: Token, depth: number): Place {
  const before = text.split('.').slice(0, depth);
  const sigils = isKey ? 2 : 1;
  return {
    ...place,
    column: before.reduce((column, name) => column + name.length + 1, place.column + sigils),
  };
}
