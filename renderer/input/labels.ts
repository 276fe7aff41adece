import type { Binding } from '../../electron/protocol.ts';
import { ANY_GAMEPAD, ANY_STICK } from './devices.ts';
import { FIRST_HAT_BUTTON, HAT_WAYS } from './hat.ts';

declare global {
  interface Navigator {
    /** Chromium's Keyboard Map and Keyboard Lock, which TypeScript's own declarations lack. */
    keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>>; lock(): Promise<void> };
  }
}

const KEY_NAMES: Record<string, string> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Equal: '=',
  Minus: '-',
  Period: '.',
  Comma: ',',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  Slash: '/',
  Semicolon: ';',
  Quote: "'",
  Backquote: '`',
};
const MODIFIER_NAMES = { shift: 'Shift+', control: 'Ctrl+', alt: 'Alt+' };
const MOUSE_NAMES = ['Left click', 'Middle click', 'Right click'];
const PAD_BUTTON_NAMES = 'A B X Y LB RB LT RT Back Start L3 R3 up down left right'.split(' ');
const PAD_AXIS_NAMES = ['left stick ↔', 'left stick ↕', 'right stick ↔', 'right stick ↕'];

let layout: ReadonlyMap<string, string> = new Map();

/** Learns what the keyboard prints on each key, so that the W key of an AZERTY one reads Z. */
export async function readKeyboardLayout(): Promise<void> {
  layout = (await navigator.keyboard?.getLayoutMap().catch(() => null)) ?? layout;
}

function keyName(code: string): string {
  return (
    layout.get(code)?.toUpperCase() ??
    KEY_NAMES[code] ??
    code.replace(/^(Key|Digit)/, '').replace(/(?<=[a-z])(?=[A-Z\d])/g, ' ')
  );
}

/** A controller's name without the vendor's and product's numbers that browsers add. */
export function deviceLabel(name: string): string {
  if (name === ANY_GAMEPAD) return 'Pad';
  return name === ANY_STICK ? 'Stick' : name.replace(/\s*\(.*\)/, '');
}

export function bindingLabel(binding: Binding): string {
  if (binding.kind === 'key')
    return (binding.modifier ? MODIFIER_NAMES[binding.modifier] : '') + keyName(binding.code);
  if (binding.kind === 'mouse') return MOUSE_NAMES[binding.button] ?? `Mouse ${binding.button + 1}`;
  const hatWay = binding.kind === 'button' ? HAT_WAYS[binding.button - FIRST_HAT_BUTTON] : undefined;
  if (hatWay) return `${deviceLabel(binding.device)} hat ${hatWay}`;
  const standard = binding.device === ANY_GAMEPAD;
  const part =
    binding.kind === 'button'
      ? (standard && PAD_BUTTON_NAMES[binding.button]) || `button ${binding.button + 1}`
      : (standard && PAD_AXIS_NAMES[binding.axis]) || `axis ${binding.axis + 1}`;
  return `${deviceLabel(binding.device)} ${part}`;
}
