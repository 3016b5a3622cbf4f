// Input past each limit. Run with the name of one, it prints the error's code and message.
import { createBank, estimate, generateResponses, limits, scoreBatch, scoreTable, simulate, startTest } from 'ogive';
import { parseBank, parseResponses } from 'ogive/io';
import { sampleBank } from '../unit/support/banks.js';
import { spaced, times } from '../unit/support/numbers.js';

const small = () => sampleBank('PCM', 100);
const withSteps = (count, steps) => createBank({ items: times(count, (id) => ({ id, model: 'PCM', steps })) });
const widest = spaced(-3, 3, limits.categories - 1);
const finest = { lower: -4, upper: 4, points: limits.points };

function groupsByStrata() {
  const items = times(5000, (id) => ({ id, group: id, model: '2PL', a: 1 + id / 5000, b: 0 }));
  const content = Object.fromEntries(items.map(({ group }) => [group, 1]));
  startTest(createBank({ items }), { content, selection: { strata: 100 }, stop: { maxItems: 100 } });
}

/** By the words that the message must have. */
export const EXCESSES = {
  'many items': () => createBank({ items: new Array(1e9) }),
  'categories in item': () => withSteps(1, new Array(1e9)),
  'categories in the bank': () => withSteps(100_000, widest),
  'many answers': () => estimate(withSteps(limits.answers + 1, [0]), new Int8Array(limits.answers + 1)),
  'ids in design.enemies': () => startTest(small(), { enemies: new Array(1e5).fill(new Array(1e5).fill('1')) }),
  'content groups × strata': groupsByStrata,
  'points × categories': () => startTest(withSteps(50, widest), { estimator: { quadrature: finest } }),
  'raw score points': () => scoreTable(withSteps(50, widest)),
  'people: 1000000000;': () => simulate(small(), {}, { examinees: 1e9 }),
  'people: 2000000000;': () => scoreBatch(small(), new Array(2e9)),
  'people × items': () => generateResponses(small(), { examinees: 1e6 }),
  'bytes in the file': () => parseBank(new Uint8Array(limits.fileSize + 1)),
  'rows in the file': () => parseBank(`id,a,b\n${'1,1,0\n'.repeat(5e6)}`),
  'records in the file': () => parseBank(`{"items":[${'{},'.repeat(8e6)}{}]}`),
  'cells in the file': () => parseResponses(`a,b\n${','.repeat(limits.cells + 1)}`),
};

try {
  EXCESSES[process.argv[2]]?.();
} catch ({ code, message }) {
  console.log(code, message);
}
