// Installs the checkout's last commit as a git dependency, which compiles it. Run by `npm run test:git`.
import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { checkout, createProject, EXPECTED, execute, install } from './project.js';

test('installs from a git URL and gives a test', (context) => {
  const folder = createProject();
  context.after(() => rmSync(folder, { recursive: true }));
  // npm 12 refuses git dependencies unless they are allowed.
  install(folder, `git+${pathToFileURL(checkout).href.replace(/\/$/, '')}`, ['--allow-git=all']);
  for (const program of ['import.mjs', 'require.cjs'])
    assert.equal(execute(folder, process.execPath, [program]).stdout, EXPECTED);
});
