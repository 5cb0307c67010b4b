import { defineConfig } from 'vitest/config';

const UNIT = ['test/{unit,model}/**/*.test.{ts,tsx}'];
const MOCKING = ['test/unit/{scripts,webview}/**/*.test.{ts,tsx}'];

export default defineConfig({
  test: {
    projects: [
      // Loading the rules afresh for each file would take longer than the tests. Those that mock are kept apart.
      { test: { name: 'unit', include: UNIT, exclude: MOCKING, isolate: false, testTimeout: 60_000 } },
      { test: { name: 'unit-isolated', include: MOCKING, testTimeout: 60_000 } },
      {
        test: {
          name: 'e2e',
          include: ['test/e2e/**/*.test.ts'],
          // Each file drives its own VS Code; two at once starve each other on a small machine.
          fileParallelism: false,
          testTimeout: 180_000,
          hookTimeout: 300_000,
        },
      },
    ],
  },
});
