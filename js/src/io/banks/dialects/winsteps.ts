// Winsteps' IFILE, in fixed columns or delimited, with the thresholds of its SFILE.
import { show } from '../../../errors.js';
import type { Doubt } from '../../doubts.js';
import { unreadable } from '../../problems.js';
import { isNumeric, keyOf, toNumber } from '../../table/cells.js';
import { flat } from './flat.js';
import { type Line, numberIn, type Report, raschItem, refuseLine, tableOfItems } from './report.js';

/** A semicolon starts the header, and the rows of items that are extreme or were not measured. */
function uncommented({ row, cells: [first, ...rest] }: Line): Line {
  const bare = first.replace(/^;\s*/, '');
  return { row, cells: bare === '' ? rest : [bare, ...rest] };
}

function isHeader(line: Line): boolean {
  const [first = '', second = '', ...rest] = uncommented(line).cells.map(keyOf);
  return first === 'entry' && second === 'measure' && !rest.includes('model');
}

function entriesIn(lines: Line[]) {
  const start = lines.findIndex(isHeader);
  const title = lines.slice(0, start).find((line) => /^PERSON\b/.test(uncommented(line).cells[0] ?? ''));
  if (title) refuseLine(title, "this is Winsteps' file of people. The items are in its IFILE.");
  const names = uncommented(lines[start] ?? lines[0]).cells.map(keyOf);
  const placeOf = (...wanted: string[]) => names.findIndex((name) => wanted.includes(name));
  const places = {
    status: placeOf('st', 'sts', 'status'),
    count: placeOf('count'),
    score: placeOf('score'),
    se: placeOf('modlse', 'error', 'se'),
    group: placeOf('g', 'grouping'),
    model: placeOf('m'),
    name: placeOf('name'),
  };
  return lines.slice(start + 1).map((commented) => {
    const line = uncommented(commented);
    const cell = (field: keyof typeof places) => line.cells[places[field]] ?? '';
    const isMeasured = !(toNumber(cell('status')) < -1);
    if (isMeasured && /^[SF]$/.test(cell('model'))) refuseLine(line, 'Ogive lacks the success and failure models.');
    // In fixed columns, the spaces in a name have split it.
    const name = places.name === names.length - 1 ? line.cells.slice(places.name).join(' ') : cell('name');
    const [count, score, se] = [cell('count'), cell('score'), cell('se')].map(toNumber);
    const measure = isMeasured ? numberIn(line, 1) : 0;
    return {
      row: line.row,
      entry: numberIn(line, 0),
      measure,
      isMeasured,
      name,
      group: cell('group'),
      count,
      score,
      se,
    };
  });
}

type Entry = ReturnType<typeof entriesIn>[number];

/** A right/wrong item's information is at most count·p(1 - p), which bounds its standard error from below. */
function isPolytomous({ count, score, se }: Entry): boolean {
  const mostInformation = score * (1 - score / count);
  return score > count || (mostInformation > 0 && se + 0.005 < 0.9 / Math.sqrt(mostInformation));
}

/** The thresholds by entry number, or under 0 if all items share them. A row is [entry,] category, threshold. */
function thresholdsIn(sfile: string): Map<number, number[]> {
  const scales = new Map<number, { category: number; thresholds: number[] }>();
  sfile.split('\n').forEach((text, i) => {
    const cells = text.replace(/;.*/, '').match(/[^\s,"]+/g) ?? [];
    if (cells.length === 0 || (scales.size === 0 && !cells.every(isNumeric))) return;
    const [entry, category, threshold] = (cells.length === 2 ? ['0', ...cells] : cells).map(toNumber);
    const scale = scales.get(entry);
    if (
      cells.length > 3 ||
      !Number.isFinite(entry + category + threshold) ||
      (scale && category !== scale.category + 1)
    ) {
      throw unreadable(
        `Row ${i + 1} of the SFILE is ${show(text.trim())}; expected the next category and its threshold.`,
      );
    }
    // The lowest category is listed with a 0, though it has no threshold.
    const thresholds = scale ? [...scale.thresholds, threshold] : threshold === 0 ? [] : [threshold];
    scales.set(entry, { category, thresholds });
  });
  if (scales.size === 0) throw unreadable('The SFILE has no thresholds.');
  return new Map([...scales].map(([entry, { thresholds }]) => [entry, thresholds]));
}

const NEEDS_SFILE: Doubt = {
  code: 'sfile',
  question:
    "The items have more than two categories, and their thresholds are in Winsteps' SFILE. Can you add that file?",
  remedy: "Pass its content as the option sfile, or { model: '1PL' } if the items are right/wrong after all.",
  choices: [],
};

const NOT_LOGITS: Doubt = {
  code: 'units',
  question:
    'The measures look rescaled, and the file does not say how many units make a logit. Can you export it in logits?',
  remedy: 'Or pass D as 1 / USCALE, with a prior in the same units.',
  choices: [],
};

export const winsteps: Report = {
  name: 'Winsteps',
  label: 'Winsteps',
  dialect: flat,
  matches: (top) => top.some(isHeader),
  extract(lines, { sfile, model, D }) {
    const all = entriesIn(lines);
    const entries = all.filter(({ isMeasured }) => isMeasured);
    const thresholds = sfile === undefined ? new Map<number, number[]>() : thresholdsIn(sfile);
    // One item stands for its group in the SFILE. In group 0, each item has its own thresholds.
    const examples = all.filter(({ entry, group }) => thresholds.has(entry) && group !== '0' && group !== '');
    const ofGroup = new Map(examples.map(({ entry, group }) => [group, thresholds.get(entry)]));
    const hasNames = new Set(entries.map(({ name }) => name).filter(Boolean)).size === entries.length;
    const items = entries.map((item) => {
      const shared = ofGroup.get(item.group) ?? thresholds.get(0);
      const offsets = thresholds.get(item.entry) ?? shared;
      if (sfile !== undefined && !offsets) refuseLine(item, 'the SFILE has no thresholds for this item.');
      const id = hasNames ? item.name : String(item.entry);
      return { id, row: item.row, ...raschItem(item.measure, offsets ?? [], shared !== undefined) };
    });
    const isRescaled = 2 * entries.filter(({ measure }) => Math.abs(measure) > 6).length > entries.length;
    const needsSfile = sfile === undefined && model !== '1PL' && entries.some(isPolytomous);
    const assumed = [
      D === undefined && 'The measures are in logits.',
      sfile === undefined && !needsSfile && !model && 'The items are right/wrong, since no SFILE was given.',
      !hasNames && 'The ids are the entry numbers, since the names are missing or repeated.',
      entries.length < all.length && `Items with no measure are left out: ${all.length - entries.length}.`,
    ];
    return {
      table: tableOfItems(items),
      assumed: assumed.filter((note) => note !== false),
      doubts: [...(needsSfile ? [NEEDS_SFILE] : []), ...(isRescaled && D === undefined ? [NOT_LOGITS] : [])],
    };
  },
};
