import type { Design } from 'ogive';

/** A program that runs the design. Its JSON has a line for each part. */
export function codeOf(design: Design): string {
  const oneLine = (value: unknown) => JSON.stringify(value, null, 1).replace(/\n */g, ' ');
  const parts = Object.entries(design).map(([name, value]) => `  ${name}: ${oneLine(value)},`);
  return `import { createBank, startTest } from 'ogive';
import items from './bank.json' with { type: 'json' };

const design = {
${parts.join('\n')}
};

// ask is yours: it shows an item and returns the score.
const test = startTest(createBank(items), design);
for (let item; (item = test.next()); ) test.answer(await ask(item));
console.log(test.estimate);
`;
}
