import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { createBank, startTest } from 'ogive';

test('the demo gives the score that Node gives, with the network off @firefox', async ({ page, context }) => {
  const bank = createBank(JSON.parse(readFileSync('web/samples/extraversion.json', 'utf8')));
  const expected = startTest(bank, { stop: { se: 0.18, maxItems: 15 } });
  await page.goto('./');
  await context.setOffline(true);
  for (let item = expected.next(); item; item = expected.next()) {
    const option = item.options[(item.index * 5) % 7];
    await expect(page.getByRole('heading', { level: 2 })).toHaveText(item.text);
    await page.getByRole('button', { name: option.label, exact: true }).click();
    expected.answer(option.score);
  }
  const { theta, se } = expected.estimate;
  await expect(page.getByRole('heading', { level: 2 })).toContainText(`${theta.toFixed(3)} ± ${se.toFixed(3)}`);
});
