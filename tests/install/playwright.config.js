import { defineConfig } from '@playwright/test';
import { browserOptions } from '../../js/scripts/browsers.mjs';

export default defineConfig({
  testMatch: '*.spec.js',
  outputDir: '../../build/install-results',
  timeout: 120_000,
  forbidOnly: Boolean(process.env.CI),
  // One worker, so that the tarball is packed and installed once.
  workers: 1,
  reporter: 'list',
  use: browserOptions('chromium'),
});
