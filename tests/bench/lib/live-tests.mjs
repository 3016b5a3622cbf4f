// Tests driven as an application drives them, by next() and answer().
import { createBank, startTest } from 'ogive';
import { examinees } from './examinees.mjs';

/** Gives one test to its end. `answer` takes an item's index. */
export function giveTest(bank, design, answer) {
  const test = startTest(bank, design);
  for (let item = test.next(); item; item = test.next()) test.answer(answer(item.index));
  return test;
}

/** `run()` tests a new person; `accuracy()` describes the errors so far. */
export function liveTests(items, design) {
  const bank = createBank({ items });
  const nextPerson = examinees(items);
  let squares = 0;
  let count = 0;
  return {
    run() {
      const { theta, answer } = nextPerson();
      squares += (giveTest(bank, design, answer).estimate.theta - theta) ** 2;
      count++;
    },
    accuracy: () => describeAccuracy(Math.sqrt(squares / count), count),
  };
}

export const describeAccuracy = (rmse, count) => `RMSE ${rmse.toFixed(3)} over ${count.toLocaleString('en-US')}`;
