import { readJson } from '../../js/scripts/files.mjs';
import { expect, test, tool } from './fixtures.js';

test('the tarball holds only the build, and installs with no script or dependency', ({ project }) => {
  const others = project.files.filter((name) => !name.startsWith('dist/') && name !== 'CHANGELOG.md');
  expect(others.sort()).toEqual(['LICENSE', 'README.md', 'package.json']);
  const { packages } = readJson(project.path('package-lock.json'));
  expect(Object.keys(packages)).toEqual(['', 'node_modules/ogive']);
  expect(packages['node_modules/ogive']).not.toHaveProperty('hasInstallScript');
});

test('publint finds nothing', ({ project }) => {
  expect(project.run(tool('publint'), ['--strict', project.tarball]).stdout).toContain('All good');
});

test('the types are right under every module resolution', ({ project }) => {
  expect(project.run(tool('attw'), [project.tarball]).stdout).toContain('No problems found');
});
