import type { AnswerRole } from './types.js';

/** The roles that a column of a file of answers can have, with a label for each. */
export const ANSWER_ROLES: Readonly<Record<AnswerRole, string>> = {
  item: 'Answers to an item',
  person: 'Person’s id',
  occasion: 'Visit or wave',
  weight: 'Weight or count',
  covariate: 'Keep, such as a group',
  itemId: 'Item id (a row per answer)',
  answer: 'Answer (a row per answer)',
  ignore: 'Leave out',
};
