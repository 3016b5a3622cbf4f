// The yardstick as a row to compare with.
import { baseline, pcmRows } from '../baseline.mjs';
import { describeAccuracy } from './live-tests.mjs';
import { rate } from './report.mjs';

/** Time both `works`, then pass their seconds to `row`. Its set-up is taken off, as live tests are timed without. */
export function yardstick(count) {
  const rows = pcmRows(count, 1);
  const people = Math.ceil(1e6 / count);
  let rmse;
  return {
    works: [() => (rmse = baseline(rows, people)), () => baseline(rows, 0)],
    row: (whole, setUp) =>
      rate('yardstick', (whole - setUp) / people, 'tests', { note: describeAccuracy(rmse, people) }),
  };
}
