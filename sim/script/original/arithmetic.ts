/** The operations on two values, of which `b` is the top one. The caller wraps each result to 32 bits. */
import { ScriptFault } from './faults.ts';

type Calculation = (a: number, b: number) => number;

const { fround } = Math;
const floatBits = new DataView(new ArrayBuffer(4));

function divisor(value: number): number {
  if (value === 0) throw new ScriptFault('it divides by zero');
  return value;
}

/** `a` holds the bits of a float, and so does the result. */
function onFloat(calculate: Calculation): Calculation {
  return (a, b) => {
    floatBits.setUint32(0, a);
    const result = calculate(floatBits.getFloat32(0), b);
    // The bits of a NaN differ between processors.
    floatBits.setFloat32(0, Number.isNaN(result) ? 0 : result);
    return floatBits.getUint32(0);
  };
}

export const ARITHMETIC = {
  equal: (a, b) => Number(a === b),
  notEqual: (a, b) => Number(a !== b),
  greater: (a, b) => Number(a > b),
  greaterOrEqual: (a, b) => Number(a >= b),
  less: (a, b) => Number(a < b),
  lessOrEqual: (a, b) => Number(a <= b),
  and: (a, b) => Number(a !== 0 && b !== 0),
  or: (a, b) => Number(a !== 0 || b !== 0),
  add: (a, b) => a + b,
  subtract: (a, b) => a - b,
  multiply: Math.imul,
  divide: (a, b) => a / divisor(b),
  // The original takes one side of each as signed, and works in single precision.
  addFloat: (a, b) => fround((a | 0) + b),
  subtractFloat: (a, b) => fround(a - (b | 0)),
  multiplyFloat: (a, b) => fround((a | 0) * b),
  divideFloat: (a, b) => fround(a / divisor(b | 0)),
} satisfies Record<string, Calculation>;

/** `a` is what the target holds. */
export const STORES = {
  store: (_, b) => b,
  storeSum: ARITHMETIC.add,
  storeDifference: ARITHMETIC.subtract,
  storeProduct: ARITHMETIC.multiply,
  storeQuotient: ARITHMETIC.divide,
  storeFloatSum: onFloat(ARITHMETIC.add),
  storeFloatDifference: onFloat(ARITHMETIC.subtract),
  storeFloatProduct: onFloat((a, b) => a * b),
  storeFloatQuotient: onFloat(ARITHMETIC.divide),
} satisfies Record<string, Calculation>;

export function percentOf(value: number, percent: number): number {
  return fround(fround(value * percent) * fround(0.01));
}
