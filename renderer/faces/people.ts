// Everybody who has a drawn face, by the name that a campaign or the speakers' table knows them by.

import type { COLLARS, GEAR } from './clothes.ts';
import type { MARKS } from './features.ts';
import type { HairStyleName } from './hair.ts';

interface Dressed {
  backdrop: string;
  clothes: { collar: keyof typeof COLLARS; colour: string; trim: string };
}

/** Lengths are in the face's frame, and widths are from its middle. */
export interface Person extends Dressed {
  /** Longer lashes, redder lips and a slighter neck. */
  feminine?: true;
  skin: string;
  hair: { style: HairStyleName; colour: string };
  /** Two widths, and how far down the chin comes. */
  head: { cheek: number; jaw: number; chin: number };
  /** At 1 they are wide awake. */
  eyes: { colour: string; open: number };
  /** `frown` lowers their inner ends, and `cocked` raises one of them. */
  brows: { weight: number; frown: number; cocked?: number; colour?: string };
  nose: number;
  /** `smirk` raises one corner. */
  mouth: { width: number; smile: number; smirk?: number };
  /** How deep the creases are, from 0 to 1. */
  age?: number;
  marks?: (keyof typeof MARKS)[];
  gear?: (keyof typeof GEAR)[];
}

interface Helmeted extends Dressed {
  shell: string;
  visor: string;
  beaked: boolean;
}

export type Look = Person | Helmeted;

const stray = (trim: string): Dressed['clothes'] => ({ collar: 'suit', colour: '#566152', trim });
const ALLIANCE: Dressed['clothes'] = { collar: 'suit', colour: '#5d7088', trim: '#dfe6ee' };
const DIRECTORATE: Dressed['clothes'] = { collar: 'suit', colour: '#34303a', trim: '#b03a3a' };
const PLAYER: Look = {
  backdrop: '#3f7fa8',
  clothes: stray('#5fc4f0'),
  shell: '#dfe3e6',
  visor: '#d99a2b',
  beaked: false,
};

