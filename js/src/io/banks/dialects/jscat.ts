import { isRecord } from '../../../check/schema.js';
import type { Row } from '../row.js';
import { type Dialect, logisticItem, type TableSigns } from './dialect.js';

const WORDS = { a: 'discrimination', b: 'difficulty', c: 'guessing', d: 'slipping' };
const DEFAULTS = { a: 1, b: 0, c: 0, d: 1 };

export const JSCAT_DEFAULTS =
  "Where an item leaves a parameter out, it has jsCAT's default: a = 1, b = 0, c = 0, d = 1.";

export const isJsCat = ({ shapes, hasModel, isJson }: TableSigns): boolean =>
  isJson && !hasModel && shapes.size > 0 && [...shapes].every((shape) => shape in WORDS);

/** Gives each parameter one column, though items may spell it as a letter or a word, and tells null from left out. */
export function unifyParameters(records: unknown[]): void {
  const items = records.filter(isRecord);
  for (const [letter, word] of Object.entries(WORDS)) {
    const hasLetter = items.some((item) => letter in item);
    for (const item of items) {
      if (hasLetter && word in item && (!(letter in item) || item[letter] === item[word])) {
        item[letter] = item[word];
        delete item[word];
      }
      for (const name of [letter, word]) if (item[name] === null) item[name] = 'null';
    }
  }
}

function parameter(row: Row, letter: keyof typeof DEFAULTS): number {
  if (row.text(letter) !== '') return row.number(letter);
  // With no difficulty on any item, the file is likelier to call it something else.
  if (letter === 'b' && !row.columns.has('b')) return row.number('b');
  if (row.columns.has(letter)) row.assumed.add(JSCAT_DEFAULTS);
  return DEFAULTS[letter];
}

/** jsCAT's stimuli: JSON records in which any parameter may be left out. */
export const jsCat: Dialect = {
  name: 'jsCAT',
  label: 'jsCAT',
  parameters: { a: 'Slope', b: 'Difficulty', c: 'Guessing', d: 'Upper asymptote' },
  required: [],
  matches: isJsCat,
  read(row, model) {
    const [a, b, c, d] = [parameter(row, 'a'), parameter(row, 'b'), parameter(row, 'c'), parameter(row, 'd')];
    const hasOnlyDifficulty = row.columns.shapes.size === 1 && !model;
    return hasOnlyDifficulty ? { model: '1PL', b } : logisticItem(model, a, b, c, d);
  },
};
