import type { Design } from 'ogive';
import { cohortFor } from './study.js';

const oneLine = (value: unknown) => JSON.stringify(value, null, 1).replace(/\n */g, ' ');

/** A program that repeats the study, and gives the test. Its JSON has a line for each part. */
export function codeOf(design: Design): string {
  const parts = Object.entries(design).map(([name, value]) => `  ${name}: ${oneLine(value)},`);
  return `import { createBank, simulate, startTest } from 'ogive';
import items from './bank.json' with { type: 'json' };

const bank = createBank(items);
const design = {
${parts.join('\n')}
};

export const { summary } = simulate(bank, design, ${oneLine(cohortFor(design))});
console.log(summary);

// ask is yours: it shows an item and returns the score.
export async function giveTest(ask) {
  const test = startTest(bank, design);
  for (let item; (item = test.next()); ) {
    const shownAt = Date.now();
    test.answer(await ask(item), { seconds: (Date.now() - shownAt) / 1000 });
  }
  return test.estimate;
}
`;
}
