import { findInFolder, readLimited } from '../../assets/library/disk.ts';
import type { Binding } from '../settings.ts';

/** The original's own is a few kilobytes. */
const INI_LIMIT_BYTES = 1024 * 1024;

const letters = (row: string): string[] => [...row].map((letter) => `Key${letter}`);
const words = (list: string): string[] => list.split(' ');

/** DirectInput's scan codes, in runs: each run's first code, then the browser's names for its keys. */
const SCAN_CODE_RUNS: [first: number, keys: string[]][] = [
  [0x02, [...[...'1234567890'].map((digit) => `Digit${digit}`), ...words('Minus Equal Backspace Tab')]],
  [0x10, [...letters('QWERTYUIOP'), ...words('BracketLeft BracketRight Enter ControlLeft')]],
  [0x1e, [...letters('ASDFGHJKL'), ...words('Semicolon Quote Backquote ShiftLeft Backslash')]],
  [0x2c, [...letters('ZXCVBNM'), ...words('Comma Period Slash ShiftRight NumpadMultiply AltLeft Space')]],
  [0x3a, words('CapsLock F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 NumLock ScrollLock')],
  [0x47, words('7 8 9 Subtract 4 5 6 Add 1 2 3 0 Decimal').map((key) => `Numpad${key}`)],
  [0x56, words('IntlBackslash F11 F12')],
  [0x9c, words('NumpadEnter ControlRight')],
  [0xb5, ['NumpadDivide']],
  [0xb8, ['AltRight']],
  [0xc7, words('Home ArrowUp PageUp')],
  [0xcb, ['ArrowLeft']],
  [0xcd, ['ArrowRight']],
  [0xcf, words('End ArrowDown PageDown Insert Delete')],
];

const KEY_BY_SCAN_CODE = new Map(
  SCAN_CODE_RUNS.flatMap(([first, keys]) => keys.map((key, index) => [first + index, key] as const)),
);

const MODIFIERS = { SHIFT: 'shift', CONTROL: 'control', ALT: 'alt' } as const;
/** Windows drops the quotes round a value, so the original takes those too. */
const KEY_LINE = /^([^=;]+?)\s*=\s*["']?(?:(SHIFT|CONTROL|ALT)\s+)?(\d+)["']?$/;

/** The keys in `starlancer.ini`, by the original's names for its controls. A stick's buttons are left out. */
export function parseOriginalKeys(ini: string): Record<string, Binding> {
  const keys = new Map<string, Binding>();
  let section = '';
  for (const line of ini
    .toUpperCase()
    .split(/[\r\n]/)
    .map((raw) => raw.trim())) {
    if (line.startsWith('[')) section = line;
    const [, name, modifier, scanCode] = (section === '[KEYCONFIG]' && KEY_LINE.exec(line)) || [];
    const code = KEY_BY_SCAN_CODE.get(Number(scanCode));
    if (code)
      keys.set(name, {
        kind: 'key',
        code,
        ...(modifier && { modifier: MODIFIERS[modifier as keyof typeof MODIFIERS] }),
      });
  }
  return Object.fromEntries(keys);
}

export function readOriginalKeys(gameDir: string | undefined): Record<string, Binding> {
  const file = gameDir && findInFolder(gameDir, 'starlancer.ini');
  // The original writes it in the computer's code page. Only its ASCII matters here, so the rest is not refused.
  return file ? parseOriginalKeys(new TextDecoder().decode(readLimited(file, INI_LIMIT_BYTES))) : {};
}
