import { expect, test } from 'vitest';
import { everyBinding } from '../../../renderer/input/bindings.ts';
import { isKeptFromBrowser } from '../../../renderer/input/browser-keys.ts';
import { togglesFullScreen } from '../../../renderer/input/full-screen.ts';

const press = (code, held = {}) => ({ code, ctrlKey: false, altKey: false, metaKey: false, ...held });
const kept = (key, context = {}) =>
  isKeptFromBrowser(key, { bindings: {}, inFlight: true, inMenu: false, typing: false, ...context });

test('no bound key reaches the browser in flight', () => {
  const codes = everyBinding({}).flatMap(({ code }) => code ?? []);
  expect(codes).toContain('F12');
  expect(codes.filter((code) => !kept(press(code)))).toEqual([]);
});

test.each(['F1', 'F5', 'F12', 'Backspace'])('%s does not reach it from a menu either', (code) => {
  expect(kept(press(code), { inMenu: true })).toBe(true);
  expect(kept(press(code), { inMenu: true, inFlight: false })).toBe(true);
});

test('a key goes back to the browser once it is unbound', () => {
  expect(kept(press('F12'), { bindings: { eject: [] } })).toBe(false);
});

test('Ctrl+R reloads only outside a flight, and Cmd+Q always quits', () => {
  expect(kept(press('KeyR', { ctrlKey: true }))).toBe(true);
  expect(kept(press('KeyR', { ctrlKey: true }), { inFlight: false, inMenu: true })).toBe(false);
  expect(kept(press('KeyQ', { metaKey: true }))).toBe(false);
});

test("a menu's buttons and a text field still get their keys", () => {
  expect(kept(press('Space'), { inMenu: true })).toBe(false);
  expect(kept(press('KeyW'), { inMenu: true, typing: true })).toBe(false);
  expect(kept(press('F5'), { inMenu: true, typing: true })).toBe(true);
});

test('F11 and Alt+Enter toggle full screen, unless the player has bound them', () => {
  const altEnter = press('Enter', { altKey: true });
  expect([press('F11'), altEnter, press('Enter')].map((key) => togglesFullScreen(key, {}))).toEqual([
    true,
    true,
    false,
  ]);
  expect(togglesFullScreen(press('F11'), { cloak: [{ kind: 'key', code: 'F11' }] })).toBe(false);
  expect(togglesFullScreen(altEnter, { fire: [{ kind: 'key', code: 'AltLeft' }] })).toBe(false);
});
