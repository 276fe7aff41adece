// A bench is a file named AREA.bench.ts that measures as it loads and calls `report`.

/** Processor seconds that `work` took, which other programs on the machine disturb less than the clock's. */
export function cpuSeconds(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

/** The fastest of a few runs, so that the first one's compiling does not count. */
export function bestCpuSeconds(work, runs = 3) {
  return Math.min(...Array.from({ length: runs }, () => cpuSeconds(work)));
}

/** Prints one figure beside its baseline from the same run. A miss fails `npm run bench`. */
export function report({ name, measured, baseline, target, met }) {
  console.log(`${met ? 'ok  ' : 'MISS'} ${name}: ${measured} (baseline: ${baseline}; target: ${target})`);
  if (!met) process.exitCode = 1;
}
