// The roles that a column of an item table can have.

/** Those of every dialect, with their labels. */
export const COMMON_ROLES = {
  id: 'Item id',
  model: 'Model',
  text: 'Question text',
  options: 'Answer options',
  key: 'Right answer',
  keys: 'Score of each option',
  reverse: 'Reverse scored',
  group: 'Content group',
  categories: 'Number of categories',
  json: 'Exact fields, as JSON',
  scaling: 'Scaling constant D',
  prior: 'Type of prior',
  priorMean: 'Prior mean',
  priorSd: 'Prior SD',
  priorLower: 'Prior lower bound',
  priorUpper: 'Prior upper bound',
  scaleMean: 'Reporting scale mean',
  scaleSd: 'Reporting scale SD',
  data: 'Keep as a note',
  ignore: 'Leave out',
  unknown: 'Not yet decided',
} as const;

/** The roles that have no number, with a label for each. A mapping with an `unknown` column cannot be read. */
export const BANK_ROLES = {
  a: 'Slope (a)',
  b: 'Difficulty (b)',
  c: 'Guessing (c)',
  d: 'Upper asymptote (d)',
  ...COMMON_ROLES,
} as const;

export const isParameter = (role: string): boolean => !Object.hasOwn(COMMON_ROLES, role);

/** Whether several columns may have the role. */
export const isRepeatable = (role: string): boolean => role === 'data' || role === 'ignore' || role === 'unknown';

/** A role with # for its number: "a", "threshold#". */
export const shapeOf = (role: string): string => role.replace(/\d+$/, '#');
