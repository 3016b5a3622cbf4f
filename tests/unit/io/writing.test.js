import * as fc from 'fast-check';
import { createBank, estimate } from 'ogive';
import { bankToCsv, bankToJson, historyToCsv, parseBank, parseResponses, responsesToCsv, resultsToCsv } from 'ogive/io';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { anyItem, forAll, PRIORS, scaling } from '../support/arbitraries.js';
import { times } from '../support/numbers.js';
import { runTest } from '../support/respondents.js';

const FORMULAS = ['=1+1', '+1', '-x', '@SUM(A1)', '\t=1', ' =1', '=1\n2', '＝1'];
const AWKWARD = [
  ...FORMULAS,
  ...['__proto__', 'constructor', 'toString', 'NA', 'null', 'Total', 'id', 'a', 'D', 'step1', 'json', '007', '1,5'],
  ...['"', "'", "'=1", 'x|y', 'x;y', 'x, "y"', ' x ', 'x\r\ny', 'x\na,b,c,d,id', 'e\u0301', '\uFEFFx', '\ud800', '\0'],
  ...['Mood', 'mood', '.', '😀'],
];
const name = fc.oneof(
  { arbitrary: fc.constantFrom(...AWKWARD), weight: 2 },
  fc.string({ minLength: 1 }),
  fc.string({ minLength: 1, unit: 'binary' }),
);
const text = fc.oneof({ arbitrary: name, weight: 9 }, fc.constant(''));
const optional = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 3 });
const data = fc.oneof(
  fc.array(fc.tuple(name, text), { maxLength: 3 }).map(Object.fromEntries),
  fc.jsonValue({ maxDepth: 2 }).map((value) => JSON.parse(JSON.stringify(value))),
);

const wordedItem = fc
  .record({
    parameters: fc.oneof({ arbitrary: anyItem(), weight: 9 }, fc.constant({ model: 'unscored', categories: 3 })),
    id: name,
    group: optional(name),
    text: optional(text),
    data: optional(data),
    labels: optional(fc.array(text, { minLength: 7, maxLength: 7 })),
  })
  .map(({ parameters, labels, ...content }) => {
    const { categories } = createBank({ items: [{ id: 'x', ...parameters }] }).items[0];
    const options = labels && times(categories + 1, (i) => ({ label: labels[i], score: (i + 1) % categories }));
    return { ...parameters, ...content, options };
  });

const anyBank = {
  items: fc.uniqueArray(wordedItem, { minLength: 1, maxLength: 4, selector: ({ id }) => id }),
  D: scaling,
  prior: fc.oneof(...Object.values(PRIORS)),
  scale: optional(fc.constant({ mean: 50, sd: 10 })),
};

const cellsOf = (csv) => Papa.parse(csv, { delimiter: ',', skipEmptyLines: true }).data;

describe('writing and then reading', () => {
  it.each([bankToJson, bankToCsv])('gives the same bank with %o', async (write) => {
    await forAll(anyBank, 1000, (input) => {
      const bank = createBank(input);
      expect(parseBank(Buffer.from(write(bank)))).toEqual(bank);
    });
  });

  it('gives the same answers', () => {
    const answers = {
      personIds: ['=1+1', 'Zoë, A.'],
      itemIds: ['__proto__', 'constructor'],
      rows: [
        [0, null],
        [2, 1],
      ],
    };
    for (const content of [responsesToCsv(answers), JSON.stringify(answers)]) {
      expect(parseResponses(content)).toEqual({ ...answers, ignoredColumns: [] });
    }
  });
});

describe('an export', () => {
  it.each(FORMULAS)('never lets %j start a cell', (formula) => {
    const bank = createBank({
      items: [{ id: formula, text: formula, data: { [formula]: formula }, model: '1PL', b: -1 }],
    });
    const test = runTest(bank, {});
    const files = [
      bankToCsv(bank),
      historyToCsv(test.history),
      resultsToCsv([test.estimate], { personIds: [formula] }),
      responsesToCsv({ personIds: [formula], itemIds: [formula], rows: [[0]] }),
    ];
    const live = files
      .flatMap(cellsOf)
      .flat()
      .filter((cell) => /^\s*[=+\-@＝]/.test(cell) && !/^-[\d.]+$/.test(cell));
    expect(live).toEqual([]);
  });

  it('keeps numbers as numbers, with every digit', () => {
    const bank = createBank({ items: [{ id: 'q', model: '1PL', b: 0 }] });
    const result = estimate(bank, [0]);
    expect(resultsToCsv([result])).toContain(`\r\n1,${result.theta},${result.se},`);
    const { history } = runTest(bank, {});
    expect(historyToCsv(history)).toContain(`\r\n1,q,,0,true,${history[0].theta},${history[0].se},`);
  });

  it('takes columns of scores, and leaves what is undefined empty', () => {
    const columns = { theta: Float64Array.of(-0.5, Number.NaN), se: Float64Array.of(0.25, Infinity) };
    expect(resultsToCsv(columns, { personIds: ['é', 'b'] })).toBe('\uFEFFperson,theta,se\r\né,-0.5,0.25\r\nb,,\r\n');
  });
});
