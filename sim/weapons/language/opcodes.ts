export interface StackEffect {
  readonly pops: number;
  readonly pushes: number;
  /** Beneath what it pops lie a count and then that many arguments, named or plain. */
  readonly takes?: 'named' | 'plain';
}

const BINARY: StackEffect = { pops: 2, pushes: 1 };
const UNARY: StackEffect = { pops: 1, pushes: 1 };
const SOURCE: StackEffect = { pops: 0, pushes: 1 };
const SINK: StackEffect = { pops: 1, pushes: 0 };
const NEUTRAL: StackEffect = { pops: 0, pushes: 0 };
const operation = (pops: number): StackEffect => ({ pops, pushes: 0, takes: 'named' });

/** Instructions that are written by name, with no operand. */
export const BARE_INSTRUCTIONS = {
  Pop: SINK,
  Dup: { pops: 1, pushes: 2 },
  Swap: { pops: 2, pushes: 2 },
  Add: BINARY,
  Sub: BINARY,
  Mul: BINARY,
  Div: BINARY,
  Mod: BINARY,
  Cmp: BINARY,
  Equal: UNARY,
  Less: UNARY,
  Greater: UNARY,
  Not: UNARY,
  Random: UNARY,
  Facing: BINARY,
  Distance: BINARY,
  Step: BINARY,
  Octants: UNARY,
  FirstOpen: BINARY,
  Exit: NEUTRAL,
  Log: { pops: 0, pushes: 0, takes: 'plain' },
  Emit: operation(1),
  StartEffect: operation(1),
  StartAnim: operation(1),
  StartSound: operation(1),
  SelectTile: operation(2),
  Wait: operation(0),
  Hit: operation(0),
  Area: operation(0),
} as const satisfies Record<string, StackEffect>;

/** `Push` and `Store` compile to one of several opcodes, by what their operand is. */
export const STACK_EFFECTS = {
  ...BARE_INSTRUCTIONS,
  PushConstant: SOURCE,
  PushField: SOURCE,
  PushAttribute: SOURCE,
  StoreField: SINK,
  StoreAttribute: SINK,
  Jump: SINK,
  Goto: NEUTRAL,
} as const satisfies Record<string, StackEffect>;

export type Opcode = keyof typeof STACK_EFFECTS;
export const OPCODES = Object.keys(STACK_EFFECTS) as Opcode[];
