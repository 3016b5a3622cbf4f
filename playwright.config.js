import { defineConfig } from '@playwright/test';
import { browserOptions } from './js/scripts/browsers.mjs';

// Not the port of `npm start`, so that both can run at once.
const port = process.env.PORT || '8081';
const baseURL = `http://127.0.0.1:${port}/`;

export default defineConfig({
  testDir: 'tests/e2e',
  testMatch: '*.spec.js',
  outputDir: `build/e2e-${port}`,
  timeout: 60_000,
  fullyParallel: true,
  workers: '100%',
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: { baseURL },
  projects: [
    { name: 'chromium', use: browserOptions('chromium') },
    { name: 'firefox', use: browserOptions('firefox'), grep: /@firefox/ },
  ],
  webServer: { command: 'node js/scripts/serve.mjs', env: { PORT: port }, url: baseURL },
});
