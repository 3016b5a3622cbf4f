import { defineConfig } from 'vitest/config';

const project = (name) => ({ extends: true, test: { name, include: [`tests/${name}/**/*.test.js`] } });

export default defineConfig({
  test: {
    projects: [project('unit'), project('stress')],
    maxWorkers: '100%',
    testTimeout: 60_000,
    // Node loads the built package itself, as it does for users; Vitest's transform would slow every call.
    server: { deps: { external: [/\/dist\/(esm|cjs)\//] } },
  },
});
