/** A mission's file does not name its objectives: the original's executable does, by their strings' numbers. */

const run = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

/** By the number in the mission's file name. 251 is the second part of 25. */
export const OBJECTIVE_STRINGS: Readonly<Partial<Record<number, readonly number[]>>> = {
  1: [297, 300],
  2: [403, 404, 450, 451, 452, 885, 886],
  3: run(467, 472),
  4: [405, 406, 453, 454, 455],
  5: [465, 466, 770, 771, 772],
  6: run(407, 409),
  7: [...run(478, 484), 638],
  8: [...run(416, 419), 456],
  9: [...run(395, 402), 806, 807],
  10: [...run(410, 415), 1384],
  11: run(625, 631),
  12: [457],
  13: run(596, 604),
  14: [...run(458, 464), 639],
  15: [...run(390, 393), 889, 890],
  16: [...run(302, 306), 640],
  17: [...run(605, 610), 641],
  18: [...run(611, 615), 642, 887, 888],
  19: run(616, 621),
  20: [...run(633, 637), ...run(1018, 1021), 1245],
  21: run(891, 897),
  23: run(1246, 1253),
  24: run(900, 905),
  25: run(1022, 1025),
  26: run(952, 959),
  27: run(906, 911),
  28: run(1008, 1017),
  29: [...run(968, 975), 977],
  30: run(912, 915),
  31: run(916, 922),
  32: [1030, 1031],
  33: [1033, 1032, 1034, 1035],
  34: run(1036, 1042),
  35: [1028, 1029],
  251: [1026, 1027, 1043],
};
