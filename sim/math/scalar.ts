export function clamp(value: number, lowest: number, highest: number): number {
  return Math.max(lowest, Math.min(highest, value));
}

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** Moves `value` toward `goal` by at most `step`. */
export function approach(value: number, goal: number, step: number): number {
  return value + clamp(goal - value, -step, step);
}
