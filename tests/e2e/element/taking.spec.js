import { cpSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import {
  bank,
  button,
  documentOf,
  expect,
  expectItemAfter,
  expectResultOf,
  inNode,
  part,
  press,
  SCRIPT,
  samples,
  tag,
  test,
  withElement,
} from './pages.js';

test('the first sample in the docs runs from disk, resumes, and scores as Node does @firefox', async ({
  page,
}, info) => {
  cpSync('dist/element.global.js', info.outputPath('node_modules/ogive/dist/element.global.js'));
  writeFileSync(info.outputPath('test.html'), documentOf(samples[0]));
  await page.goto(pathToFileURL(info.outputPath('test.html')).href);
  await press(page, 'Start', '56');
  await page.reload();
  await press(page, '64');
  const input = JSON.parse(/json">(.*?)<\/script>/s.exec(samples[0])[1]);
  await expectResultOf(page, ['56', '64'], input, { stop: { maxItems: 2 } });
});

test('the second sample fetches its bank, and has its strings, slots and theme', async ({ page, open }) => {
  await open(samples[1]);
  await expect(page.getByText('Es gibt keine')).toBeVisible();
  await expect(button(page, 'Los')).toHaveCSS('background-color', 'rgb(0, 105, 92)');
  await press(page, 'Los');
  await expect(part(page, 'count')).toHaveText('Frage 1');
  await expect(button(page, 'No')).toHaveCSS('font-style', 'italic');
  await expect(button(page, 'No')).toHaveCSS('border-radius', '2px');
  const labels = ['Yes', 'No', 'Yes', 'Maybe', 'No', 'No'];
  await press(page, ...labels);
  await expect(page.getByText(`θ = ${inNode(labels, bank, {}).estimate.theta.toFixed(2)}`)).toBeVisible();
  await expect(part(page, 'score')).toBeHidden();
});

// Not in Firefox, whose driver sends a double click as two single ones.
test('back, skip and a double click give the right answers and events', async ({ page, open }) => {
  await open(`<script>
    seen = [];
    for (const type of ['change', 'start', 'answer', 'finish', 'error'])
      addEventListener('ogive-' + type, ({ detail }) => seen.push(detail.entry ? detail.entry.response : type));
  </script>${SCRIPT}${tag('allow-back allow-skip')}`);
  await press(page, 'Start');
  await expect(button(page, 'Back')).toBeHidden();
  await button(page, 'Yes').dblclick();
  await expectItemAfter(page, ['Yes']);
  await press(page, 'Back');
  await expect(part(page, 'earlier')).toHaveText('Yes');
  const labels = ['No', 'Skip', 'Maybe', 'Yes'];
  await press(page, ...labels);
  await expectResultOf(page, labels);
  const answers = (given) => inNode(given).history.flatMap(({ response }) => ['change', response]);
  expect(await page.evaluate('seen')).toEqual([
    'change',
    'change',
    'start',
    ...answers(['Yes']),
    'change',
    ...answers(labels),
    'finish',
  ]);
  // Nothing is stored, so the only way on says that it deletes.
  await expect(page.getByRole('button')).toHaveText(['Delete this result']);
});

test('skipping everything gives no score', async ({ page, open }) => {
  await open(SCRIPT + tag('allow-skip'));
  await press(page, 'Start', ...bank.items.map(() => 'Skip'));
  await expect(part(page, 'screen')).toContainText('there is no score');
});

test('markup stays text, and an item needs neither text nor options', async ({ page, open }) => {
  const markup = '<b>bold</b> &amp; <img src="x">';
  const options = [
    { label: markup, score: 0 },
    { label: 'Other', score: 1 },
  ];
  const items = [
    { id: 'a', model: '1PL', b: 0, text: markup, options },
    { id: 'bare', model: 'PCM', steps: [4, 5] },
  ];
  await open(SCRIPT + tag('', { items }));
  await press(page, 'Start');
  await expect(part(page, 'text')).toHaveText(markup);
  await expect(page.locator('b, img')).toHaveCount(0);
  await press(page, markup);
  await expect(part(page, 'text')).toHaveText('bare');
  await expect(page.getByRole('button')).toHaveText(['0', '1', '2']);
});

test('a right-to-left page mirrors the controls, and options follow their item', async ({ page, open }) => {
  const items = bank.items.map((item) => ({ ...item, text: 'אני אוהב מסיבות.' }));
  await open(SCRIPT + tag('dir="rtl" allow-back allow-skip', { items }));
  await press(page, 'Start', 'Yes');
  await expect(button(page, 'Yes')).toHaveCSS('direction', 'rtl');
  const [back, skip, screen] = await Promise.all(
    ['back', 'skip', 'screen'].map((name) => part(page, name).boundingBox()),
  );
  expect(skip.x).toBeCloseTo(screen.x, 0);
  expect(back.x + back.width).toBeCloseTo(screen.x + screen.width, 0);
  await withElement(page, (element) => element.removeAttribute('dir'));
  await expect(button(page, 'Yes')).toHaveCSS('direction', 'rtl');
});

test('a strict content security policy blocks nothing @firefox', async ({ page, open }) => {
  await page.addInitScript(() => {
    window.blocked = [];
    addEventListener('securitypolicyviolation', (event) => window.blocked.push(event.violatedDirective));
  });
  await open(SCRIPT + tag(), { 'content-security-policy': "script-src 'self' 'wasm-unsafe-eval'; style-src 'self'" });
  await press(page, 'Start', 'Yes');
  await expect(part(page, 'options')).toHaveCSS('display', 'grid');
  const [bar, track] = await Promise.all(['progress-value', 'progress'].map((name) => part(page, name).boundingBox()));
  expect(bar.width / track.width).toBeCloseTo(0.33, 2);
  await press(page, 'No', 'No');
  await expectResultOf(page, ['Yes', 'No', 'No']);
  expect(await page.evaluate(() => window.blocked)).toEqual([]);
});
