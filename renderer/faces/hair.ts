import { oval } from './brush.ts';

/** Path data for a head that is 20 either side of the middle, with its crown at 16 and its eyes at 46. */
interface HairStyle {
  behind?: string;
  front: string;
  /** Lines that catch the light. */
  strands?: string;
}

/** Circles along an arch over the head. */
function curls(count: number, across: number, up: number, radius: number): string {
  return Array.from({ length: count }, (_, index) => {
    const angle = (Math.PI * index) / (count - 1);
    return oval(across * Math.cos(angle), 38 - up * Math.sin(angle), radius);
  }).join(' ');
}

const PARTED =
  'M-21.5 46 C-26 20 -13 10 0 10 C13 10 26 20 21.5 46 C19 36 11 31 1 22 C-9 31 -19 35 -21.5 46 Z';

export const HAIR_STYLES = {
  shaved: { front: 'M-20 42 C-22 20 -11 15 0 15 C11 15 22 20 20 42 L17 30 C10 24 -10 24 -17 30 Z' },
  curls: {
    behind: `${curls(13, 19, 23, 5.5)} ${oval(0, 32, 20, 18)}`,
    front: 'M-21 42 C-24 18 -11 12 0 12 C11 12 24 18 21 42 L18 35 C17 23 -17 23 -18 35 Z',
    strands: 'M-19 28 q1 -3 4 -3 M-14 19 q2 -2 4 -2 M-5 15 q2 -1 4 0 M-22 35 q0 -2 2 -3 M5 17 q2 -1 4 1',
  },
  fringe: {
    front:
      'M-20 48 C-24 40 -23 30 -17 25 C-18 32 -17 40 -20 48 Z M20 48 C24 40 23 30 17 25 C18 32 17 40 20 48 Z',
  },
  spiky: {
    front:
      'M-21 46 L-24 31 L-28 28 L-22 23 L-24 15 L-15 14 L-13 6 L-4 10 L3 3 L8 10 L18 7 L18 15 L27 18 L23 25 L24 33 L21 46 L17 32 L13 36 L9 28 L3 36 L0 28 L-8 35 L-9 28 L-17 35 Z',
    strands: 'M-16 26 L-12 16 M-5 24 L0 12 M8 22 L13 14',
  },
  swept: {
    front:
      'M-21 46 C-25 26 -21 15 -12 13 C-2 6 17 9 21 21 C24 28 23 38 21 46 L17.5 31 C10 27 -3 28 -11 24 C-16 27 -18 33 -21 46 Z',
    strands: 'M-10 19 C-2 13 9 14 16 20 M-6 22 C1 19 9 20 15 25',
  },
  bob: {
    behind: 'M-25 71 C-31 38 -25 9 0 9 C25 9 31 38 25 71 C12 74 -12 74 -25 71 Z',
    front:
      'M-24 70 C-29 34 -22 10 0 10 C22 10 29 34 24 70 L17 72 C20 60 20 44 15 35 C4 36 -5 31 -10 24 C-19 32 -21 52 -17 72 Z',
    strands: 'M-8 17 C0 26 10 28 18 28 M-13 17 C-21 26 -24 42 -23 56',
  },
  bun: {
    behind: oval(0, 10, 10, 8),
    front: PARTED,
    strands: 'M-2 17 C-9 22 -17 25 -20 34 M4 17 C10 22 16 25 20 34 M-6 7 C-2 4 3 4 6 7',
  },
  braid: {
    behind: 'M-22 56 C-28 30 -20 11 0 11 C20 11 28 30 22 56 Z',
    front: `${PARTED} ${[60, 68, 76, 84, 92].map((y, index) => oval(-21 + (index % 2) * 1.6, y, 4.6, 5.4)).join(' ')}`,
    strands: 'M-2 17 C-9 22 -17 25 -20 34 M-24 63 l6 3 M-23 71 l6 3 M-24 79 l6 3 M-23 87 l6 3',
  },
  wild: {
    behind: `${curls(9, 24, 24, 7.5)} ${oval(0, 40, 26, 26)} ${[-1, 1].map((side) => `${oval(side * 26, 49, 7.5)} ${oval(side * 23, 61, 7)}`).join(' ')}`,
    front:
      'M-21 48 C-27 20 -13 11 0 11 C13 11 27 20 21 48 C20 38 16 33 12 28 C4 32 -6 30 -11 27 C-17 33 -20 38 -21 48 Z',
    strands: 'M-29 38 q-2 -6 3 -10 M-28 54 q-3 -4 -1 -8 M28 54 q3 -4 1 -8 M-24 65 q-3 -3 -2 -6',
  },
  ponytail: {
    behind: 'M4 12 C14 0 33 6 33 28 C33 44 30 56 36 70 C22 62 23 44 20 30 Z',
    front:
      'M-21 46 C-26 20 -13 10 0 10 C13 10 25 20 21 44 C19 32 13 26 6 24 C0 32 -10 36 -17 37 C-19 44 -19 52 -18 60 C-21 56 -22 50 -21 46 Z',
    strands: 'M3 17 C-4 25 -11 28 -18 30 M18 10 C27 14 28 26 28 38',
  },
} satisfies Record<string, HairStyle>;

export type HairStyleName = keyof typeof HAIR_STYLES;

export function hairStyle(name: HairStyleName): HairStyle {
  return HAIR_STYLES[name];
}
