import * as buildings from './buildings.ts';
import * as craft from './craft.ts';
import * as plants from './plants.ts';

/** Each is a function that sculpts the model of its name. An object's wreck adds `Wreck` to the name. */
export const MODELS = { ...buildings, ...craft, ...plants };
export type ModelName = keyof typeof MODELS;
