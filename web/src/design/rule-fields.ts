// Every rule of a design as a field of the form, by its path in the design's JSON.
import type { Bank, Criterion, Design, EstimateOptions } from 'ogive';
import { scoredItems } from '../banks/defaults.js';
import { ESTIMATORS } from '../ui/estimators.js';
import type { Choices } from '../ui/fields.js';

export type Applies = (design: Design, bank: Bank) => boolean;

export interface RuleField {
  path: string;
  label: string;
  /** A number with this step, a list of numbers, ids, sets of ids, or a choice. The choice '' is the default. */
  control: number | 'numbers' | 'ids' | 'sets' | Choices<string>;
  /** What an empty field means. Default "Off". */
  empty?: string;
  applies?: Applies;
}

const field = (path: string, label: string, control: RuleField['control'], applies?: Applies, empty?: string) => ({
  path,
  label,
  control,
  applies,
  empty,
});
const choices = (...values: string[]): Choices<string> => [
  ['', 'Default'],
  ...values.map((each) => [each, each] as const),
];

const CRITERIA: Choices<Criterion> = [
  ['MFI', 'MFI: most information'],
  ['MPWI', 'MPWI: posterior-weighted'],
  ['MLWI', 'MLWI: likelihood-weighted'],
  ['MEI', 'MEI: expected information'],
  ['MEPV', 'MEPV: least expected variance'],
  ['KL', 'KL: Kullback-Leibler'],
  ['KLP', 'KLP: posterior Kullback-Leibler'],
  ['progressive', 'Progressive'],
  ['proportional', 'Proportional'],
  ['random', 'Random'],
  ['order', 'Bank order'],
];
const RIGHT_WRONG_CRITERIA: Choices<Criterion> = [
  ['bOpt', 'bOpt: nearest difficulty'],
  ['thOpt', 'thOpt: nearest peak'],
  ['GDI', 'GDI: global discrimination'],
  ['GDIP', 'GDIP: posterior discrimination'],
];

const criterionIs =
  (...criteria: Criterion[]): Applies =>
  ({ selection }) =>
    criteria.includes(selection?.criterion ?? 'MFI');
const drawsByChance = criterionIs('progressive', 'proportional', 'random');
const integrates = criterionIs('MPWI', 'MLWI', 'MEI', 'MEPV', 'KL', 'KLP', 'GDI', 'GDIP');
const hasScale: Applies = (_, bank) => bank.scale !== undefined;
const hasCuts: Applies = ({ stop }) => (stop?.classification?.cuts ?? stop?.classification?.scoreCuts) !== undefined;
const hasDelta: Applies = (design, bank) => hasCuts(design, bank) && design.stop?.classification?.method !== 'interval';

function priorFields(part: 'estimator' | 'finalEstimator' | 'selection', applies: Applies): RuleField[] {
  const typeIs = (type: string) => (design: Design, bank: Bank) =>
    applies(design, bank) && design[part]?.prior?.type === type;
  return [
    field(`${part}.prior.type`, 'Prior', choices('normal', 'uniform', 'jeffreys'), applies),
    field(`${part}.prior.mean`, 'Prior mean', 0.1, typeIs('normal'), 'Needed'),
    field(`${part}.prior.sd`, 'Prior SD', 0.1, typeIs('normal'), 'Needed'),
    field(`${part}.prior.lower`, 'Prior from', 0.1, typeIs('uniform'), 'Needed'),
    field(`${part}.prior.upper`, 'Prior to', 0.1, typeIs('uniform'), 'Needed'),
  ];
}

function gridFields(part: 'estimator' | 'finalEstimator' | 'selection', applies: Applies): RuleField[] {
  const hasGrid: Applies = (design, bank) => applies(design, bank) && design[part]?.quadrature?.points !== undefined;
  return [
    field(`${part}.quadrature.points`, 'Points of a fixed grid', 1, applies, 'Exact'),
    field(`${part}.quadrature.lower`, 'Grid from', 0.1, hasGrid, 'Needed'),
    field(`${part}.quadrature.upper`, 'Grid to', 0.1, hasGrid, 'Needed'),
    field(`${part}.quadrature.ends`, 'Weight of its ends', choices('half', 'full'), hasGrid),
  ];
}

