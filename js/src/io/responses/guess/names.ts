// What people call the columns of a table of answers. Each pattern is tested against `keyOf` of a name.
import { keyOf } from '../../table/cells.js';

const PEOPLE = 'person|participant|subject|subj|ppt|respondent|student|examinee|candidate|patient|user|case';

/** From the surest to the least sure. A subject may be a school's, and a bare id may only number the rows. */
const PERSON_NAMES = [
  new RegExp(`^(?:(?:${PEOPLE}|study|pupil|learner|worker|prolific)(?:p?id|no|nr|num|number|code)|[ps]id)$`),
  new RegExp(`^(?:${PEOPLE})$`),
  /^(?:response|record)?id$/,
  /^(?:(?:participant|respondent|student|user|full)?name|email(?:address)?)$/,
];
export const BARE_ID_RANK = 2;

/** 0 for the surest name of a person column, and -1 if it is not one. */
export const personRank = (name: string): number => PERSON_NAMES.findIndex((pattern) => pattern.test(keyOf(name)));

/** Whether the name says that the column holds ids, as "subject" and "name" do not. */
export const isIdName = (name: string): boolean => [0, BARE_ID_RANK].includes(personRank(name));

/** R's and pandas' row names. */
export const ROW_NAMES = /^(?:|unnamed:0)$/;
export const ITEM = /^(?:item|question)(?:id|name)?$/;
export const ANSWER = /^(?:answer|response|resp|score|value|rating)$/;
export const OCCASION = /^(?:wave|visit|occasion|timepoint|event|followup|measurement)(?:id|no|nr|number|name)?$/;
/** These may also be a response time or a part of one sitting. */
export const PERHAPS_OCCASION =
  /^(?:time|t|session|phase|round|period|attempt|day|week|month|year|date)(?:id|no|nr|number)?$/;
export const FREQUENCY = /^(?:freq|frequency|count|counts|n)$/;
/** Numbers about a person, which can look just like answers. */
export const BACKGROUND =
  /^(?:age|sex|gender|female|male|group|grade|class|school|site|country|cohort|arm|condition|form|booklet|weights?|wt|education|race|ethnicity|consent|finished|status|total|sum|score)(?:id|code|score)?$/;

export const isNamed = (pattern: RegExp) => (column: { name: string }) => pattern.test(keyOf(column.name));
