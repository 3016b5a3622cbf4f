import { expect, requireTool, test, tool } from './fixtures.js';
import { EXPECTED, EXPECTED_SE } from './project.js';

const WAYS = ['import', 'require'];

for (const program of ['import.mjs', 'require.cjs']) {
  test(`${program} gives a test and prints nothing else`, ({ project }) => {
    expect(project.node(program)).toEqual({ status: 0, stdout: EXPECTED, stderr: '' });
  });
}

for (const [maker, user] of WAYS.flatMap((maker) => WAYS.map((user) => [maker, user]))) {
  test(`a bank read by ${maker} works in every entry loaded by ${user}`, ({ project }) => {
    expect(JSON.parse(project.node('shared-bank.mjs', maker, user).stdout)).toEqual({
      ogive: EXPECTED,
      io: EXPECTED,
      jspsych: EXPECTED,
      calibrate: EXPECTED,
      workers: EXPECTED_SE,
    });
  });
}

test('a server loads every entry without starting wasm, and then starts each module once', ({ project }) => {
  expect(JSON.parse(project.node('server.mjs').stdout)).toEqual({
    entries: expect.arrayContaining(['ogive', 'ogive/element', 'ogive/workers']),
    onImport: 0,
    newGlobals: [],
    outcome: EXPECTED,
    afterUse: 2, // the core for the test, and analysis for catR's function
  });
});

test('Jest with jsdom loads it as CommonJS', ({ project }) => {
  const args = ['--json', '--no-cache', `--env=${requireTool.resolve('jest-environment-jsdom')}`];
  const { stdout } = project.run(tool('jest'), args, { EXPECTED });
  expect(JSON.parse(stdout)).toMatchObject({ success: true, numPassedTests: 3 });
});
