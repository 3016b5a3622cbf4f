import { readFileSync } from 'node:fs';
import {
  bank,
  button,
  expect,
  expectItemAfter,
  expectResultOf,
  inNode,
  part,
  press,
  SCRIPT,
  tag,
  test,
  withElement,
} from './pages.js';

const PAGE = SCRIPT + tag('storage-key="k" allow-back');
const ALL = ['Yes', 'No', 'Maybe'];
const HIDE = 'Hide result for the next person';

const scoresIn = (saved) => JSON.parse(saved).answers.map(({ response }) => response);
const scoresOf = (labels) => inNode(labels).history.map(({ response }) => response);

async function expectStored(page, ...tests) {
  const stored = async () =>
    (await withElement(page, (element) => element.storedTests())).map(({ saved }) => scoresIn(saved));
  await expect.poll(stored).toEqual(tests.map(scoresOf));
}

/** It takes up the unfinished test. */
async function secondTab(page) {
  const other = await page.context().newPage();
  await other.goto(page.url());
  await press(other, 'Continue');
  return other;
}

/** Uses up the browser's real quota. */
const fillStorage = (page) =>
  page.evaluate(() => {
    for (let size = 2 ** 23, filler = ''; size >= 1; size /= 2) {
      try {
        localStorage.setItem('filler', filler + 'x'.repeat(size));
        filler += 'x'.repeat(size);
      } catch {}
    }
  });

test.describe('one tab', () => {
  test('a reload resumes, and a result is kept from and despite the next person @firefox', async ({ page, open }) => {
    await open(PAGE);
    await press(page, 'Start', 'Yes');
    await page.reload();
    await expectItemAfter(page, ['Yes']);
    await expect(page.getByRole('status')).toContainText('continues where it was left');
    await press(page, 'No', 'Maybe');
    await page.reload();
    await expect(page.getByRole('button')).toHaveText(['Start a new test', 'Show that result']);
    expect(await withElement(page, (element) => element.test)).toBeUndefined();
    await press(page, 'Show that result');
    await expectResultOf(page, ALL);
    await page.reload();
    await press(page, 'Start a new test', 'No', 'No', 'No', HIDE);
    await page.reload();
    await expect(page.getByRole('button')).toHaveText(['Start']);
    await press(page, 'Start', 'Yes', 'Yes', 'Yes');
    page.once('dialog', (dialog) => dialog.dismiss());
    await press(page, 'Delete this result');
    await expectStored(page, ALL, ['No', 'No', 'No'], ['Yes', 'Yes', 'Yes']);
    page.once('dialog', (dialog) => dialog.accept());
    await press(page, 'Delete this result');
    await expectStored(page, ALL, ['No', 'No', 'No']);
  });

  test('an abandoned test is kept, and the next person meets the start screen', async ({ page, open }) => {
    await open(PAGE);
    await press(page, 'Start', 'Yes');
    await page.reload();
    await press(page, 'Start a new test');
    await expect(page.getByRole('button')).toHaveText(['Start', 'Continue']);
    await expectStored(page, ['Yes']);
  });

  test('stored tests can be listed and cleared without a bank, under their own key only', async ({ page, open }) => {
    await open(PAGE);
    await press(page, 'Start', 'Yes');
    await withElement(page, (element) => element.setAttribute('storage-key', 'k/2'));
    await press(page, 'Start', 'No');
    await withElement(page, (element) => element.clear());
    await expect(page.getByRole('button')).toHaveText(['Start']);
    await open(`${SCRIPT}<ogive-test storage-key="k"></ogive-test>`);
    await expectStored(page, ['Yes']);
    await withElement(page, (element) => element.clear());
    expect(await page.evaluate(() => localStorage.length)).toBe(0);
  });

  test('an entry that is damaged or of another bank is explained and kept', async ({ page, open }) => {
    await open(PAGE);
    await press(page, 'Start', 'Yes');
    await open(SCRIPT + tag('storage-key="k"', { ...bank, D: 1.702 }));
    await press(page, 'Continue');
    await expect(page.getByRole('status')).toContainText('cannot be continued');
    await press(page, 'Start');
    await expectStored(page, ['Yes'], []);
    await page.evaluate(() => localStorage.setItem(localStorage.getItem('k'), '{"answ'));
    await page.reload();
    await expect(page.getByRole('status')).toContainText('cannot be continued');
    await press(page, 'Start');
    expect(await withElement(page, (element) => element.storedTests()[1].saved)).toBe('{"answ');
  });
});

