import type { Dialect } from './dialect.js';

/** In the languages that Forms is most used in. */
const TIMESTAMP =
  /^(?:timestamp|zeitstempel|horodateur|marca temporal|carimbo de data\/hora|informazioni cronologiche|tijdstempel|タイムスタンプ)$/i;
const QUIZ_MARKS = /^(?:total )?score$|\[(?:score|feedback)\]$/i;

/**
 * Google Forms starts with the time, and names each column by its question. A row of a grid is "Question [Row]".
 * Other tools also start with a timestamp, and nothing here harms their files.
 */
export const googleForms: Dialect = {
  name: 'Google Forms',
  match: (header) =>
    TIMESTAMP.test(header[0].trim()) && header.some((name) => /\s/.test(name.trim())) ? 0 : undefined,
  describe: (header) =>
    header.map((name, column) => {
      if (column === 0) return { role: 'covariate' };
      if (QUIZ_MARKS.test(name)) return { role: 'ignore' };
      return { text: /\[(.+)\]$/.exec(name)?.[1].trim() ?? name };
    }),
};
