import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { EXCESSES } from './excesses.js';

const script = fileURLToPath(new URL('excesses.js', import.meta.url));

it.each(Object.keys(EXCESSES))('refuses in a heap of 256 MB: %s', (words) => {
  const { stdout } = spawnSync(process.execPath, ['--max-old-space-size=256', script, words], { encoding: 'utf8' });
  expect(stdout).toMatch(/^limit-exceeded Too many /);
  expect(stdout).toContain(words);
});
