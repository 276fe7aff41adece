import { defineConfig } from 'vitest/config';

/** These mock a module or a global, or keep state in one, so each file needs a process of its own. */
const ISOLATED = [
  'tests/renderer/**/*.test.ts',
  'tests/electron/shell/*.test.ts',
  'tests/electron/host/{keeping,game-data}.test.ts',
  'tests/assets/library/library.test.ts',
];
// Vitest would leave a core idle, which on a small machine is half of them.
const HEADLESS = { testTimeout: 120_000, hookTimeout: 120_000, maxWorkers: '100%' };

export default defineConfig({
  test: {
    projects: [
      {
        // The rest share their workers, since loading the game afresh takes longer than most files do.
        test: {
          ...HEADLESS,
          name: 'unit',
          include: ['tests/**/*.test.ts'],
          exclude: ['tests/e2e/**', ...ISOLATED],
          isolate: false,
        },
      },
      { test: { ...HEADLESS, name: 'isolated', include: ISOLATED, sequence: { groupOrder: 1 } } },
      {
        // These play in real time and draw in software, so they take turns, after the rest.
        test: {
          name: 'e2e',
          include: ['tests/e2e/**/*.test.ts'],
          testTimeout: 240_000,
          hookTimeout: 60_000,
          // A stall of the machine can outlast the moment that a test waits for.
          retry: 1,
          fileParallelism: false,
          sequence: { groupOrder: 2 },
        },
      },
    ],
  },
});
