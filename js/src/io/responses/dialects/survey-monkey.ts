import { keyOf } from '../../table/cells.js';
import type { AnswerRole } from '../types.js';
import type { Dialect } from './dialect.js';

const OWN_COLUMNS: [RegExp, AnswerRole][] = [
  [/^respondentid$/, 'person'],
  [/^(?:collectorid|startdate|enddate|customdata\d*)$/, 'covariate'],
  [/^(?:ipaddress|emailaddress|firstname|lastname)$/, 'ignore'],
];

/**
 * SurveyMonkey writes each question once, above the first of its columns. A second row has the rows of a matrix, or
 * says what kind of answer a single question takes.
 */
export const surveyMonkey: Dialect = {
  name: 'SurveyMonkey',
  match(header, [next]) {
    const keys = header.map(keyOf);
    if (!keys.includes('respondentid') || !keys.includes('collectorid')) return undefined;
    return next?.[keys.indexOf('respondentid')]?.trim() ? 0 : 1;
  },
  describe: (header, [parts = []]) =>
    header.map((question, column) => {
      const own = OWN_COLUMNS.find(([pattern]) => pattern.test(keyOf(question)));
      if (own) return { role: own[1] };
      const part = parts[column]?.trim() ?? '';
      if (/^other \(please specify\)$/i.test(part)) return { role: 'ignore' };
      const name = /^(?:|response|open-ended response)$/i.test(part) ? question : part;
      return { name, text: name };
    }),
};
