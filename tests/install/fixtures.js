// Gives each test a project that has the packed tarball installed, and the tools that a user would run on it.
import { rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { test as base } from '@playwright/test';
import sirv from 'sirv';
import { checkout, createProject, execute, install } from './project.js';

export { expect } from '@playwright/test';

export const requireTool = createRequire(new URL('tools/', import.meta.url));
export const tool = (name) => join(checkout, 'tests/install/tools/node_modules/.bin', name);

export const test = base.extend({
  project: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const folder = createProject();
      const packed = execute(checkout, 'npm', ['pack', '--ignore-scripts', '--json', '--pack-destination', folder]);
      const [{ filename, files }] = JSON.parse(packed.stdout);
      const tarball = join(folder, filename);
      install(folder, tarball, ['--offline']);
      const run = (command, args, settings) => execute(folder, command, args, settings);
      await use({
        folder,
        tarball,
        files: files.map(({ path }) => path),
        path: (name) => join(folder, name),
        run,
        node: (...args) => run(process.execPath, args),
      });
      rmSync(folder, { recursive: true });
    },
    { scope: 'worker' },
  ],

  /** The URL at which the project's files are served as they are. */
  site: async ({ project }, use) => {
    const server = createServer(sirv(project.folder, { dev: true }));
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
    await use(`http://127.0.0.1:${server.address().port}/`);
    server.close();
  },
});
