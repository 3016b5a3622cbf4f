// Pages that are not ours: their charset, their libraries and their frameworks.
import { readFileSync } from 'node:fs';
import { bundle } from '../../../js/scripts/bundle.mjs';
import { run } from './host-workload.js';
import {
  bank,
  design,
  documentOf,
  expect,
  expectResultOf,
  inNode,
  part,
  press,
  SCRIPT,
  tag,
  test,
  withElement,
} from './pages.js';

const script = (path) => `<script src="node_modules/${path}"></script>`;
const classic = (name) => script(`ogive/dist/${name}.global.js`);

test('the classic scripts are ASCII, so a page with no charset shows the result rightly', async ({ page }) => {
  for (const name of ['ogive', 'element', 'jspsych'])
    expect(readFileSync(`dist/${name}.global.js`).findIndex((byte) => byte > 127)).toBe(-1);
  const html = documentOf(SCRIPT + tag()).replace('<meta charset="utf-8">', '');
  await page.route('**/no-charset', (route) => route.fulfill({ body: html, contentType: 'text/html' }));
  await page.route('**/element.global.js', (route) =>
    route.fulfill({ path: 'dist/element.global.js', contentType: 'text/javascript' }),
  );
  await page.goto('no-charset');
  expect(await page.evaluate('document.characterSet')).not.toBe('UTF-8');
  await press(page, 'Start', 'Yes', 'No', 'No');
  await expect(part(page, 'score')).toHaveText(/^\u2066[\d.]+\u2069 ± \u2066[\d.]+\u2069$/);
});

test('several classic scripts share the global, and its error class', async ({ page, open }) => {
  await open(`${classic('element')}${classic('jspsych')}${classic('ogive')}
    <script>addEventListener('ogive-error', ({ detail }) => (error = detail.error))</script>${tag('', { items: [] })}`);
  await expect(part(page, 'alert')).not.toBeEmpty();
  const kinds = '[Ogive.OgiveTestElement, Ogive.adaptiveTimeline, Ogive.startTest].map((value) => typeof value)';
  expect(await page.evaluate(kinds)).toEqual(['function', 'function', 'function']);
  expect(await page.evaluate('error instanceof Ogive.OgiveError')).toBe(true);
});

const PROTOTYPE = script('prototype-js-core/prototype.js');
/** What earlier releases do besides. */
const OLD_PROTOTYPE = `${PROTOTYPE}<script>
  Object.extend(Array.prototype, {
    entries: Enumerable.entries, map: Enumerable.map, filter: Enumerable.filter, some: Enumerable.some, every: Enumerable.every,
    reduce() { return this.length > 1 ? this : this[0]; },
    toJSON() { return '[' + this.map((value) => JSON.stringify(value)).join(', ') + ']'; },
  });
</script>`;

/** Playwright's own way to return a value from the page is not proof against these libraries. */
const RESULT_AS_TEXT = `workload.run(${JSON.stringify(bank)}).then((result) => {
  delete Array.prototype.toJSON;
  document.title = 'done';
  document.body.textContent = JSON.stringify(result);
}, (error) => (document.title = error.stack))`;

for (const [name, before, after] of [
  ['1.7.3 loaded first', PROTOTYPE, ''],
  ['1.7.3 loaded last', '', PROTOTYPE],
  ['1.6', OLD_PROTOTYPE, ''],
]) {
  test(`with Prototype.js ${name}, the element gives and resumes a test`, async ({ page, open }) => {
    await open(before + SCRIPT + after + tag('storage-key="k"'));
    // Playwright's locators need the built-ins too, so the page presses its own buttons.
    const choose = (label) =>
      page.waitForFunction(`[...document.querySelector('ogive-test').shadowRoot.querySelectorAll('button')]
        .filter((button) => button.textContent === '${label}').map((button) => button.click()).length`);
    for (const label of ['Start', 'Yes']) await choose(label);
    await page.reload();
    for (const label of ['No', 'No']) await choose(label);
    expect(await page.evaluate("document.querySelector('ogive-test').test.estimate.theta")).toBe(
      inNode(['Yes', 'No', 'No']).estimate.theta,
    );
  });

  test(`with Prototype.js ${name}, a bundle of every entry computes what Node does`, async ({ page, open }) => {
    const [{ code }] = await bundle('tests/e2e/element/host-workload.js', { format: 'iife', name: 'workload' });
    await page.route('**/workload.js', (route) =>
      route.fulfill({ body: code, contentType: 'text/javascript; charset=utf-8' }),
    );
    await open(`${before}<script src="workload.js"></script>${after}<script>${RESULT_AS_TEXT}</script>`);
    await expect(page).toHaveTitle('done');
    expect(JSON.parse(await page.textContent('body'))).toEqual(JSON.parse(JSON.stringify(await run(bank))));
  });
}

/** React 18 writes every prop of a custom element as an attribute. React 19 sets the property, if there is one. */
const asReact18 = (element, props) => {
  for (const [name, value] of Object.entries(props)) element.setAttribute(name, String(value));
};
const asReact19 = (element, props) => void Object.assign(element, props);

test('allow-back={false} and allow-skip={false} leave the buttons out', async ({ page, open }) => {
  await open(SCRIPT + tag());
  await withElement(page, asReact18, { 'allow-back': false, 'allow-skip': false });
  await press(page, 'Start', 'Yes');
  await expect(page.getByRole('button')).toHaveText(['No', 'Maybe', 'Yes']);
  await withElement(page, asReact18, { 'allow-back': true, 'allow-skip': true });
  await expect(page.getByRole('button')).toHaveText(['No', 'Maybe', 'Yes', 'Back', 'Skip']);
});

for (const setProps of [asReact18, asReact19]) {
  test(`a bank and design as JSON work, set ${setProps.name}`, async ({ page, open }) => {
    await open(`${SCRIPT}<ogive-test></ogive-test>`);
    await withElement(page, setProps, { bank: JSON.stringify(bank), design: JSON.stringify(design) });
    await press(page, 'Start', 'Yes', 'No', 'No');
    await expectResultOf(page, ['Yes', 'No', 'No']);
  });
}

for (const name of ['bank', 'design', 'strings']) {
  test(`${name}={object} in React 18 says on screen what to write`, async ({ page, open }) => {
    await open(SCRIPT + tag());
    await withElement(page, asReact18, { [name]: {} });
    await expect(page.getByRole('alert')).toContainText(`${name}={JSON.stringify(${name})}`);
  });
}

test('a person who answers nothing has no score on screen or in events', async ({ page, open }) => {
  await open(`${SCRIPT}${tag('allow-skip')}<script>
    const estimates = [];
    for (const type of ['ogive-answer', 'ogive-finish']) addEventListener(type, ({ detail }) => estimates.push(detail.estimate));
  </script>`);
  await press(page, 'Start', ...bank.items.map(() => 'Skip'));
  await expect(part(page, 'screen')).toContainText('there is no score');
  const blank = { theta: null, se: null, interval: null, score: null, scoreSe: null, scoreInterval: null };
  expect(await page.evaluate('estimates')).toEqual(Array(7).fill({ ...blank, answered: 0, flags: ['noAnswers'] }));
});
