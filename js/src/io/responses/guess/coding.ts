// Works out what the cells of answers mean, and asks where the file does not show it.
import { show } from '../../../errors.js';
import type { Doubt } from '../../doubts.js';
import { Problems } from '../../problems.js';
import { toText } from '../../table/cells.js';
import { columnName } from '../../table/table.js';
import type { Arrangement, Slot } from '../arrange.js';
import { type CodedTable, cellAt, LABEL, NOT_ANSWERED, UNREADABLE } from '../codes.js';
import { choicesOf, notAnAnswer } from '../scores.js';
import type { AnswerMapping, Coding } from '../types.js';
import { isNumbered, type Tally, takeCensus } from './census.js';
import { endCodeDoubts, strayCodes } from './end-codes.js';
import { labelDoubts, needsLabels } from './labels.js';
import { codingDoubt, findOrigin } from './numbers.js';

/** More different values than this are not codes for "not answered". */
const MOST_CODES = 5;

/** Whether a number is none of the item's answers. `stray` applies where nothing says how many it has. */
function isOutOfRange(code: number, slot: Slot, coding: Coding, stray: number[]): boolean {
  const position = code - (coding.countFrom ?? 0);
  const choices = choicesOf(slot, coding);
  return position < 0 || (choices === undefined ? stray.includes(code) : position >= choices);
}

/** Lists the cells of these items that are no answer. */
function unknownAnswersDoubt(coded: CodedTable, tallies: Tally[], coding: Coding, stray: number[]): Doubt {
  const { table, codes } = coded;
  const examined = new Set(tallies.map(({ slot }) => slot));
  const problems = new Problems(table.problems.unit);
  const values = new Set<string>();
  codes.forEach((code, place) => {
    if (code === NOT_ANSWERED || code >= LABEL) return;
    const { text, slot, row, column } = cellAt(coded, place);
    if (!examined.has(slot) || (code !== UNREADABLE && !isOutOfRange(code, slot, coding, stray))) return;
    if (values.size <= MOST_CODES) values.add(toText(text));
    const describe = () =>
      stray.includes(code)
        ? `${show(text.trim())} stands apart from the other answers.`
        : notAnAnswer(text, slot, coding, code >= 0);
    problems.add(table.rowNumbers[row], columnName(table, column), describe);
  });
  const missing = [...values];
  const choices =
    values.size > MOST_CODES ? [] : [{ label: `${missing.join(', ')}: not answered`, options: { missing } as object }];
  if (stray.length > 0) {
    const categories = stray[stray.length - 1] + 1 - (coding.countFrom ?? 0);
    choices.push({ label: `${stray.join(', ')}: real answers`, options: { categories } });
  }
  return {
    code: 'unknown-answers',
    question: problems.describe(),
    remedy:
      'Name codes for "not answered" in the option missing, labels in labels, and columns that hold no answers in ignore. countFrom and categories say where answers start and how many there are.',
    choices: choices as Doubt['choices'],
    problems: problems.listed,
  };
}

function summarize({ slots, firstRows }: Arrangement, tallies: Tally[]): AnswerMapping['summary'] {
  const numbered = tallies.filter(isNumbered);
  const items = slots.filter(({ column }) => column).length || tallies.length;
  const answers = tallies.reduce((sum, tally) => sum + tally.answers, 0);
  return {
    people: firstRows.length,
    items,
    lowest: numbered.length > 0 ? numbered.reduce((least, { lowest }) => Math.min(least, lowest), LABEL) : null,
    highest: numbered.length > 0 ? numbered.reduce((most, { highest }) => Math.max(most, highest), 0) : null,
    missing: Math.max(1 - answers / (firstRows.length * items) || 0, 0),
  };
}

/** To reverse an item takes its number of answers. One that reaches the file's highest number shows it. */
function categoriesToReverse(unbounded: Tally[], { reverse, countFrom = 0 }: Coding): number | undefined {
  const ids = new Set(reverse?.map(String));
  const reversed = unbounded.filter(({ slot }) => ids.has(slot.id));
  const top = unbounded.reduce((most, { highest }) => Math.max(most, highest), 0);
  return reversed.length > 0 && reversed.every(({ highest }) => highest === top)
    ? Math.max(top + 1 - countFrom, 2)
    : undefined;
}

/** `isScored` is for answers that Ogive wrote, in which every number is a score. */
export function guessCoding(coded: CodedTable, given: Coding, isScored: boolean) {
  const tallies = takeCensus(coded);
  const numbered = tallies.filter(isNumbered);
  const keying = codingDoubt(numbered, given);
  const origin = findOrigin(numbered, given);
  const coding = { ...given, countFrom: origin.countFrom };

  const unbounded = numbered.filter(({ slot }) => choicesOf(slot, given) === undefined);
  const suspect = isScored ? [] : unbounded;
  const stray = strayCodes(suspect);
  const worded = tallies.filter((tally) => needsLabels(tally, given));
  // Until the numbers' meaning is settled, their range says nothing.
  const isMisnumbered = ({ slot, lowest, highest }: Tally) =>
    !keying && highest >= 0 && [lowest, highest].some((code) => isOutOfRange(code, slot, coding, stray));
  const faulty = tallies.filter(
    (tally) => (tally.unreadable.size > 0 && !needsLabels(tally, given)) || isMisnumbered(tally),
  );
  const doubts = [
    ...labelDoubts(worded),
    ...(faulty.length > 0 ? [unknownAnswersDoubt(coded, faulty, coding, stray)] : []),
    ...endCodeDoubts(coded, suspect, { ...given, ...(origin.countFrom === 1 && { countFrom: 1 }) }, stray),
    ...[keying, origin.doubt].filter((doubt) => doubt !== undefined),
  ];
  const categories = given.categories ?? categoriesToReverse(unbounded, coding);
  return { coding: { ...coding, categories }, doubts, summary: summarize(coded, tallies) };
}
