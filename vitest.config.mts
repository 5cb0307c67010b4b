import { defineConfig } from 'vitest/config';

const UNIT = ['test/{unit,model}/**/*.test.{ts,tsx}'];
const MOCKING = ['test/unit/{scripts,webview}/**/*.test.{ts,tsx}'];

export default defineConfig({
  test: {
    projects: [
      // Loading the rules afresh for each file would take longer than the tests. Those that mock are kept apart.
      {
        test: {
          name: 'unit',
          include: UNIT,
          exclude: MOCKING,
          isolate: false,
          setupFiles: 'test/support/load-rules.ts',
          testTimeout: 60_000,
        },
      },
      { test: { name: 'unit-isolated', include: MOCKING, testTimeout: 60_000 } },
      {
        test: {
          name: 'e2e',
          include: ['test/e2e/**/*.test.ts'],
          // `npm test` raises this once it has made the packages, which files side by side would each start to build.
          maxWorkers: Number(process.env.PLANWARDEN_WINDOWS) || 1,
          sequence: { groupOrder: 1 },
          testTimeout: 180_000,
          hookTimeout: 300_000,
        },
      },
    ],
  },
});
