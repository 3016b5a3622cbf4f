import { readFileSync } from 'node:fs';
import { defaultStrings } from 'ogive/element';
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

const assign = (page, values) => withElement(page, (element, given) => void Object.assign(element, given), values);

test('properties set before definition count, and equal ones disturb nothing', async ({ page, open }) => {
  await open(`<ogive-test></ogive-test><script>
    Object.assign(document.querySelector('ogive-test'), ${JSON.stringify({ bank, design, strings: { start: 'Go' } })});
  </script>${SCRIPT}`);
  await press(page, 'Go', 'Yes');
  await button(page, 'No').focus();
  await page.evaluate("changes = 0; addEventListener('ogive-change', () => changes++)");
  await assign(page, { bank, design, strings: { start: 'Go', back: undefined } });
  await expect(button(page, 'No')).toBeFocused();
  await withElement(page, (element) => document.body.append(element));
  expect(await page.evaluate('changes')).toBe(0);
  await press(page, 'No', 'No');
  await expectResultOf(page, ['Yes', 'No', 'No']);
});

test('start() waits for a bank that was just set, even a frozen one', async ({ page, open }) => {
  await open(`${SCRIPT}<ogive-test></ogive-test>`);
  await withElement(
    page,
    (element, [input, design]) => {
      Object.freeze(input.items);
      Object.assign(element, { bank: Object.freeze(input), design }).start();
    },
    [bank, design],
  );
  await press(page, 'Yes');
  await expectItemAfter(page, ['Yes']);
});

test('a translation continues the test, and other parameters end it', async ({ page, open }) => {
  await open(SCRIPT + tag());
  await press(page, 'Start', 'Yes');
  await assign(page, { bank: { ...bank, items: bank.items.map((item) => ({ ...item, text: `Satz ${item.id}` })) } });
  await expect(part(page, 'text')).toHaveText(`Satz ${inNode(['Yes']).next().id}`);
  await assign(page, { bank: { ...bank, D: 1.702 } });
  await expect(page.getByRole('button')).toHaveText(['Start']);
});

test('a test from src goes on offline when a setting changes', async ({ page, open, context }) => {
  await open(`${SCRIPT}<ogive-test src="bank.json"></ogive-test>`);
  await press(page, 'Start', 'Yes');
  await context.setOffline(true);
  await withElement(page, (element) => element.toggleAttribute('allow-skip'));
  await press(page, 'Skip');
  await expectItemAfter(page, ['Yes', 'Skip']);
});

test('a refused setting takes the test away, once, until it is corrected', async ({ page, open }) => {
  await open(SCRIPT + tag());
  await press(page, 'Start', 'Yes');
  await page.evaluate("errors = []; addEventListener('ogive-error', ({ detail }) => errors.push(detail.error.code))");
  for (const [name, value, message] of [
    ['bank', { items: [{ id: 'odd', model: 'PCM' }] }, 'odd'],
    ['design', { stop: { maxItems: -1 } }, 'maxItems'],
    ['strings', { begin: 'Go' }, 'strings.begin'],
  ]) {
    await assign(page, { [name]: value });
    await assign(page, { [name]: value });
    await expect(page.getByRole('alert')).toContainText(message);
    await expect(page.getByRole('button')).toHaveCount(0);
    expect(await withElement(page, (element) => element.test)).toBeUndefined();
    await assign(page, { [name]: undefined });
    await expectItemAfter(page, ['Yes']);
    await expect(part(page, 'alert')).toBeEmpty();
  }
  expect(await page.evaluate('errors')).toEqual(['invalid-bank', 'invalid-option', 'invalid-option']);
});

test('a missing file and bad JSON are named', async ({ page, open }) => {
  await open(`${SCRIPT}<ogive-test src="none.json" strings='{"failed": "Oh."}'></ogive-test>
    <ogive-test><script type="application/json">{ items }</script></ogive-test>
    <ogive-test src="bank.json" design="short"></ogive-test>`);
  await expect(page.getByRole('alert')).toHaveText([
    /^Oh\. .*none\.json.*404/,
    /The bank is not valid JSON/,
    /design is not valid JSON/,
  ]);
});

test('the docs name every string', () => {
  const docs = readFileSync('docs/element.md', 'utf8').split('### Strings')[1];
  expect(Object.keys(defaultStrings).filter((name) => !docs.includes(`\`${name}\``))).toEqual([]);
});
