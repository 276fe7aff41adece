import { expect, test } from 'vitest';
import { parseOriginalKeys, readOriginalKeys } from '../../../electron/host/original-keys.ts';
import { folderOf } from '../../assets/fixtures.ts';
import { describeShared, STANDIN_DIR } from '../../support/shared.ts';

test('scan codes become places on the keyboard, and other lines are passed over', () => {
  const ini =
    '[Sound]\nEJECT=30\n[keyconfig]\n; HELP ME=30\nNose Up = 208\nEJECT=88\nCLOAK SHIP=CONTROL 37\nFIRE LASERS=JOY BUTTON 2\n';
  expect(parseOriginalKeys(ini)).toEqual({
    'NOSE UP': { kind: 'key', code: 'ArrowDown' },
    EJECT: { kind: 'key', code: 'F12' },
    'CLOAK SHIP': { kind: 'key', code: 'KeyK', modifier: 'control' },
  });
});

describeShared('the stand-in install', () => {
  test('binds EJECT to Shift+Backspace', () => {
    expect(readOriginalKeys(STANDIN_DIR).EJECT).toEqual({
      kind: 'key',
      code: 'Backspace',
      modifier: 'shift',
    });
  });
});

test('a value may be in quotes', () => {
  expect(parseOriginalKeys('[KeyConfig]\nEJECT="SHIFT 14"')).toEqual({
    EJECT: { kind: 'key', code: 'Backspace', modifier: 'shift' },
  });
});

test("a name in the computer's code page costs no key", () => {
  const ini = Buffer.from('[Player]\nName=Andr\u00e9\n[KeyConfig]\nEJECT=88', 'latin1');
  expect(readOriginalKeys(folderOf({ 'starlancer.ini': ini }))).toEqual({
    EJECT: { kind: 'key', code: 'F12' },
  });
});
