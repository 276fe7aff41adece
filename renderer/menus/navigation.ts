// Moves through any menu by arrow keys or gamepad. A menu is an element with `data-menu`, and the
// button with `data-back` inside it is what Escape and the pad's B press.
import { ANY_GAMEPAD, ANY_STICK, Pad, POLL_EVERY_MS, readDevices } from '../input/devices.ts';

type Direction = 'up' | 'down' | 'left' | 'right';
type Command = Direction | 'choose' | 'back';
type PlayBlip = (kind: 'move' | 'choose' | 'back') => void;

const KEY_COMMANDS: Record<string, Command> = {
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
const STICK_PUSH = 0.6;
const REPEAT_AFTER_MS = 400;
const REPEAT_EVERY_MS = 110;

/** The topmost menu. One that is waiting for a key to bind says `listening`, and is left alone. */
function activeMenu(): HTMLElement | null {
  const menu = [...document.querySelectorAll<HTMLElement>('[data-menu]')].at(-1);
  return menu && menu.dataset.menu !== 'listening' ? menu : null;
}

export function focusFirst(menu: HTMLElement): void {
  (menu.querySelector<HTMLElement>('[data-first]') ?? menu.querySelector<HTMLElement>(FOCUSABLE))?.focus();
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

function heldPadCommand(): Command | null {
  for (const { standsFor, axes, buttons } of readDevices()) {
    if (standsFor !== ANY_GAMEPAD && standsFor !== ANY_STICK) continue;
    const pad = (button: number): boolean => standsFor === ANY_GAMEPAD && buttons[button];
    if (buttons[Pad.A]) return 'choose';
    if (buttons[Pad.B] || pad(Pad.Start)) return 'back';
    if (pad(Pad.Up) || axes[1] < -STICK_PUSH) return 'up';
    if (pad(Pad.Down) || axes[1] > STICK_PUSH) return 'down';
    if (pad(Pad.Left) || axes[0] < -STICK_PUSH) return 'left';
    if (pad(Pad.Right) || axes[0] > STICK_PUSH) return 'right';
  }
  return null;
}

/** Tab goes round a dialog, or it would reach the buttons behind the veil. */
function tabWithin(dialog: HTMLElement, step: 1 | -1): void {
  const stops = [...dialog.querySelectorAll<HTMLElement>(FOCUSABLE)];
  stops.at((stops.indexOf(document.activeElement as HTMLElement) + step) % stops.length)?.focus();
}

export function steerMenus(blip: PlayBlip): void {
  const obey = (menu: HTMLElement, command: Command): void => {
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

  addEventListener('keydown', (event) => {
    const menu = activeMenu();
    if (event.code === 'Tab' && menu?.classList.contains('dialog')) {
      event.preventDefault();
      tabWithin(menu, event.shiftKey ? -1 : 1);
    }
    const command = KEY_COMMANDS[event.code];
    const typing = event.target instanceof HTMLInputElement && event.target.type === 'text';
    if (
      !menu ||
      !command ||
      event.defaultPrevented ||
      (typing && (command === 'left' || command === 'right'))
    )
      return;
    event.preventDefault();
    if (command !== 'back' || !event.repeat) obey(menu, command);
  });

  let held: Command | null = null;
  let repeatAtMs = 0;
  let lastMenu: HTMLElement | null = null;
  setInterval(() => {
    const menu = activeMenu();
    const command = heldPadCommand();
    // A button that was down as the menu opened, such as the one that paused, is not a press.
    const fresh = command !== held && menu === lastMenu;
    const repeats = command !== 'choose' && command !== 'back' && performance.now() > repeatAtMs;
    if (command !== held || repeats)
      repeatAtMs = performance.now() + (command === held ? REPEAT_EVERY_MS : REPEAT_AFTER_MS);
    held = command;
    lastMenu = menu;
    if (menu && command && (fresh || repeats)) obey(menu, command);
  }, POLL_EVERY_MS);
}