test.describe('failing storage', () => {
  test('when it is full, answers can be downloaded, and are saved once there is room', async ({ page, open }) => {
    await open(PAGE);
    await press(page, 'Start');
    await fillStorage(page);
    await press(page, 'Yes');
    await expect(page.getByRole('alert')).toContainText('cannot be saved');
    await page.evaluate(() => localStorage.removeItem('filler'));
    await press(page, 'No');
    await expect(part(page, 'alert')).toBeEmpty();
    await fillStorage(page);
    await press(page, 'Maybe', 'Try saving again');
    await expect(button(page, HIDE)).toBeHidden();
    const [file] = await Promise.all([page.waitForEvent('download'), press(page, 'Download answers')]);
    expect(scoresIn(readFileSync(await file.path(), 'utf8'))).toEqual(scoresOf(ALL));
    await page.evaluate(() => localStorage.removeItem('filler'));
    await press(page, 'Try saving again', HIDE);
    await expectStored(page, ALL);
  });

  test('when it is blocked, the test says so first, runs, and asks before the page closes', async ({ page, open }) => {
    await open(`<script>
      Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('No', 'SecurityError'); } });
      addEventListener('ogive-error', ({ detail }) => (window.reported = detail.error.name));
    </script>${PAGE}`);
    await expect(page.getByRole('alert')).toHaveText('Answers cannot be saved on this device.');
    expect(await page.evaluate('reported')).toBe('SecurityError');
    await press(page, 'Start', ...ALL);
    const [dialog] = await Promise.all([page.waitForEvent('dialog'), page.close({ runBeforeUnload: true })]);
    expect(dialog.type()).toBe('beforeunload');
    await dialog.dismiss();
    await expectResultOf(page, ALL);
  });
});

test.describe('two tabs', () => {
  test('an element that is put back on the page catches up, and shows no result that was left', async ({
    page,
    open,
  }) => {
    await open(PAGE);
    await press(page, 'Start', 'Yes');
    const element = await page.locator('ogive-test').elementHandle();
    const other = await secondTab(page);
    const whileAway = async (labels, isStored) => {
      await element.evaluate((node) => node.remove());
      await press(other, ...labels);
      await page.waitForFunction(isStored);
      await element.evaluate((node) => document.body.append(node));
    };
    await whileAway(['No', 'Maybe'], () => JSON.parse(localStorage[localStorage.k]).stopReason);
    await expectResultOf(page, ALL);
    await whileAway([HIDE], () => !localStorage.k);
    await expect(page.getByRole('button')).toHaveText(['Start']);
  });

  test('a tab that has resumed a test reloads into it, though another has begun since', async ({ page, open }) => {
    await open(PAGE);
    await press(page, 'Start', 'Yes');
    const other = await secondTab(page);
    await expectItemAfter(other, ['Yes']);
    await withElement(page, (element) => element.start());
    await press(page, 'No', 'No');
    await other.reload();
    await expectItemAfter(other, ['Yes']);
  });

  test('each follows the other, and hiding the result hides it in both', async ({ page, open }) => {
    await open(PAGE);
    await press(page, 'Start', 'Yes');
    const other = await secondTab(page);
    await press(other, 'Yes');
    await expectItemAfter(page, ['Yes', 'Yes']);
    await expect(page.getByRole('status')).toContainText('has caught up');
    await press(page, 'Back', 'No');
    await expectItemAfter(other, ['Yes', 'No']);
    await press(other, 'Maybe');
    await expectResultOf(page, ALL);
    await press(other, HIDE);
    await expect(page.getByRole('button')).toHaveText(['Start']);
    await expectStored(page, ALL);
  });

  test('a tab that has not heard of the other goes on in a copy, and reloads into its own', async ({ page, open }) => {
    await open(`<script>addEventListener('storage', (event) => event.stopImmediatePropagation())</script>${PAGE}`);
    await press(page, 'Start');
    const other = await secondTab(page);
    await press(other, 'Yes');
    await expectStored(page, ['Yes']);
    await press(page, 'No', 'No');
    await expectStored(other, ['Yes'], ['No', 'No']);
    await other.reload();
    await expectItemAfter(other, ['Yes']);
  });

  test('a tab that is overwritten at the same moment keeps its answer', async ({ page, open }) => {
    await open(PAGE);
    await press(page, 'Start');
    const other = await secondTab(page);
    await expectItemAfter(other, []);
    // Storage is cached for each tab. This holds the other's cache at the moment before the first answer.
    await other.evaluate(() => {
      const stale = { ...localStorage };
      Storage.prototype.getItem = (key) => stale[key] ?? null;
    });
    await press(page, 'Yes');
    await press(other, 'No');
    await expect(page.getByRole('status')).toContainText('Both sets of answers are kept');
    await expectStored(page, ['No'], ['Yes']);
  });

  test('clearing in one tab does not take the answers from the other', async ({ page, open }) => {
    await open(PAGE);
    await press(page, 'Start', 'Yes');
    await withElement(await secondTab(page), (element) => element.clear());
    await expect(page.getByRole('status')).toContainText('deleted in another tab');
    await press(page, 'No');
    await expectStored(page, ['Yes', 'No']);
  });
});
