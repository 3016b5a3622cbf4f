import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './fixtures.js';
import { checkout, EXPECTED } from './project.js';

const STRICT = ['--strict', '--exactOptionalPropertyTypes', '--noUncheckedIndexedAccess', '--skipLibCheck', 'false'];

// The extension decides whether nodenext reads the types for import or for require.
const SETTINGS = [
  { module: 'nodenext', resolution: 'nodenext', source: 'mts', output: 'mjs' },
  { module: 'nodenext', resolution: 'nodenext', source: 'cts', output: 'cjs' },
  { module: 'esnext', resolution: 'bundler', source: 'mts', output: 'mjs' },
];

for (const { module, resolution, source, output } of SETTINGS) {
  test(`strict TypeScript compiles a .${source} file under ${resolution} resolution, and it runs`, ({ project }) => {
    const compile = (name, lib) => {
      copyFileSync(project.path(`${name}.ts`), project.path(`${name}.${source}`));
      const flags = ['--module', module, '--moduleResolution', resolution, '--lib', lib, '--outDir', resolution];
      return project.run(join(checkout, 'node_modules/.bin/tsc'), [...STRICT, ...flags, `${name}.${source}`]).stdout;
    };
    expect(compile('typed', 'es2022')).toBe('');
    expect(compile('typed-page', 'es2022,dom')).toBe('');

    const program = `import('./${resolution}/typed.${output}').then(({ take }) =>
      console.log(sample.outcome(take(sample.csv, sample.answers))))`;
    expect(project.node('--require=./take.js', '--eval', program).stdout).toBe(EXPECTED);
  });
}
