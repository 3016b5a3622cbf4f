import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/unit/**/*.test.js'],
    testTimeout: 60_000,
    // Node loads the built package itself, as it does for users; Vitest's transform would slow every call.
    server: { deps: { external: [/\/dist\/(esm|cjs)\//] } },
  },
});
