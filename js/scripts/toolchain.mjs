// Provides Emscripten, ccache and the C++ libraries, from conda-forge, in the user's cache folder.
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { capture, findProgram, requireProgram, runStep } from './shell.mjs';

const EMSCRIPTEN_VERSION = '4.0.9';
const LIBRARIES = ['xsimd=14.2.0', 'libboost-headers=1.91.0', 'eigen=5.0.1', 'gtest=1.18.0', 'nlohmann_json=3.12.0'];

const { OGIVE_CACHE, XDG_CACHE_HOME } = process.env;
export const cacheFolder = resolve(OGIVE_CACHE || join(XDG_CACHE_HOME || join(homedir(), '.cache'), 'ogive'));

/** The folder of a conda environment that holds these packages, each `name` or `name=version`, created if need be. */
export function ensureEnvironment(name, packages) {
  const prefix = join(cacheFolder, name);
  const records = join(prefix, 'conda-meta');
  const installed = existsSync(records) ? readdirSync(records) : [];
  const isInstalled = (spec) => installed.some((file) => new RegExp(`^${spec.replace('=', '-')}[-.]`).test(file));
  if (packages.every(isInstalled)) return prefix;

  const micromamba = requireProgram(
    ['micromamba', 'mamba', 'conda'],
    `It is needed to fetch ${packages.join(', ')}. Install it with \`brew install micromamba\`, or see ` +
      'https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html',
  );
  console.error(`Fetching ${packages.join(', ')} into ${prefix}`);
  // An interrupted download leaves a folder that micromamba refuses to reuse.
  rmSync(prefix, { recursive: true, force: true });
  runStep(micromamba, ['create', '-y', '-q', '-p', prefix, '--override-channels', '-c', 'conda-forge', ...packages]);
  return prefix;
}

/** The prefix under which CMake finds the C++ libraries. */
export const ensureLibraries = () => ensureEnvironment('libraries', LIBRARIES);

/** The path of ccache, and the settings that let every checkout share what one of them has compiled. */
export function ensureCompilerCache() {
  const launcher = findProgram('ccache') ?? join(ensureEnvironment('ccache', ['ccache=4.14']), 'bin/ccache');
  const env = {
    CCACHE_DIR: join(cacheFolder, 'compiled'),
    CCACHE_MAXSIZE: '2G',
    CCACHE_BASEDIR: process.cwd(),
    CCACHE_NOHASHDIR: '1',
    // ccache asks for these two before it will cache a file that uses a precompiled header.
    CCACHE_SLOPPINESS: 'pch_defines,time_macros',
  };
  return { launcher, env };
}

function findOwnEmscripten() {
  if (!findProgram('emcc') || !findProgram('em-config')) return undefined;
  if (Number.parseInt(capture('emcc', ['-dumpversion']), 10) < 4) return undefined;
  return { root: capture('em-config', ['EMSCRIPTEN_ROOT']), env: {} };
}

function ensurePinnedEmscripten() {
  const name = `emscripten-${EMSCRIPTEN_VERSION}`;
  const prefix = ensureEnvironment(name, [`emscripten=${EMSCRIPTEN_VERSION}`]);
  return {
    root: join(prefix, 'lib', name),
    // conda-forge pairs this Emscripten with a Binaryen too old to link with it.
    env: { EM_BINARYEN_ROOT: resolve('node_modules/binaryen'), EMSDK_PYTHON: join(prefix, 'bin/python3') },
  };
}

/** Emscripten's folder and the environment variables to run it with: the user's own, if it is version 4 or later. */
export const ensureEmscripten = () => findOwnEmscripten() ?? ensurePinnedEmscripten();
