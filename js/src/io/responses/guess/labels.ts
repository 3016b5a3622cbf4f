// Answers in words have no order that a file shows, so it is asked for.
import { show } from '../../../errors.js';
import type { Doubt } from '../../doubts.js';
import { isNumeric, keyOf } from '../../table/cells.js';
import { labelKey, labelsOf } from '../codes.js';
import type { Coding } from '../types.js';
import { isNumbered, type Tally } from './census.js';
import { groupByShared } from './linked.js';

/** Common scales, lowest first, from which an order is offered. */
const SCALES = [
  'strongly disagree, disagree, somewhat disagree, slightly disagree, neutral, undecided, neither agree nor disagree, slightly agree, somewhat agree, agree, strongly agree',
  'never, almost never, rarely, seldom, occasionally, sometimes, often, usually, very often, almost always, always',
  'not at all, a little, a little bit, slightly, somewhat, moderately, quite a bit, very, very much, extremely',
  'not at all, several days, more than half the days, nearly every day',
  'very poor, poor, fair, good, very good, excellent',
  'none, mild, moderate, severe, very severe',
  'no, yes',
].map((scale) => scale.split(', ').map(keyOf));

/** By a number in front of each, or by a common scale. */
function likelyOrder(labels: string[]): string[] | undefined {
  const ranks = [
    labels.map((label) => Number.parseInt(label, 10)),
    ...SCALES.map((scale) => labels.map((label) => scale.indexOf(keyOf(label)))),
  ];
  const rank = ranks.find((places) => places.every((place) => place >= 0));
  return rank && [...labels.keys()].sort((a, b) => rank[a] - rank[b]).map((i) => labels[i]);
}

/** Whether all that the file has for the item is words, and nothing says which is the lowest. */
export const needsLabels = (tally: Tally, coding: Coding): boolean =>
  !isNumbered(tally) &&
  tally.unreadable.size > 0 &&
  ![...tally.unreadable].some(isNumeric) &&
  labelsOf(tally.slot, coding).length === 0;

/** A doubt for each set of items that share labels. */
export function labelDoubts(worded: Tally[]): Doubt[] {
  const groups = groupByShared(worded, ({ unreadable }) => [...unreadable].map(labelKey));
  return groups.map((tallies) => {
    const spellings = tallies.flatMap(({ unreadable }) => [...unreadable]);
    const found = [...new Map(spellings.map((label) => [labelKey(label), label])).values()];
    const ordered = likelyOrder(found);
    const columns = tallies.flatMap(({ slot }) => slot.column ?? []);
    const forColumns = (change: object) => ({
      columns: columns.map(({ number, item }) => ({ number, item, role: 'item', ...change })),
    });
    const labels = ordered ?? found;
    const inOrder = {
      label: `Lowest first: ${labels.join(', ')}`,
      options: columns.length > 0 ? forColumns({ labels }) : { labels },
    };
    return {
      code: 'labels',
      question: `The answers to ${show(tallies[0].slot.id)}${tallies.length > 1 ? ` and ${tallies.length - 1} more` : ''} are words: ${labels.slice(0, 12).map(show).join(', ')}. What is their order, from the lowest?`,
      remedy:
        'List them in the option labels, or pass a bank whose items have these options. List a column that is no item in ignore.',
      choices: [
        ...(ordered ? [inOrder] : []),
        ...(columns.length > 0 ? [{ label: 'These are not items', options: forColumns({ role: 'covariate' }) }] : []),
      ],
      labels: { values: labels, columns: columns.map(({ number }) => number) },
    };
  });
}
