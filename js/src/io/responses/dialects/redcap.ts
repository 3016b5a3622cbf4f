import type { AnswerRole } from '../types.js';
import type { Dialect } from './dialect.js';

/** As variable names, and as the labels of a "labels" export. */
const OWN_COLUMNS: [RegExp, AnswerRole][] = [
  [
    /^(?:redcap_event_name|redcap_repeat_(?:instrument|instance)|event name|repeat (?:instrument|instance))$/i,
    'occasion',
  ],
  [/^(?:redcap_survey_identifier|survey identifier)$/i, 'ignore'],
  [/^redcap_|_complete$|_timestamp$|^(?:complete\?|survey timestamp|data access group)$/i, 'covariate'],
];

/** REDCap's first column is the record's id, whatever it is called. Each form ends with its status. */
export const redcap: Dialect = {
  name: 'REDCap',
  match: (header) =>
    header.slice(1).some((name) => /^redcap_|\w_complete$|^complete\?$/i.test(name.trim())) ? 0 : undefined,
  describe(header) {
    const roles = header.map((name) => OWN_COLUMNS.find(([pattern]) => pattern.test(name))?.[1]);
    // A report can leave the id out, and R puts its row names first.
    const first = header.findIndex((name) => name !== '');
    if (/(?:id|no|number|record)$/i.test(header[first])) roles[first] ??= 'person';
    return roles.map((role) => ({ role }));
  },
};