function estimatorFields(part: 'estimator' | 'finalEstimator'): RuleField[] {
  const methodIs =
    (...methods: EstimateOptions['method'][]): Applies =>
    (design) =>
      methods.includes(design[part]?.method ?? (part === 'estimator' ? 'EAP' : undefined));
  return [
    ...priorFields(part, methodIs('EAP', 'MAP')),
    ...gridFields(part, methodIs('EAP')),
    field(`${part}.range`, 'Search between', 'numbers', methodIs('MAP', 'ML', 'WL', 'robust'), 'Such as -4 4'),
    field(`${part}.extremes`, 'For extreme patterns', choices('adjusted', 'EAP'), methodIs('ML', 'robust')),
    field(`${part}.weight`, 'Weight function', choices('Huber', 'Tukey'), methodIs('robust')),
    field(`${part}.tuning`, 'Tuning constant', 0.1, methodIs('robust'), 'Default'),
    field(`${part}.level`, 'Coverage of the interval', 0.01, methodIs('EAP', 'MAP', 'ML', 'WL', 'robust'), '0.95'),
  ];
}

/** The fields that are always on show, by heading. */
export function mainFields(bank: Bank): Record<string, RuleField[]> {
  const isRightWrong = scoredItems(bank).every(({ categories }) => categories === 2);
  return {
    Stopping: [
      field('stop.se', 'Target SE', 0.01),
      field('stop.minItems', 'Fewest items', 1),
      field('stop.maxItems', 'Most items', 1),
    ],
    Method: [
      field('estimator.method', 'Estimator', ESTIMATORS),
      field('selection.criterion', 'Criterion', isRightWrong ? [...CRITERIA, ...RIGHT_WRONG_CRITERIA] : CRITERIA),
    ],
    Exposure: [field('selection.randomesque', 'Randomesque: best n', 1, (...args) => !drawsByChance(...args))],
  };
}

export const MORE_FIELDS: Record<string, RuleField[]> = {
  'Other ways to stop': [
    field('stop.scoreSe', 'Precision in score units', 0.1, hasScale),
    field('stop.seChange', 'SE change below', 0.005),
    field('stop.minInformation', 'Information below', 0.1),
    field('stop.maxSeconds', 'Time limit in seconds', 10),
  ],
  Classification: [
    field('stop.classification.cuts', 'Pass/fail cut at θ', 'numbers', undefined, 'One, or several'),
    field('stop.classification.scoreCuts', 'Pass/fail cut at score', 'numbers', hasScale, 'One, or several'),
    field('stop.classification.method', 'Decided by', choices('mixture', 'SPRT', 'interval'), hasCuts),
    field('stop.classification.alpha', 'Rate of false passes', 0.01, hasCuts, '0.05'),
    field('stop.classification.beta', 'Rate of false fails', 0.01, hasDelta, '0.05'),
    field('stop.classification.delta', 'Indifference in θ', 0.05, hasDelta, '0.2 SDs'),
    field(
      'stop.classification.scoreDelta',
      'Indifference in score',
      1,
      (...args) => hasDelta(...args) && hasScale(...args),
    ),
  ],
  Opening: [
    field('start.items', 'First items', 'ids'),
    field('start.random', 'Then random items', 1),
    field('start.theta', 'Then items at θ', 'numbers'),
    field('start.score', 'Then items at score', 'numbers', hasScale),
  ],
  'Choosing items': [
    field('selection.strata', 'Strata by slope', 1),
    field('selection.acceleration', 'Acceleration', 0.1, criterionIs('progressive', 'proportional'), '1'),
    field('selection.weights', 'Weights of answers', choices('predictive', 'plugin'), criterionIs('MEI', 'MEPV')),
    field(
      'selection.estimator',
      'Ability after an answer',
      choices('EAP', 'MAP', 'ML', 'WL', 'robust'),
      criterionIs('MEI'),
    ),
    field('selection.information', 'Kind of information', choices('observed', 'expected'), criterionIs('MEI')),
    field('selection.scope', 'Information of', choices('item', 'test'), criterionIs('MEI')),
    ...priorFields('selection', integrates),
    ...gridFields('selection', integrates),
    field('exclude', 'Items to leave out', 'ids'),
    field('enemies', 'Enemies, as one|other', 'sets'),
    field('seed', 'Seed', 1, undefined, 'New for each test'),
  ],
  'Field test': [
    field('fieldTest.items', 'Items not scored', 'ids'),
    field('fieldTest.count', 'How many for each person', 1, undefined, 'All'),
  ],
  'Running estimate': estimatorFields('estimator'),
  'Final estimate': [
    field('finalEstimator.method', 'Final method', [['', 'The same'], ...ESTIMATORS]),
    ...estimatorFields('finalEstimator'),
  ],
};
