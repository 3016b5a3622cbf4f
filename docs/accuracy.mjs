// Prints the table of worst errors in accuracy.md.
import { isDeepStrictEqual } from 'node:util';
import { estimate, information, probabilities, rankItems } from 'ogive';
import { bankOfRecord, CATR_GRID, reference } from '../tests/unit/support/fixtures.js';
import { sum } from '../tests/unit/support/numbers.js';

const CATR_DEFAULTS = { prior: { type: 'normal', mean: 0, sd: 1 }, quadrature: CATR_GRID };
const UNNORMALISED = ['MLWI', 'MPWI', 'KL', 'KLP'];

const distances = (values, expected) => values.map((value, i) => Math.abs(value - expected[i]));

function scoringErrors(record, options, expected) {
  const { theta, se } = estimate(bankOfRecord(record), record.responses, options);
  return distances([theta, se], [expected.theta, expected.se]);
}

function criterionErrors(record) {
  const { candidates, ...options } = record.options;
  const ranked = rankItems(bankOfRecord(record, [...record.items, ...candidates]), record.responses ?? [], options);
  const values = candidates.map((row) => ranked.find(({ item }) => item.id === String(row)).value);
  const expected = record.expected.values;
  const factor = UNNORMALISED.includes(options.criterion) ? sum(expected) / sum(values) : 1;
  const largest = Math.max(...expected.map(Math.abs));
  return values.map((value, i) => Math.abs(factor * value - expected[i]) / largest);
}

const measures = [
  [
    'Category probabilities',
    reference('probability').filter(({ expected }) => expected.P),
    (record) =>
      distances(
        probabilities(bankOfRecord(record), record.options.theta).flat(),
        record.expected.P.flat().filter((value) => value !== null),
      ),
  ],
  [
    'Information',
    reference('information'),
    (record) => distances(information(bankOfRecord(record), record.options.theta), record.expected.I),
  ],
  ['EAP and SE on a stated grid', reference('eap'), (record) => scoringErrors(record, record.options, record.expected)],
  [
    'Default EAP and SE, against the true integral',
    reference('eap'),
    (record) => scoringErrors(record, { prior: record.options.prior }, record.converged),
  ],
  [
    'MAP, ML, WL and robust estimates and SEs',
    reference('estimate'),
    (record) => scoringErrors(record, record.options, record.expected),
  ],
  ['Criterion values, relative to the largest', reference('selection'), criterionErrors],
  [
    "For comparison: catR's own EAP and SE at its defaults, against the true integral",
    reference('eap').filter(({ source, options }) => source === 'catR' && isDeepStrictEqual(options, CATR_DEFAULTS)),
    ({ expected, converged }) => distances([expected.theta, expected.se], [converged.theta, converged.se]),
  ],
];

console.log('| Quantity | Cases | Worst error |\n|---|---|---|');
for (const [name, records, errorsOf] of measures) {
  console.log(`| ${name} | ${records.length} | ${Math.max(...records.flatMap(errorsOf)).toExponential(1)} |`);
}
