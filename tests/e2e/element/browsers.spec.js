import { readFileSync } from 'node:fs';
import { defaultStrings } from 'ogive/element';
import { computeSimdWrongly, lackSimd, lackWebAssembly, refuseSynchronousStart } from './old-browsers.js';
import { button, expect, expectResultOf, part, press, SCRIPT, tag, test } from './pages.js';

test('a test runs and resumes where WebAssembly must start asynchronously', async ({ page, open }) => {
  await page.addInitScript(refuseSynchronousStart);
  await open(SCRIPT + tag('storage-key="k"'));
  await press(page, 'Start', 'Yes');
  await page.reload();
  await press(page, 'No', 'No');
  await expectResultOf(page, ['Yes', 'No', 'No']);
});

for (const fault of [lackSimd, lackWebAssembly, computeSimdWrongly]) {
  test(`a browser that cannot run the test gets a plain sentence: ${fault.name}`, async ({ page, open }) => {
    await page.addInitScript(fault);
    await open(
      `<script>addEventListener('ogive-error', ({ detail }) => (code = detail.error.code))</script>${SCRIPT}${tag()}`,
    );
    await expect(page.getByRole('alert')).toHaveText(defaultStrings.unsupported);
    await expect(page.getByRole('button')).toHaveCount(0);
    expect(await page.evaluate('code')).toBe('unsupported');
  });
}

test('without light-dark() and color-mix(), the focus ring and borders still show', async ({ page, open }) => {
  const body = readFileSync('dist/element.global.js', 'utf8').replace(/light-dark\(|color-mix\(/g, 'unknown(');
  await page.route('**/element.global.js', (route) => route.fulfill({ body, contentType: 'text/javascript' }));
  await open(SCRIPT + tag());
  await expect(button(page, 'Start')).not.toHaveCSS('background-color', 'rgba(0, 0, 0, 0)');
  await button(page, 'Start').press('Enter');
  await page.keyboard.press('Tab');
  await expect(button(page, 'No')).toHaveCSS('outline-style', 'solid');
  await expect(button(page, 'Yes')).toHaveCSS('border-top-style', 'solid');
});

test('an answer that finds no memory is refused on screen, and can be given again', async ({ page, open }) => {
  await open(SCRIPT + tag());
  await press(page, 'Start', 'Yes');
  // Other work on the page runs out of memory, and for a while there is none to restart with.
  const code = await page.evaluate(() => {
    const refuse = () => {
      throw new RangeError('Out of memory');
    };
    const { Instance, instantiate } = WebAssembly;
    WebAssembly.Memory.prototype.grow = refuse;
    Object.assign(WebAssembly, { Instance: new Proxy(Instance, { construct: refuse }), instantiate: refuse });
    globalThis.freeMemory = () => void Object.assign(WebAssembly, { Instance, instantiate });
    const rows = Array.from({ length: 10_000 }, (_, i) => [1.5, -1, i / 10_000, 2]);
    try {
      const greedy = Ogive.startTest(Ogive.bankFromMatrix(rows, { model: 'GRM' }), {
        selection: { criterion: 'MEPV' },
      });
      while (greedy.next()) greedy.answer(1);
    } catch (error) {
      return error.code;
    }
  });
  expect(code).toBe('out-of-memory');
  await press(page, 'No');
  await expect(page.getByRole('alert')).toHaveText(defaultStrings.noMemory);
  await page.evaluate('freeMemory()');
  await press(page, 'No', 'No');
  await expectResultOf(page, ['Yes', 'No', 'No']);
  await expect(part(page, 'alert')).toBeEmpty();
});
