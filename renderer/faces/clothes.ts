// What a person wears: on the shoulders, and on the head.

import { type Brush, INK, oval } from './brush.ts';

const METAL = '#9aa5b1';
const DARK_METAL = '#2c333d';
const BRASS = '#d9b35b';
const LIGHT = '#ffffff';

export const SHOULDERS = 'M-50 101 C-48 89 -30 87 -13 80 Q0 92 13 80 C30 87 48 89 50 101 Z';

type Painter = (brush: Brush, colour: string, trim: string) => void;

/** Over the shoulders. */
export const COLLARS = {
  /** A flight suit has a ring for its helmet, and a harness. */
  suit(brush, _colour, trim) {
    brush.bothSides(() => {
      brush.fill('M25 85 L32 87.4 L30 101 H23 Z', DARK_METAL);
      brush.fill('M23 94 h8.4 v3.6 h-8.4 Z', METAL);
      brush.line('M39 92 L37.6 101', trim, 2.6);
    });
    brush.line('M-15 80 C-20 95 20 95 15 80', DARK_METAL, 6);
    brush.line('M-16.4 81 C-20 96 20 96 16.4 81', trim, 1.4);
  },
  uniform(brush, colour, trim) {
    brush.bothSides(() => {
      const collar = 'M0.4 86 L11.6 76.6 L15 84 L0.4 93 Z';
      brush.fill(collar, colour);
      brush.line(collar, trim, 0.8);
      brush.fill(oval(8.6, 84, 1.2), trim);
      brush.line('M23 86.4 L40 92.4', trim, 3);
    });
    brush.line('M0 93 V101', INK, 0.8, 0.5);
  },
  scarf(brush, _colour, trim) {
    brush.fill(
      'M-14 76 Q0 87 14 76 Q23 84 16 91 Q0 100 -16 91 Q-23 84 -14 76 Z M5 92 L16 89 L19 101 H7 Z',
      trim,
    );
    brush.line('M-15 83 Q0 93 15 83 M-12 90 Q-2 95 6 94', INK, 0.8, 0.25);
  },
} satisfies Record<string, Painter>;

export const GEAR = {
  glasses(brush) {
    brush.bothSides(() => {
      brush.fill(oval(8.8, 46.6, 6.2, 5.4), LIGHT, 0.12);
      brush.line(`${oval(8.8, 46.6, 6.2, 5.4)} M0 45 q1.4 -0.4 2.6 0.6 M15 45.4 L20 44`, BRASS, 0.9);
    });
  },
  goggles(brush, _colour, trim) {
    brush.line('M-22 29 Q0 19 22 29', DARK_METAL, 4);
    brush.bothSides(() => {
      brush.fill(oval(8, 23, 7, 5.6), BRASS);
      brush.fill(oval(8, 23, 5.2, 4), trim);
      brush.line('M5 23 q1 -2 3.4 -2.2', LIGHT, 0.9, 0.7);
    });
  },
  headset(brush, _colour, trim) {
    brush.line('M-23 44 C-28 2 28 2 23 44', DARK_METAL, 2.2);
    brush.line('M22 52 Q21 68 10 69', DARK_METAL, 1.3);
    brush.fill(`${oval(9.6, 69, 2.4, 1.7)} ${oval(22, 48, 4, 7)} ${oval(-22, 48, 4, 7)}`, DARK_METAL);
    brush.fill(oval(23.4, 48, 1), trim);
  },
  earrings: (brush) => brush.bothSides(() => brush.line(oval(20.6, 57.6, 1.9, 2.6), BRASS, 0.9)),
  /** An officer's, with a peak. */
  cap(brush, colour, trim) {
    brush.fill('M-21 28 L-28 15 C-18 3 18 3 28 15 L21 28 Z', colour);
    brush.fill('M-21.6 23 Q0 19 21.6 23 V32 H-21.6 Z', INK);
    brush.fill('M-22 31 Q0 26 22 31 Q0 43 -22 31 Z', '#07070b');
    brush.line('M-20 29.4 Q0 25 20 29.4', trim, 1.1);
    brush.line('M-14 32 Q-8 34.6 -2 34.6', LIGHT, 0.8, 0.3);
    brush.fill('M0 10 L3.6 15 L0 20 L-3.6 15 Z', trim);
  },
  /** A docker's, of wool. */
  hat(brush, _colour, trim) {
    const brim = 'M-23 27 Q0 19 23 27 V36 Q0 28 -23 36 Z';
    brush.fill(`M-21 29 C-22 2 22 2 21 29 Z`, trim);
    brush.fill(brim, trim);
    brush.fill(brim, INK, 0.22);
    brush.line('M-12 12 L-14 23 M-4 10 L-5 22 M4 10 L5 22 M12 12 L14 23', INK, 0.7, 0.2);
  },
} satisfies Record<string, Painter>;

/** For one whose face is never seen. A `beaked` visor comes to a point, and glows. */
export function paintHelmet(brush: Brush, shell: string, trim: string, glass: string, beaked: boolean): void {
  const outline = 'M-26 48 C-29 20 -16 8 0 8 C16 8 29 20 26 48 C26 66 16 80 0 83 C-16 80 -26 66 -26 48 Z';
  const visor = beaked
    ? 'M-23 35 L0 44 L23 35 L20 48 L5 54 L0 70 L-5 54 L-20 48 Z'
    : 'M-21 34 Q0 28 21 34 C24 48 18 58 8 57 Q0 52 -8 57 C-18 58 -24 48 -21 34 Z';
  brush.bothSides(() => brush.fill(oval(26, 50, 4, 9), DARK_METAL));
  brush.fill(outline, shell);
  brush.within(outline, () => {
    brush.fill(beaked ? 'M-5 0 H5 L0 38 Z' : 'M-4 0 H4 V29 H-4 Z', trim);
    brush.fill('M10 0 C22 30 22 60 2 86 H40 V0 Z', INK, 0.3);
    brush.line('M-20 26 Q-17 16 -9 13', LIGHT, 2, 0.35);
  });
  if (!beaked) brush.fill('M-8 60 Q0 55 8 60 L11 72 Q0 82 -11 72 Z', DARK_METAL);
  brush.bothSides(() =>
    brush.line(beaked ? 'M9 60 l9 -4 M8 65 l8 -4 M7 70 l6 -3' : 'M0 64 v9 M4 64 v8', METAL, 1, 0.6),
  );
  brush.line(visor, INK, 2.4);
  brush.fill(visor, glass);
  brush.within(visor, () =>
    brush.fill('M-12 28 h7 L-16 60 h-7 Z M-2 28 h2.4 L-10.6 60 h-2.4 Z', LIGHT, 0.25),
  );
}
