// Runs the formatters and linters.
import { configureNative, configureWasm } from './cmake.mjs';
import { listFiles } from './files.mjs';
import { capture, requireProgram, run, TaskError } from './shell.mjs';
import { ensureEmscripten } from './toolchain.mjs';

function requireLlvmTool(name) {
  const advice = 'Install LLVM 22 tools: `apt-get install clang-format-22 clang-tidy-22` or `brew install llvm@22`.';
  const path = requireProgram([`${name}-22`, name], advice);
  const version = Number(capture(path, ['--version']).match(/version (\d+)/)?.[1]);
  if (!(version >= 22)) throw new TaskError(`${path} is too old (version ${version}). ${advice}`);
  return path;
}

function clangFormat(flags) {
  const files = ['cpp', 'tests/cpp'].flatMap((folder) => listFiles(folder).map((name) => `${folder}/${name}`));
  run(requireLlvmTool('clang-format'), [...flags, ...files.filter((file) => /\.[ch]pp$/.test(file))]);
}

function clangTidy({ folder }, pattern, compilerFlags = []) {
  const tidy = requireLlvmTool('clang-tidy');
  const runner = requireProgram(['run-clang-tidy-22', 'run-clang-tidy'], 'It comes with clang-tidy.');
  const extras = compilerFlags.map((flag) => `-extra-arg=${flag}`);
  run(runner, ['-quiet', '-clang-tidy-binary', tidy, '-p', folder, ...extras, pattern]);
}

function tidyBindings() {
  const { root, env } = ensureEmscripten();
  const sysroot = `${capture(`${root}/em-config`, ['CACHE'], { env })}/sysroot`;
  const flags = ['--target=wasm32-unknown-emscripten', `--sysroot=${sysroot}`, `-isystem${sysroot}/include/compat`];
  clangTidy(configureWasm(), '/cpp/bindings/', flags);
}

// Clang cannot read GCC's precompiled headers.
const tidyNative = () => clangTidy(configureNative('build/lint', { CMAKE_DISABLE_PRECOMPILE_HEADERS: 'ON' }), '.');

const checks = {
  biome: () => run('biome', ['check', '--error-on-warnings']),
  types: () => {
    for (const project of ['tsconfig.json', 'tsconfig.web.json']) run('tsc', ['--project', project]);
  },
  'clang-format': () => clangFormat(['--dry-run', '--Werror']),
  'clang-tidy': () => {
    tidyBindings();
    tidyNative();
  },
};

/** Runs the named checks, or all of them, quickest first. */
export function lint(names) {
  for (const name of names.length > 0 ? names : Object.keys(checks)) {
    if (!checks[name]) throw new TaskError(`Expected any of: ${Object.keys(checks).join(', ')}.`);
    checks[name]();
  }
}

export function format() {
  clangFormat(['-i']);
  run('biome', ['format', '--write']);
  // Imports are sorted apart, because Biome misses some in a file that is not yet formatted.
  run('biome', ['check', '--write', '--linter-enabled=false']);
}
