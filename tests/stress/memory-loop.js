// Run as a child process, so that the memory measured is the package's alone. Prints JSON.
import { startTest } from 'ogive';
import { bankOf, sampleBank, sampleItems } from '../unit/support/banks.js';
import { advance, stateOf, varied } from '../unit/support/respondents.js';

const BANKS = 10_000;
const TESTS_PER_BANK = 100;

const keptBank = sampleBank('mixed', 200);
const design = { seed: 7, selection: { randomesque: 3 } };
const undisturbed = stateOf(advance(startTest(keptBank, design)));
const interrupted = advance(startTest(keptBank, design), varied, 7);

const items = sampleItems('PCM', 20);
const megabytes = [];
for (let made = 1; made <= BANKS; made++) {
  const bank = bankOf(items);
  for (let seed = 0; seed < TESTS_PER_BANK; seed++) advance(startTest(bank, { seed }), varied, 1);
  if (made % (BANKS / 10) === 0) megabytes.push(process.memoryUsage.rss() / 2 ** 20);
}
console.log(JSON.stringify({ megabytes, undisturbed, interrupted: stateOf(advance(interrupted)) }));
