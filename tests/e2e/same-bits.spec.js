import { expect, test } from '@playwright/test';
import { assertSameBits } from './same-bits/compare.js';

test("every model, estimator and criterion gives Node's items and scores, bit for bit @firefox", async ({ page }) => {
  test.slow();
  const compared = await assertSameBits((body) => page.evaluate(`(() => {${body}})()`));
  expect(compared).toBeGreaterThan(700);
});
