// ConQuest's show file (.shw), for the models item, item + step and item + item*step.
import { show } from '../../../errors.js';
import { unreadable } from '../../problems.js';
import { MULTIDIMENSIONAL } from './dialect.js';
import { flat } from './flat.js';
import { type Extract, population, type Report, raschItem, refuseLine, tableOfItems } from './report.js';

interface TextLine {
  row: number;
  text: string;
}

const HEADING = /^(?:SUMMARY OF THE ESTIMATION|TABLES OF RESPONSE MODEL PARAMETER ESTIMATES)$/;
/** A row's labels and its estimate, which has three decimals or more where a fit statistic has two. */
const ESTIMATE = /^(\d+(?: .*?)?) (-?\d+\.\d{3,})(?:\*| |$)/;

/** The rows of each term's table, by the term's name. */
function termsIn(lines: TextLine[]) {
  const terms = new Map<string, { row: number; labels: string[]; value: number }[]>();
  let name: string | undefined;
  for (const { row, text } of lines) {
    const [, term] = /^TERM \d+: ?(.*)$/.exec(text) ?? [];
    if (term !== undefined) {
      name = term.toLowerCase().replaceAll(' ', '').replace('items', 'item');
      if (terms.has(name) || !['item', 'step', 'item*step'].includes(name)) {
        refuseLine({ row }, `Ogive reads the terms item, step and item*step, once each, and not ${show(term)}.`);
      }
      terms.set(name, []);
    } else if (/^(?:An asterisk|={5})/.test(text)) name = undefined;
    else if (name && /^\d/.test(text)) {
      const [, labels, value] = ESTIMATE.exec(text) ?? [];
      if (value) terms.get(name)?.push({ row, labels: labels.split(' '), value: +value });
      // Only a lowest category has no estimate.
      else if (name === 'item' || !/(?:^| )0(?: |$)/.test(text)) refuseLine({ row }, 'the estimate is missing.');
    }
  }
  return terms;
}

function populationIn(lines: TextLine[]): Omit<Extract, 'table'> {
  const valuesAfter = (label: RegExp) =>
    lines
      .find(({ text }) => label.test(text))
      ?.text.replace(/\(.*?\)/g, '')
      .match(/-?\d+\.\d+/g)
      ?.map(Number) ?? [];
  const [means, variances] = [valuesAfter(/^CONSTANT -?\d/), valuesAfter(/^Variance \d/)];
  if (means.length > 1 || variances.length > 1) {
    throw unreadable(MULTIDIMENSIONAL);
  }
  const constant = lines.findIndex(({ text }) => text.startsWith('CONSTANT '));
  if (constant >= 0 && /\d\.\d/.test(lines[constant + 1]?.text ?? '')) {
    return { assumed: ["The file's population depends on regressors, so it is not taken as the prior."] };
  }
  return means.length > 0 && variances.length > 0 ? { prior: population(means[0], variances[0]) } : {};
}

export const conQuest: Report = {
  name: 'ConQuest',
  label: 'ConQuest',
  dialect: flat,
  matches: (top) => top.some(({ cells }) => cells.length > 1 && HEADING.test(cells.join(' '))),
  extract(cells) {
    const lines = cells.map(({ row, cells }) => ({ row, text: cells.join(' ') }));
    const other = lines.find(({ text }) =>
      /^The item model:.*-|^TABLES? OF (?:ITEM |ESTIMATED )?SCORE|^Tau\b/i.test(text),
    );
    if (other) refuseLine(other, 'Ogive reads only Rasch models whose terms are added, with no estimated scores.');
    const terms = termsIn(lines);
    const model = lines.find(({ text }) => text.startsWith('The item model:'));
    if (model && model.text.split('+').length !== terms.size) refuseLine(model, 'the file lacks the table of a term.');
    const isShared = terms.has('step');
    if (isShared && terms.has('item*step')) throw unreadable('Ogive reads the term step or item*step, and not both.');
    const steps = new Map<string, number[]>();
    for (const { row, labels, value } of terms.get(isShared ? 'step' : 'item*step') ?? []) {
      const owner = isShared ? '' : labels[0];
      const earlier = steps.get(owner) ?? [];
      if (Number(labels.at(-1)) !== earlier.length + 1) refuseLine({ row }, `expected step ${earlier.length + 1}.`);
      steps.set(owner, [...earlier, value]);
    }
    const items = (terms.get('item') ?? []).map(({ row, labels: [number, ...label], value }) => {
      const offsets = steps.get(isShared ? '' : number) ?? [];
      if (Math.abs(offsets.reduce((sum, offset) => sum + offset, 0)) > 0.001 * offsets.length) {
        refuseLine({ row }, "the item's steps do not sum to 0, so one may be missing.");
      }
      return { id: label.join(' ') || number, row, ...raschItem(value, offsets, isShared) };
    });
    return { table: tableOfItems(items), ...populationIn(lines) };
  },
};
