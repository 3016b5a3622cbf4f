// Many files write 0, 6 or 9 for "not answered". With no bank to say how many answers there are, such a code would pass
// for one more category of every item.
import type { Doubt } from '../../doubts.js';
import { type CodedTable, LABEL } from '../codes.js';
import type { Coding } from '../types.js';
import { countsOver, type Tally } from './census.js';

/** In fewer answers than this, a real one can be rare or absent by chance. */
const TELLING_ANSWERS = 100;
const CELLS_EXAMINED = 8000;

/** The numbers past the first gap, such as 9 after 1 to 7. */
export function strayCodes(numbered: Tally[]): number[] {
  const counts = countsOver(numbered);
  const used = [...counts.keys()].filter((code) => counts[code] > 0);
  const isTelling = counts.reduce((sum, count) => sum + count) >= TELLING_ANSWERS;
  const first = used.findIndex((code, i) => (isTelling ? code - used[i - 1] > 1 : code >= 7 && code - used[i - 1] > 2));
  return first < 0 ? [] : used.slice(first);
}

/** The numbers that each of a sample of the people wrote. */
function sampleCodes({ columns, personOf, codes }: CodedTable): number[][] {
  const stride = Math.ceil(codes.length / CELLS_EXAMINED);
  const people: number[][] = [];
  personOf.forEach((person, row) => {
    if (person % stride !== 0 || person < 0) return;
    people[person / stride] ??= [];
    for (let place = row * columns.length; place < (row + 1) * columns.length; place++) {
      if (codes[place] >= 0 && codes[place] < LABEL) people[person / stride].push(codes[place]);
    }
  });
  return people;
}

/**
 * How far the people who wrote each of `codes` lie above the average on a `measure` of their other answers, with its
 * SE. The first code is under suspicion, so it is never one of those others.
 */
function leads(people: number[][], codes: number[], measure: (code: number) => number) {
  const own = codes.map(() => ({ count: 0, sum: 0 }));
  let [count, sum, squares] = [0, 0, 0];
  for (const answers of people) {
    let [trusted, total] = [0, 0];
    for (const code of answers) {
      if (code === codes[0]) continue;
      trusted++;
      total += measure(code);
    }
    if (trusted < 2) continue;
    for (const code of answers) {
      const rest = code === codes[0] ? total / trusted : (total - measure(code)) / (trusted - 1);
      count++;
      sum += rest;
      squares += rest * rest;
      if (!codes.includes(code)) continue;
      const group = own[codes.indexOf(code)];
      group.count++;
      group.sum += rest;
    }
  }
  const sd = Math.sqrt(squares / count - (sum / count) ** 2);
  return own.map((group) => ({ lead: group.sum / group.count - sum / count, se: sd / Math.sqrt(group.count) }));
}

/**
 * People who skip are about average on their other answers. People who give a real end answer lie further towards that
 * end than those who give the next one or, if some items are reversed, further from the middle than the rest.
 */
function looksLikeSkipping(people: number[][], code: number, middle: number, isRare: boolean): boolean {
  const direction = Math.sign(code - middle);
  const [extreme] = leads(people, [code], (other) => Math.abs(other - middle));
  if (extreme.lead > 4 * extreme.se) return false;
  const [end, next] = leads(people, [code, code - direction], (other) => direction * other);
  const isNextTelling = next.lead > 3 * next.se;
  if (isNextTelling && end.lead < next.lead / 3 && next.lead - end.lead > 3 * end.se) return true;
  return isRare && !(end.lead > Math.max(2 * end.se, next.lead / 2)) && !(isNextTelling && end.lead >= next.lead);
}

/** A doubt for each end of the scale whose code most items have, and that behaves like "not answered". */
export function endCodeDoubts(coded: CodedTable, numbered: Tally[], coding: Coding, stray: number[]): Doubt[] {
  const counts = countsOver(numbered);
  const used = [...counts.keys()].filter((code) => counts[code] > 0 && !stray.includes(code));
  const answers = used.reduce((sum, code) => sum + counts[code], 0);
  if (used.length < 3 || answers < TELLING_ANSWERS) return [];
  const [lowest, highest] = [used[0], used[used.length - 1]];
  const ends = [{ code: highest, direction: 1 }];
  if (lowest === 0 && coding.countFrom === undefined) ends.push({ code: 0, direction: -1 });
  const people = sampleCodes(coded);
  return ends.flatMap(({ code, direction }) => {
    const items = numbered.filter((tally) => tally.counts[code] > 0).length;
    if (items < 2 || 2 * items < Math.min(numbered.length, counts[code])) return [];
    const usual = (answers - counts[code]) / (used.length - 1);
    const isRare = counts[code] < Math.min(0.7 * usual, usual - 3 * Math.sqrt(usual));
    if (!looksLikeSkipping(people, code, (lowest + highest) / 2, isRare)) return [];
    const asAnswer = direction > 0 ? { categories: highest + 1 - (coding.countFrom ?? 0) } : { countFrom: 0 };
    const asSkip = direction > 0 ? { missing: [code] } : { missing: [code], countFrom: 1 };
    return {
      code: 'end-code',
      question: `Does ${code} mean "not answered"? It is ${((100 * counts[code]) / answers).toFixed(1)}% of the answers, and the people who gave it do not stand out as ${direction > 0 ? 'high' : 'low'} on their others.`,
      remedy: `If so, list it in the option missing. If not, set ${direction > 0 ? 'categories' : 'countFrom'} to ${Object.values(asAnswer)[0]}.`,
      choices: [
        { label: `Yes, ${code} is no answer`, options: asSkip },
        { label: `No, answers run from ${lowest} to ${highest}`, options: asAnswer },
      ],
    };
  });
}