// biome-ignore format: four lines a person
export const LOOKS: Record<string, Look> = {
  you: PLAYER,
  pilot: PLAYER,
  enemy: { backdrop: '#7a2a2a', clothes: DIRECTORATE, shell: '#4a4650', visor: '#1c1418', beaked: false },
  shrike: { backdrop: '#6a2038', clothes: DIRECTORATE, shell: '#c9c2b4', visor: '#e0302a', beaked: true },
  tinder: {
    feminine: true, skin: '#7a4a32', hair: { style: 'curls', colour: '#221a1c' }, head: { cheek: 19.5, jaw: 14.5, chin: 77 },
    eyes: { colour: '#3a2416', open: 0.8 }, brows: { weight: 1.8, frown: 0.9 }, nose: 4.8,
    mouth: { width: 6.6, smile: 0 }, age: 0.55, gear: ['earrings'],
    backdrop: '#ffb866', clothes: stray('#e08a3c'),
  },
  deacon: {
    skin: '#dcae8e', hair: { style: 'fringe', colour: '#d8d5cf' }, head: { cheek: 19.5, jaw: 15, chin: 80 },
    eyes: { colour: '#5c7a8a', open: 0.8 }, brows: { weight: 2.2, frown: -1, colour: '#a8a49c' }, nose: 4.2,
    mouth: { width: 6, smile: 0.7 }, age: 1, marks: ['beard'], gear: ['glasses'],
    backdrop: '#5a6f9e', clothes: stray('#c9d2e6'),
  },
  magpie: {
    feminine: true, skin: '#f0c4a4', hair: { style: 'wild', colour: '#b8481f' }, head: { cheek: 19, jaw: 13, chin: 76 },
    eyes: { colour: '#3f8a5a', open: 0.95 }, brows: { weight: 1.5, frown: 0, cocked: 1.6 }, nose: 3.4,
    mouth: { width: 6.4, smile: 0.7, smirk: 1.4 }, age: 0.1, marks: ['freckles', 'smudge'], gear: ['goggles'],
    backdrop: '#2a8f8a', clothes: stray('#49c7bd'),
  },
  latch: {
    skin: '#8a5a3c', hair: { style: 'shaved', colour: '#15110f' }, head: { cheek: 21.5, jaw: 18.5, chin: 79 },
    eyes: { colour: '#2a1a12', open: 0.62 }, brows: { weight: 2.6, frown: 0.5 }, nose: 5.4,
    mouth: { width: 6.8, smile: -0.5 }, age: 0.4, marks: ['stubble', 'scar'],
    backdrop: '#a3b4c6', clothes: stray('#aab2bb'),
  },
  sprat: {
    skin: '#e9c096', hair: { style: 'spiky', colour: '#1d1c26' }, head: { cheek: 19, jaw: 13, chin: 75 },
    eyes: { colour: '#3a2416', open: 1.12 }, brows: { weight: 1.9, frown: -1.5 }, nose: 3.6,
    mouth: { width: 5.6, smile: 1.2 },
    backdrop: '#c9a52e', clothes: stray('#f2cf4a'),
  },
  juno: {
    feminine: true, skin: '#c98f66', hair: { style: 'ponytail', colour: '#2a1618' }, head: { cheek: 18.5, jaw: 12.5, chin: 77 },
    eyes: { colour: '#6b4420', open: 0.82 }, brows: { weight: 1.6, frown: 0.9, cocked: 1.8 }, nose: 3.4,
    mouth: { width: 6.2, smile: 0.3, smirk: 1.7 },
    backdrop: '#b52f55', clothes: stray('#f0507a'),
  },
  harrow: {
    feminine: true, skin: '#f1cdb4', hair: { style: 'braid', colour: '#e0c070' }, head: { cheek: 21, jaw: 16.5, chin: 77 },
    eyes: { colour: '#5b8fc4', open: 0.85 }, brows: { weight: 1.6, frown: -0.9, colour: '#9a7a3a' }, nose: 4,
    mouth: { width: 7.4, smile: 1.6 }, age: 0.35,
    backdrop: '#4f8a45', clothes: stray('#8fd072'),
  },
  captain: {
    skin: '#c4936c', hair: { style: 'swept', colour: '#8f9096' }, head: { cheek: 20, jaw: 16.5, chin: 80 },
    eyes: { colour: '#3d2f24', open: 0.6 }, brows: { weight: 2.6, frown: -0.5, colour: '#4a4a50' }, nose: 4.8,
    mouth: { width: 6.4, smile: -0.3 }, age: 1, marks: ['stubble', 'moustache'], gear: ['cap'],
    backdrop: '#7fa3d8', clothes: { collar: 'uniform', colour: '#22304f', trim: '#d9b35b' },
  },
  control: {
    feminine: true, skin: '#e6bd9a', hair: { style: 'bob', colour: '#20202e' }, head: { cheek: 18.5, jaw: 13, chin: 76 },
    eyes: { colour: '#33261e', open: 0.9 }, brows: { weight: 1.4, frown: 0.2 }, nose: 3.3,
    mouth: { width: 5.2, smile: 0.1 }, gear: ['headset'],
    backdrop: '#2f86b8', clothes: { collar: 'uniform', colour: '#2c4468', trim: '#9fd8f2' },
  },
  nanny: {
    feminine: true, skin: '#b57e58', hair: { style: 'bun', colour: '#cfcbc8' }, head: { cheek: 21.5, jaw: 17.5, chin: 76 },
    eyes: { colour: '#3a2416', open: 0.8 }, brows: { weight: 1.6, frown: 1, cocked: 1.2, colour: '#6a6260' }, nose: 4.8,
    mouth: { width: 6.2, smile: 0.4 }, age: 1, gear: ['glasses', 'earrings'],
    backdrop: '#6f8f86', clothes: { collar: 'scarf', colour: '#6a5a48', trim: '#d4553f' },
  },
  quill: {
    skin: '#6b412c', hair: { style: 'shaved', colour: '#c9c6c0' }, head: { cheek: 21.5, jaw: 17.5, chin: 78 },
    eyes: { colour: '#2a1a12', open: 0.78 }, brows: { weight: 2.3, frown: -0.3, cocked: 1.2 }, nose: 5.6,
    mouth: { width: 7, smile: 0.9 }, age: 0.8, marks: ['beard'], gear: ['hat'],
    backdrop: '#6fa5b8', clothes: { collar: 'scarf', colour: '#3d4a4a', trim: '#c7962e' },
  },
  oksa: {
    feminine: true, skin: '#ecd0bc', hair: { style: 'swept', colour: '#e9e2cf' }, head: { cheek: 18, jaw: 12.5, chin: 77 },
    eyes: { colour: '#6f8f96', open: 1.02 }, brows: { weight: 1.4, frown: -1.1, colour: '#8a7a60' }, nose: 3.2,
    mouth: { width: 5.4, smile: -0.3 }, age: 0.1, marks: ['smudge'],
    backdrop: '#6a55a0', clothes: DIRECTORATE,
  },
  varga: {
    skin: '#e0bba2', hair: { style: 'swept', colour: '#d5d5da' }, head: { cheek: 18.5, jaw: 14, chin: 81 },
    eyes: { colour: '#7c8a92', open: 0.68 }, brows: { weight: 1.9, frown: 0.5, cocked: 1.2, colour: '#6a6a72' }, nose: 3.8,
    mouth: { width: 6.4, smile: 0.7, smirk: 0.5 }, age: 0.85, marks: ['moustache', 'goatee'],
    backdrop: '#9c2430', clothes: { collar: 'uniform', colour: '#1e1b22', trim: '#c8343c' },
  },
  moose: {
    skin: '#e2ae8a', hair: { style: 'swept', colour: '#6a4026' }, head: { cheek: 22, jaw: 19, chin: 79 },
    eyes: { colour: '#4a6a48', open: 0.85 }, brows: { weight: 2.8, frown: -0.4 }, nose: 5.2,
    mouth: { width: 7.4, smile: 1.2 }, age: 0.4, marks: ['beard'], gear: ['headset'],
    backdrop: '#4a7a6a', clothes: ALLIANCE,
  },
  bandit: {
    skin: '#d2a078', hair: { style: 'spiky', colour: '#4a2e1e' }, head: { cheek: 19.5, jaw: 16, chin: 79 },
    eyes: { colour: '#3a2416', open: 0.72 }, brows: { weight: 2.4, frown: 1 }, nose: 4.2,
    mouth: { width: 6.4, smile: 0.2, smirk: 1 }, age: 0.45, marks: ['stubble'],
    backdrop: '#4a6a9a', clothes: ALLIANCE,
  },
  diceman: {
    skin: '#74472f', hair: { style: 'curls', colour: '#17120f' }, head: { cheek: 19.5, jaw: 15.5, chin: 78 },
    eyes: { colour: '#2a1a12', open: 0.9 }, brows: { weight: 2, frown: 0, cocked: 1.6 }, nose: 5,
    mouth: { width: 7.2, smile: 1.3, smirk: 0.8 }, age: 0.1, marks: ['moustache'],
    backdrop: '#7a4a9a', clothes: ALLIANCE,
  },
  viper: {
    feminine: true, skin: '#dbb088', hair: { style: 'bun', colour: '#241c22' }, head: { cheek: 18.5, jaw: 13, chin: 77 },
    eyes: { colour: '#4a7a4a', open: 0.75 }, brows: { weight: 1.6, frown: 1.3 }, nose: 3.4,
    mouth: { width: 5.8, smile: -0.1 }, age: 0.15,
    backdrop: '#3a8a5a', clothes: ALLIANCE,
  },
  instructor: {
    skin: '#e6b89a', hair: { style: 'shaved', colour: '#8a8078' }, head: { cheek: 20.5, jaw: 17.5, chin: 79 },
    eyes: { colour: '#5c7a8a', open: 0.7 }, brows: { weight: 2.4, frown: 1.2 }, nose: 4.6,
    mouth: { width: 6.4, smile: 0 }, age: 0.8, marks: ['moustache'], gear: ['headset'],
    backdrop: '#4a6a8a', clothes: { collar: 'uniform', colour: '#4a5a48', trim: '#d9b35b' },
  },
  convoy: {
    skin: '#d8a880', hair: { style: 'fringe', colour: '#4a3a30' }, head: { cheek: 21.5, jaw: 18, chin: 77 },
    eyes: { colour: '#4a3420', open: 0.95 }, brows: { weight: 2.4, frown: -1.3 }, nose: 5,
    mouth: { width: 6.2, smile: -0.4 }, age: 0.6, marks: ['stubble'], gear: ['headset'],
    backdrop: '#8a7a4a', clothes: { collar: 'scarf', colour: '#5a5648', trim: '#3f6f8f' },
  },
  rescue: {
    skin: '#a8724c', hair: { style: 'swept', colour: '#1d1714' }, head: { cheek: 20.5, jaw: 17.5, chin: 78 },
    eyes: { colour: '#2a1a12', open: 0.8 }, brows: { weight: 2.4, frown: 0.6 }, nose: 4.8,
    mouth: { width: 6.6, smile: 0.3 }, age: 0.25, marks: ['goatee'], gear: ['goggles'],
    backdrop: '#5a86a0', clothes: { collar: 'suit', colour: '#b8622a', trim: '#f2ece4' },
  },
};
