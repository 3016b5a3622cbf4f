import type { Dialect } from './dialect.js';

/** Questions that have yet to be calibrated. */
export const questions: Dialect = {
  name: 'questions',
  label: 'A list of questions',
  parameters: {},
  required: [],
  matches: ({ hasModel }) => !hasModel,
  read: () => ({ model: 'unscored' }),
};

/** What such a list may call its columns. In a bank with parameters, these names are data. */
export const QUESTION_NAMES = new Map([
  ...['question', 'questiontext', 'stem', 'wording', 'prompt'].map((name) => [name, 'text'] as const),
  ...['choices', 'answeroptions', 'responseoptions'].map((name) => [name, 'options'] as const),
]);
