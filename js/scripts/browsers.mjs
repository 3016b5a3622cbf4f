// Finds the browsers of the end-to-end tests, and installs those that are missing.
import { existsSync } from 'node:fs';
import { chromium, firefox } from '@playwright/test';
import { findProgram, runStep, TaskError } from './shell.mjs';

const BROWSERS = {
  chromium: { type: chromium, programs: ['chromium', 'chromium-browser', 'google-chrome'], debian: 'chromium' },
  // Playwright drives a Firefox that it has not patched through this channel.
  firefox: { type: firefox, programs: ['firefox-esr', 'firefox'], debian: 'firefox-esr', channel: 'moz-firefox' },
};

/** Playwright's `use` options for the browser on PATH, or else for Playwright's own. */
export function browserOptions(browserName) {
  const { programs, channel } = BROWSERS[browserName];
  const executablePath = findProgram(...programs);
  return executablePath ? { browserName, channel, launchOptions: { executablePath } } : { browserName };
}

function install(name, { debian }) {
  try {
    runStep('playwright', ['install', name]);
  } catch {
    const advice = `Install it with \`sudo apt-get install ${debian}\` or \`npx playwright install ${name}\`.`;
    if (process.getuid?.() !== 0 || !findProgram('apt-get')) throw new TaskError(`The tests need ${name}. ${advice}`);
    console.error(`Playwright could not download ${name}. Installing the system's ${debian} package.`);
    const options = { env: { DEBIAN_FRONTEND: 'noninteractive' }, advice };
    runStep('apt-get', ['update', '-qq'], options);
    runStep('apt-get', ['install', '-y', '-qq', '--no-install-recommends', debian], options);
  }
}

export function ensureBrowsers(names) {
  for (const name of names) {
    const browser = BROWSERS[name];
    if (!findProgram(...browser.programs) && !existsSync(browser.type.executablePath())) install(name, browser);
  }
}
