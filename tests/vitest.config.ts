import { defineConfig } from 'vitest/config';

// A zone that is no facility's, with a half-hour offset, so that any reliance on the machine's zone shows.
process.env.TZ = 'America/St_Johns';

export default defineConfig({
  cacheDir: '../node_modules/.vite',
  test: {
    root: import.meta.dirname,
    include: ['**/*.test.ts'],
    setupFiles: 'fake-indexeddb/auto',
    maxWorkers: 2,
    testTimeout: 60_000,
  },
});
