import type { Paint } from './sculpt.ts';

export const WHITE: Paint = { colour: 0xc2c6cc, classic: 0xe4e6ea };
export const STEEL: Paint = { colour: 0x70767f, classic: 0x8a929e };
export const GUNMETAL: Paint = { colour: 0x454b58 };
export const ORANGE: Paint = { colour: 0xd66a20, classic: 0xf07a26 };
export const GLASS: Paint = { colour: 0x1d5273, glow: 0.25 };
export const LAMP: Paint = { colour: 0xffd488, glow: 0.8 };
export const SOOT: Paint = { colour: 0x27242a };
export const ASH: Paint = { colour: 0x5b5559 };
export const EMBER: Paint = { colour: 0xff6a1e, glow: 1 };
/** These take each instance's own colour. */
export const LIVERY: Paint = { colour: 0xe6e6e6, tinted: true };
export const SIGNAL: Paint = { colour: 0xffffff, glow: 1, tinted: true };
