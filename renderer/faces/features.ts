// The eyes, nose and mouth, and what age and life have added.

import { type Brush, INK, oval } from './brush.ts';
import type { Person } from './people.ts';

export const SHADE = '#3a1220';
const WHITE = '#f2ece4';
const EYE = { x: 8.6, y: 46 };
const MOUTH_Y = 65;
const WIDEST_OPENING = 4.5;

export function paintEyes(brush: Brush, { eyes, brows, hair, feminine }: Person): void {
  const { x, y } = EYE;
  const lid = `M${x - 4.6} ${y + 0.5} Q${x - 0.4} ${y - 4.8 * eyes.open} ${x + 4.8} ${y - (feminine ? 0.6 : 0)}`;
  const eye = `${lid} Q${x + 0.6} ${y + 3.6 * eyes.open} ${x - 4.6} ${y + 0.5} Z`;
  brush.bothSides((side) => {
    brush.fill(oval(x, y - 1.2, 6, 3.8), SHADE, 0.13);
    brush.fill(eye, WHITE);
    brush.within(eye, () => {
      brush.fill(oval(x - 0.2, y - 0.4, 2.35), eyes.colour);
      brush.fill(oval(x - 0.2, y - 0.4, 1.15), INK);
      brush.fill(oval(x - 0.2 - side * 0.8, y - 1, 0.55), WHITE);
      brush.line(lid, SHADE, 1.8, 0.25);
    });
    brush.line(feminine ? `${lid} l1.1 -0.8` : lid, INK, feminine ? 1.05 : 0.8);
    const top = y - 6.4 - (side > 0 ? (brows.cocked ?? 0) : 0);
    const inner = top + 0.6 + brows.frown;
    brush.fill(
      `M3.2 ${inner + brows.weight / 2} L3.4 ${inner - brows.weight / 2} Q11 ${top - 1.4 - brows.weight} 15.2 ${top + 1.4} Q10.5 ${top - 1} 3.2 ${inner + brows.weight / 2} Z`,
      brows.colour ?? hair.colour,
    );
  });
}

export function paintNose(brush: Brush, { nose }: Person): void {
  brush.fill(`M1.6 45 Q2 52 ${nose} 56.5 Q${nose - 0.5} 59 0 59.6 Q2 57 1.2 53 Z`, SHADE, 0.2);
  brush.line(`M${-nose} 56.6 q0.2 1.6 1.8 1.4 Q0 60 ${nose - 1.8} 58 q1.6 0.2 1.8 -1.4`, SHADE, 0.75, 0.6);
  brush.line('M-0.9 50 L-1.2 55.4', WHITE, 1, 0.16);
}

/** @param opening From 0, shut, to 1. */
export function paintMouth(brush: Brush, { mouth, feminine }: Person, opening: number): void {
  const { smile, smirk = 0 } = mouth;
  const half = mouth.width * (1 - 0.15 * opening);
  const [left, right] = [`${-half} ${MOUTH_Y - smile}`, `${half} ${MOUTH_Y - smile - smirk}`];
  const middle = MOUTH_Y + smile;
  const lower = middle + 2 * WIDEST_OPENING * opening;
  const lips = `M${left} Q-2.6 ${MOUTH_Y - 2.6} 0 ${MOUTH_Y - 1.4} Q2.6 ${MOUTH_Y - 2.6} ${right} Q0 ${lower + 6} ${left} Z`;
  brush.fill(lips, '#8f2f3a', feminine ? 0.55 : 0.25);
  const gap = `M${left} Q0 ${middle} ${right} Q0 ${lower} ${left} Z`;
  brush.fill(gap, SHADE);
  brush.within(gap, () => brush.line(`M${left} Q0 ${middle} ${right}`, WHITE, 2.4));
  brush.line(gap, SHADE, 0.75, 0.85);
  brush.line(`M-2.4 ${70.6 + WIDEST_OPENING * opening} q2.4 0.9 4.8 0`, SHADE, 1, 0.18);
}

export function paintAge(brush: Brush, { age = 0 }: Person): void {
  const creases =
    'M5 50.2 Q9 52.2 13 49.6 M5.6 57 Q9.4 61 9.6 67 M14.8 46.4 l2 1 M0 33 Q6 32.4 11 34 M0 30 Q5 29.5 9 30.6';
  brush.bothSides(() => brush.line(creases, SHADE, 0.6, 0.42 * age));
}

const FRECKLES = [
  [5, 52],
  [8, 53.5],
  [11, 52],
  [13, 54.5],
  [10, 56],
  [2, 51],
];
const JAW_HAIR = 'M-26 46 L-19 46 Q-17 58 -9 61 Q0 57.6 9 61 Q17 58 19 46 L26 46 V90 H-26 Z';

/** On the skin, and so painted within the head's outline. */
export const MARKS = {
  freckles: (brush) =>
    brush.bothSides(() => brush.fill(FRECKLES.map(([x, y]) => oval(x, y, 0.5)).join(' '), '#8a4522', 0.6)),
  scar: (brush) => brush.line('M-13 33 L-11 41 M-10 51 L-8.5 59 M-11.6 54 l3.4 -0.8', '#e9b9a5', 1, 0.7),
  smudge: (brush) => brush.line('M10 56 l6 -2.5 M11 58.4 l4 -1.6', INK, 1.6, 0.25),
  stubble: (brush, { hair }) => brush.fill(JAW_HAIR, hair.colour, 0.3),
  beard(brush, { hair }) {
    brush.fill(JAW_HAIR, hair.colour);
    brush.fill(oval(0, 66.4, 6.2, 3), '#b9705f');
  },
  moustache: (brush, { hair }) =>
    brush.bothSides(() => brush.fill('M-0.2 60.4 Q6 59 9.6 64.6 Q4 63.6 -0.2 62.8 Z', hair.colour)),
  goatee: (brush, { hair }) => brush.fill('M-3 70 H3 L5.5 74 Q0 84 -5.5 74 Z', hair.colour),
} satisfies Record<string, (brush: Brush, person: Person) => void>;
