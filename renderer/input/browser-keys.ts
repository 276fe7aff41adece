// Keeps the game's keys from doing what they would in a browser, such as F5's reload and F12's tools.
// Electron offers its menu only the keys that the page has left alone, so this covers its accelerators too.
import type { Binding } from '../../electron/protocol.ts';
import { isFunctionKey } from '../../electron/types.ts';
import { everyBinding, type Overrides } from './bindings.ts';

/** A menu's buttons, sliders and lists are worked by the browser's own handling of these. */
const MENU_KEY = /^(Enter|NumpadEnter|Space|Home|End|PageUp|PageDown)$/;

export interface KeyContext {
  bindings: Overrides;
  /** From the loading screen to the debriefing. */
  inFlight: boolean;
  inMenu: boolean;
  typing: boolean;
}

type KeyPress = Pick<KeyboardEvent, 'code' | 'ctrlKey' | 'altKey' | 'metaKey'>;

export function isKeptFromBrowser(
  { code, ctrlKey, altKey, metaKey }: KeyPress,
  { bindings, inFlight, inMenu, typing }: KeyContext,
): boolean {
  // Cmd cannot be bound, so Cmd+Q still quits.
  if (metaKey || (typing && !isFunctionKey(code))) return false;
  const chord = ctrlKey ? 'control' : altKey ? 'alt' : undefined;
  if (inMenu && !chord && MENU_KEY.test(code)) return false;
  // In a flight Ctrl+R counts as R, since Ctrl may be a trigger. Outside one it is the browser's.
  return everyBinding(bindings).some(
    (binding) =>
      binding.kind === 'key' && binding.code === code && (inFlight || !chord || binding.modifier === chord),
  );
}

export function isTyping({ target }: Event): boolean {
  return target instanceof HTMLInputElement && target.type === 'text';
}

/** Call it after all else that listens for keys, which takes a prevented event for one already used. */
export function keepKeysFromBrowser(now: () => Pick<KeyContext, 'bindings' | 'inFlight'>): void {
  const onKey = (event: KeyboardEvent): void => {
    const inMenu = document.querySelector('[data-menu]') !== null;
    if (isKeptFromBrowser(event, { ...now(), inMenu, typing: isTyping(event) })) event.preventDefault();
  };
  // Alt opens a browser's menu as it comes up.
  addEventListener('keydown', onKey);
  addEventListener('keyup', onKey);

  // The other buttons would open a menu, scroll, or go back a page.
  const onButton = (event: MouseEvent): void => {
    const isThis = (binding: Binding): boolean => binding.kind === 'mouse' && binding.button === event.button;
    if (event.button > 0 && !isTyping(event) && everyBinding(now().bindings).some(isThis))
      event.preventDefault();
  };
  for (const type of ['mousedown', 'mouseup', 'contextmenu'] as const) addEventListener(type, onButton);
}
