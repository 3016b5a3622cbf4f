// Configures and builds the C++, each variant in a folder of its own under build/.
import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { readText, replaceFile } from './files.mjs';
import { findProgram, requireProgram, runStep } from './shell.mjs';
import { ensureCompilerCache, ensureEmscripten, ensureLibraries } from './toolchain.mjs';

/** Checked before anything is downloaded, so that nobody waits for a refusal. */
function requireBuildTools() {
  requireProgram(
    ['cmake'],
    'Install CMake 4.4 or later, from https://cmake.org/download or with `brew install cmake`.',
  );
  requireProgram(['ninja', 'make'], 'Install it with `apt-get install ninja-build` or `brew install ninja`.');
}

function configure(folder, definitions, compilerEnv) {
  const cache = ensureCompilerCache();
  const env = { ...compilerEnv, ...cache.env };
  const settings = Object.entries({
    CMAKE_PREFIX_PATH: ensureLibraries(),
    CMAKE_CXX_COMPILER_LAUNCHER: cache.launcher,
    ...definitions,
  });
  const args = ['-S', process.cwd(), '-B', folder, '-G', findProgram('ninja') ? 'Ninja' : 'Unix Makefiles'];
  args.push(...settings.map(([name, value]) => `-D${name}=${value}`));

  // CMake cannot change toolchain in place, so other arguments mean a fresh start.
  const stamp = `${folder}/arguments.txt`;
  const isSame = existsSync(stamp) && readText(stamp) === args.join('\n');
  runStep('cmake', [...args, '--log-level=WARNING', ...(isSame ? [] : ['--fresh'])], { env });
  replaceFile(stamp, args.join('\n'));
  return { folder, env };
}

export function configureWasm() {
  requireBuildTools();
  const { root, env } = ensureEmscripten();
  const definitions = {
    CMAKE_TOOLCHAIN_FILE: `${root}/cmake/Modules/Platform/Emscripten.cmake`,
    CMAKE_FIND_ROOT_PATH: ensureLibraries(),
  };
  return configure('build/wasm', definitions, env);
}

export function configureNative(folder = 'build/native', definitions = {}) {
  requireBuildTools();
  if (!process.env.CXX) {
    requireProgram(['c++', 'g++', 'clang++'], 'Install GCC 16, or another C++23 compiler.');
  }
  return configure(folder, definitions);
}

/** Builds a configured variant and returns its folder. */
export function compile({ folder, env }) {
  const jobs = process.env.CMAKE_BUILD_PARALLEL_LEVEL || String(availableParallelism());
  runStep('cmake', ['--build', folder, '--parallel', jobs], { env });
  return folder;
}
