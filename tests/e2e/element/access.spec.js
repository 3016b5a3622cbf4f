import AxeBuilder from '@axe-core/playwright';
import { button, expect, expectResultOf, part, SCRIPT, tag, test } from './pages.js';

test('the keyboard alone leads from Start to the result and back @firefox', async ({ page, open }) => {
  await open(SCRIPT + tag('storage-key="k" allow-back'));
  await expect(button(page, 'Start')).toBeVisible();
  for (const keys of [
    'Tab Enter',
    'Tab Space',
    'Tab Tab Tab Tab Enter',
    'Tab Tab Enter',
    'Tab Enter',
    'Tab Tab Tab Space',
  ]) {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
    await expect(page.getByRole('heading', { level: 2 })).toBeFocused();
  }
  await expectResultOf(page, ['Maybe', 'No', 'Yes']);
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Start')).toBeFocused();
});

// One element for each screen, since a run of axe is slow.
const EVERY_SCREEN = `<style>html { background: Canvas; color: CanvasText }</style>${SCRIPT}
  ${['start', 'item', 'result', 'kept', 'resumed', 'unsaved'].map((id) => tag(`id="${id}" storage-key="${id}" allow-back allow-skip`)).join('')}
  <ogive-test src="none.json"></ogive-test>`;

test('axe finds nothing on any screen, light or dark', async ({ page, open }) => {
  const take = async (id, ...names) => {
    for (const name of names) await button(page.locator(`#${id}`), name).dispatchEvent('click');
  };
  await open(EVERY_SCREEN);
  await take('kept', 'Start', 'No', 'No', 'No');
  await take('resumed', 'Start', 'No');
  await page.reload();
  await take('item', 'Start', 'No', 'Yes', 'Back');
  await take('result', 'Start', 'No', 'No', 'No');
  await page.evaluate("Storage.prototype.setItem = () => { throw new Error('full'); }; undefined");
  await take('unsaved', 'Start');
  for (const name of ['kept', 'earlier', 'score', 'download']) await expect(part(page, name)).toBeVisible();
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    const { violations, passes } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    expect(violations).toEqual([]);
    expect(passes.map(({ id }) => id)).toContain('color-contrast');
  }
});
