// Moves through any menu by arrow keys or gamepad. A menu is an element with `data-menu`, and the
// button with `data-back` inside it is what Escape and the pad's B press.
import { isTyping } from '../input/browser-keys.ts';
import { POLL_EVERY_MS, readDevices } from '../input/devices.ts';
import { type Direction, type MenuCommand, PadCommands } from './menu-commands.ts';

type PlayBlip = (kind: 'move' | 'choose' | 'back') => void;

const KEY_COMMANDS: Record<string, MenuCommand> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
  Escape: 'back',
};
const HEADINGS: Record<Direction, [x: number, y: number]> = {
  up: [0, -1],
  down: [0, 1],
  left: [-1, 0],
  right: [1, 0],
};
const FOCUSABLE = 'button:not(:disabled), input, [tabindex="0"]';
/** A step to the side counts this much more than one straight on. */
const SIDEWAYS_COST = 3;
const SCROLL_STEP_PIXELS = 120;
const PRESSING_KEY = /^(Space|Enter|NumpadEnter)$/;

/** The topmost menu. One that is waiting for a key to bind says `listening`, and is left alone. */
function activeMenu(): HTMLElement | null {
  const menu = [...document.querySelectorAll<HTMLElement>('[data-menu]')].at(-1);
  return menu && menu.dataset.menu !== 'listening' ? menu : null;
}

export function focusFirst(menu: HTMLElement): void {
  (menu.querySelector<HTMLElement>('[data-first]') ?? menu.querySelector<HTMLElement>(FOCUSABLE))?.focus();
}

/** Moves from a list to the button that acts on the row chosen. */
export function focusPrimary(): void {
  document.querySelector<HTMLElement>('footer .primary')?.focus();
}

function costOfStep(from: DOMRect, to: DOMRect, [x, y]: [number, number]): number {
  const gapX = Math.max(0, to.left - from.right, from.left - to.right);
  const gapY = Math.max(0, to.top - from.bottom, from.top - to.bottom);
  const beyond =
    x > 0
      ? to.left - from.right
      : x < 0
        ? from.left - to.right
        : y > 0
          ? to.top - from.bottom
          : from.top - to.bottom;
  const overlapAllowedPixels = 2;
  if (beyond < -overlapAllowedPixels) return Number.POSITIVE_INFINITY;
  return beyond + SIDEWAYS_COST * (x === 0 ? gapX : gapY);
}

function neighbour(scope: Element, from: Element, direction: Direction): HTMLElement | undefined {
  const origin = from.getBoundingClientRect();
  return [...scope.querySelectorAll<HTMLElement>(FOCUSABLE)]
    .map((element) => ({
      element,
      cost: costOfStep(origin, element.getBoundingClientRect(), HEADINGS[direction]),
    }))
    .filter(({ element, cost }) => element !== from && Number.isFinite(cost))
    .sort((a, b) => a.cost - b.cost)[0]?.element;
}

function move(menu: HTMLElement, direction: Direction): void {
  const from = document.activeElement;
  const [x, y] = HEADINGS[direction];
  if (!from || !menu.contains(from)) {
    focusFirst(menu);
  } else if (x !== 0 && from instanceof HTMLInputElement && from.type === 'range') {
    from.stepUp(x);
    for (const type of ['input', 'change']) from.dispatchEvent(new Event(type, { bubbles: true }));
  } else {
    // A long list is walked to its end before the focus leaves it.
    const list = from.closest('.scroll');
    const scrolledBefore = from.scrollTop;
    if (from === list) from.scrollTop += y * SCROLL_STEP_PIXELS;
    if (from.scrollTop !== scrolledBefore) return;
    const next = (list && neighbour(list, from, direction)) ?? neighbour(menu, from, direction);
    next?.focus();
    next?.scrollIntoView({ block: 'nearest' });
  }
}

/** Tab goes round a menu, or it would reach the buttons behind a dialog, and the browser's own. */
function tabWithin(menu: HTMLElement, step: 1 | -1): void {
  const stops = [...menu.querySelectorAll<HTMLElement>(FOCUSABLE)];
  const from = stops.indexOf(document.activeElement as HTMLElement);
  stops.at(from < 0 ? 0 : (from + step) % stops.length)?.focus();
}

/** A key that was already down as a menu opened, such as the trigger, does nothing there until pressed again. */
function ignoreHeldKeys(): void {
  const pressedIn = new Map<string, HTMLElement | null>();
  const onKey = (event: KeyboardEvent): void => {
    const menu = activeMenu();
    if (event.type === 'keydown' && !event.repeat) pressedIn.set(event.code, menu);
    if (!menu || isTyping(event)) return;
    const pressesAgain = event.repeat && PRESSING_KEY.test(event.code);
    if (pressedIn.get(event.code) !== menu || pressesAgain) event.preventDefault();
  };
  addEventListener('keydown', onKey, { capture: true });
  addEventListener('keyup', onKey, { capture: true });
}

export function steerMenus(blip: PlayBlip): void {
  const obey = (menu: HTMLElement, command: MenuCommand): void => {
    const focused = document.activeElement;
    if (command === 'back') menu.querySelector<HTMLElement>('[data-back]')?.click();
    else if (command !== 'choose') move(menu, command);
    else if (focused instanceof HTMLElement && menu.contains(focused)) focused.click();
    if (document.activeElement !== focused) blip('move');
  };

  addEventListener('click', ({ target }) => {
    const button = target instanceof Element ? target.closest('button') : null;
    if (button) blip(button.hasAttribute('data-back') ? 'back' : 'choose');
  });

  ignoreHeldKeys();
  addEventListener('keydown', (event) => {
    const menu = activeMenu();
    if (!menu || event.defaultPrevented) return;
    if (event.code === 'Tab') {
      event.preventDefault();
      tabWithin(menu, event.shiftKey ? -1 : 1);
    }
    const command = KEY_COMMANDS[event.code];
    if (!command || (isTyping(event) && (command === 'left' || command === 'right'))) return;
    event.preventDefault();
    if (command !== 'back' || !event.repeat) obey(menu, command);
  });

  const pads = new PadCommands();
  setInterval(() => {
    const menu = activeMenu();
    const command = pads.read(readDevices(), menu, performance.now());
    if (menu && command) obey(menu, command);
  }, POLL_EVERY_MS);
}
