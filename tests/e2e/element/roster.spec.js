// One device, many people.
import { readFileSync } from 'node:fs';
import { downloadBy } from '../download.js';
import {
  bank,
  button,
  design,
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

const PAGE = SCRIPT + tag('storage-key="k" allow-back ask-name roster');
const ALL = ['Yes', 'No', 'Maybe'];
const HIDE = 'Hide result for the next person';

const entryOf = (page, name) => part(page, 'entry').filter({ has: page.getByText(name, { exact: true }) });
const storedIn = (page) => withElement(page, (element) => element.storedTests());

async function begin(page, name, ...labels) {
  await page.getByLabel('Name or code').fill(name);
  await page.getByLabel('Name or code').press('Enter');
  await press(page, ...labels);
}

async function newTab(context, url) {
  const tab = await context.newPage();
  await tab.goto(url);
  return tab;
}

test('whoever opens the page is asked whose test it is, in a new tab or the same @firefox', async ({ page, open }) => {
  await open(PAGE);
  await begin(page, 'p1', 'Yes');
  await expect(part(page, 'person')).toHaveText('Test of p1');
  await open(PAGE);
  for (const tab of [page, await newTab(page.context(), page.url())]) {
    await expect(entryOf(tab, 'p1')).toContainText('Answers: 1');
    await expect(part(tab, 'text')).toHaveCount(0);
  }
  await page.reload();
  await expect(page.getByLabel('Name or code')).toHaveValue('');
  await expect(part(page, 'text')).toHaveCount(0);
});

test('a paused test goes on after others, and a finished one is shown, downloaded and deleted with its name @firefox', async ({
  page,
  open,
}) => {
  await open(PAGE);
  await begin(page, 'p1', 'Yes', 'Pause');
  await begin(page, 'p2', 'No', 'No', 'No', HIDE);
  await press(entryOf(page, 'p1'), 'Continue');
  await press(page, 'No', 'Maybe');
  await expectResultOf(page, ALL);
  await press(page, HIDE);
  await page.getByText('Finished tests (2)').click();
  const { text } = await downloadBy(page, () => press(entryOf(page, 'p1'), 'Download'));
  expect(JSON.parse(text).estimate.theta).toBe(inNode(ALL).estimate.theta);
  page.on('dialog', (dialog) => dialog.accept());
  await press(entryOf(page, 'p1'), 'Delete');
  await press(entryOf(page, 'p2'), 'Show');
  await expectResultOf(page, ['No', 'No', 'No']);
  await press(page, 'Delete this result');
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test("without the roster, nobody's result or deletion is offered", async ({ page, open }) => {
  await open(SCRIPT + tag('storage-key="k"'));
  await press(page, 'Start', ...ALL, HIDE, 'Start', 'Yes', 'Pause');
  await expect(page.getByRole('button')).toHaveText(['Start', 'Continue']);
});

test('a tab keeps its own test and result while another is answered @firefox', async ({ page, open }) => {
  await open(PAGE);
  const other = await newTab(page.context(), page.url());
  await begin(other, 'p2', 'No');
  await begin(page, 'p1', ...ALL);
  await press(other, 'No');
  await expect.poll(async () => JSON.parse((await storedIn(page))[0].saved).answers.length).toBe(2);
  await expectResultOf(page, ALL);
  await page.reload();
  await press(page, 'Show that result');
  await expect(part(page, 'person')).toHaveText('Test of p1');
  await other.reload();
  await expectItemAfter(other, ['No', 'No']);
});

test('a test counts as exported until it changes', async ({ page, open }) => {
  await open(PAGE);
  await begin(page, 'p1', 'Yes', 'Pause');
  await withElement(page, (element) => element.markExported(element.storedTests()));
  expect(await storedIn(page)).toMatchObject([{ name: 'p1', isExported: true }]);
  await press(page, 'Continue', 'No');
  expect(await storedIn(page)).toMatchObject([{ name: 'p1', isExported: false }]);
});

test('a pass/fail design shows its decision', async ({ page, open }) => {
  await open(PAGE);
  const rules = { stop: { ...design.stop, classification: { cuts: [3] } } };
  await withElement(page, (element, value) => Object.assign(element, { design: value }), rules);
  await press(page, 'Start');
  while (!(await part(page, 'decision').count())) await press(page, 'Maybe');
  await expect(part(page, 'decision')).toContainText('Fail');
});

test('entries of version 1 open with their answers and names', async ({ page, open }) => {
  const fixture = (name) => readFileSync(`tests/fixtures/v1/${name}.json`, 'utf8');
  const [pending, finished] = [JSON.parse(fixture('pending')), JSON.parse(fixture('finished'))];
  const entries = {
    k: 'k/2026-01-02T10:00:00.000Z/abc123',
    'k/2026-01-02T10:00:00.000Z/abc123': JSON.stringify(pending),
    'k/2026-01-01T10:00:00.000Z/def456': JSON.stringify(finished),
    [`k-name-${pending.seed}`]: 'p1',
  };
  await open(SCRIPT + tag('storage-key="k" roster', JSON.parse(fixture('bank'))));
  await page.evaluate((values) => Object.assign(localStorage, values), entries);
  await page.reload();
  const answersOnShow = () => withElement(page, (element) => element.test.save().answers);
  await press(page, 'Continue');
  await expect(part(page, 'person')).toHaveText('Test of p1');
  expect(await answersOnShow()).toEqual(pending.answers);
  await press(page, 'Pause');
  await page.getByText('Finished tests (1)').click();
  await press(page, 'Show');
  expect(await answersOnShow()).toEqual(finished.answers);
  await withElement(page, (element) => element.clear());
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test('a random walk of people, tabs, reloads, killed tabs and full storage files every answer under its person @stress', async ({
  page,
  open,
}) => {
  await open(PAGE);
  const [context, url] = [page.context(), page.url()];
  let state = 7;
  const pick = (choices) => {
    state = (state * 48271) % 2147483647;
    return choices[state % choices.length];
  };
  const given = new Map();
  const seats = [{ tab: page }, { tab: await newTab(context, url) }];
  const answer = async ({ tab, person }) => {
    await expect(part(tab, 'person')).toHaveText(`Test of ${person}`);
    given.get(person).push(pick(ALL));
    await press(tab, given.get(person).at(-1));
  };
  const moves = {
    answer,
    async answerWhenFull(seat) {
      await seat.tab.evaluate(() => {
        window.setItem = Storage.prototype.setItem;
        Storage.prototype.setItem = () => {
          throw new DOMException('Full', 'QuotaExceededError');
        };
      });
      await answer(seat);
      await expect(button(seat.tab, 'Pause')).toHaveCount(0);
      await seat.tab.evaluate(() => Object.assign(Storage.prototype, { setItem }) && undefined);
      await press(seat.tab, 'Try saving again');
    },
    reload: ({ tab }) => tab.reload(),
    async pause(seat) {
      await press(seat.tab, 'Pause');
      seat.person = undefined;
    },
    async kill(seat) {
      const { tab } = seat;
      Object.assign(seat, { tab: await newTab(context, url), person: undefined });
      await tab.close();
    },
  };
  const isDone = (person) => given.get(person).length === design.stop.maxItems;
  const sitDown = async (seat) => {
    await expect(part(seat.tab, 'text')).toHaveCount(0);
    const waiting = [...given.keys()].filter((name) => !isDone(name) && seats.every(({ person }) => person !== name));
    seat.person = pick([`p${given.size}`, ...waiting]);
    if (given.has(seat.person)) return button(entryOf(seat.tab, seat.person), 'Continue').click();
    given.set(seat.person, []);
    return begin(seat.tab, seat.person);
  };
  for (let step = 0; step < 70; step++) {
    const seat = pick(seats);
    if (!seat.person) await sitDown(seat);
    else if (!isDone(seat.person)) await pick([answer, ...Object.values(moves)])(seat);
    else {
      await press(seat.tab, HIDE);
      seat.person = undefined;
    }
  }
  const scores = async () =>
    (await storedIn(seats[0].tab)).map(({ name, saved }) => [
      name,
      JSON.parse(saved).answers.map((each) => each.response),
    ]);
  const expected = [...given].map(([name, labels]) => [
    name,
    inNode(labels, bank).history.map((each) => each.response),
  ]);
  expect(expected.length).toBeGreaterThan(4);
  await expect.poll(scores).toEqual(expected);
});
