// Whether people answered more than once. Two occasions must never be merged, nor pass for two people unnoticed.
import { show } from '../../../errors.js';
import type { Doubt } from '../../doubts.js';
import { textIn } from '../arrange.js';
import { isNamed, OCCASION, PERHAPS_OCCASION } from './names.js';
import { assign, type OpenColumn, type Survey } from './survey.js';

const PEOPLE_EXAMINED = 200;

const indicesOf = (columns: OpenColumn[]) => columns.map(({ index }) => index);
const countDistinct = (rows: string[][], columns: OpenColumn[]) =>
  new Set(rows.map((cells) => textIn(cells, indicesOf(columns)))).size;
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** The rows of each of the first `most` people, or of each of their occasions. */
function rowsByPerson(survey: Survey, most: number): string[][][] {
  const key = indicesOf([...survey.with('person'), ...survey.with('occasion')]);
  const people = new Map<string, string[][]>();
  for (const cells of survey.table.rows) {
    const who = textIn(cells, key);
    const rows = people.get(who);
    if (rows) rows.push(cells);
    else if (people.size < most) people.set(who, [cells]);
  }
  return [...people.values()];
}

const occasionChoices = (survey: Survey, candidates: OpenColumn[]) =>
  candidates.map((column) => assign(`Column ${survey.nameOf(column)} tells the occasion`, [column], 'occasion'));

const namesOf = (survey: Survey, columns: OpenColumn[]) => columns.map((column) => survey.nameOf(column)).join(' or ');

/** To be called before the open columns are taken for items. */
export function findOccasionInWide(survey: Survey): void {
  const person = survey.with('person');
  const named = survey.open.filter(isNamed(OCCASION));
  const isRepeated = (rows: string[][]) => rows.length > 1 && textIn(rows[0], indicesOf(person)) !== '';
  const hasRepeats = person.length > 0 && survey.countDistinct(person) < survey.table.rows.length;
  for (const column of named) column.role = hasRepeats ? 'occasion' : 'covariate';
  if (!hasRepeats || survey.options.repeatedIds) return;
  const repeated = rowsByPerson(survey, Infinity).filter(isRepeated);
  if (repeated.length === 0) return;

  const examined = repeated.slice(0, PEOPLE_EXAMINED);
  const candidates = survey.open.filter((column) =>
    examined.every((rows) => countDistinct(rows, [column]) === rows.length),
  );
  const likely = candidates.find(isNamed(PERHAPS_OCCASION));
  const example = show(textIn(repeated[0][0], indicesOf(person)));
  if (likely) {
    likely.role = 'occasion';
    survey.assumed.push(
      `Ids such as ${example} repeat, and column ${survey.nameOf(likely)} tells their occasions apart.`,
    );
  } else if (
    5 * sum(repeated.map(({ length }) => length)) < survey.table.rows.length ||
    (survey.bank && candidates.length === 0)
  ) {
    survey.assumed.push(`Ids such as ${example} repeat, with no column for the occasion. Each row stays apart.`);
  } else {
    const offered = candidates.slice(0, 5);
    survey.doubts.push({
      code: 'occasions',
      question: `Ids such as ${example} are on several rows. Are these repeated occasions${offered.length > 0 ? `, told by ${namesOf(survey, offered)}` : ''}?`,
      remedy: 'Name the column in the option columns.occasion, or set repeatedIds to keep the rows apart without one.',
      choices: [
        ...occasionChoices(survey, offered),
        { label: 'Keep each row apart as it is', options: { repeatedIds: true } },
      ],
    });
  }
}

/** Whether the column cuts each person's answers into a few unbroken runs, as sittings would. */
function marksSittings(people: string[][][], column: OpenColumn): boolean {
  const values = sum(people.map((rows) => countDistinct(rows, [column])));
  const runs = sum(
    people.map((rows) => rows.filter((cells, i) => cells[column.index] !== rows[i - 1]?.[column.index]).length),
  );
  return runs === values && 2 * values <= sum(people.map(({ length }) => length));
}

const occasionDoubt = (survey: Survey, candidates: OpenColumn[]): Doubt => ({
  code: 'occasions',
  question: `Column ${namesOf(survey, candidates)} changes within a person's answers. Does it tell occasions apart?`,
  remedy: 'If so, name it in the option columns.occasion. If not, list it in ignore.',
  choices: [...occasionChoices(survey, candidates), assign('No, each person answered once', candidates, 'ignore')],
});

/** Gives every open column its role. One that is the same in all of a person's rows is a covariate. */
export function findOccasionInLong(survey: Survey): void {
  if (survey.open.length === 0) return;
  const changes = (people: string[][][], column: OpenColumn) =>
    people.some((rows) => countDistinct(rows, [column]) > 1);
  for (const column of survey.open.filter(isNamed(OCCASION))) {
    if (changes(rowsByPerson(survey, Infinity), column)) column.role = 'occasion';
  }
  const people = rowsByPerson(survey, PEOPLE_EXAMINED);
  const rows = people.flat();
  const item = survey.with('itemId');
  const answer = [...item, ...survey.with('answer')];
  const repeatsItems = (more: OpenColumn[]) =>
    people.some((own) => countDistinct(own, [...item, ...more]) < own.length);
  const candidates: OpenColumn[] = [];
  for (const column of survey.open) {
    const isChanging = changes(people, column);
    column.role = isChanging || column.name === '' ? 'ignore' : 'covariate';
    if (!isChanging || column.name === '') continue;
    const explainsRepeats = repeatsItems([]) && !repeatsItems([column]) && countDistinct(rows, [column]) < rows.length;
    // An item's domain, or whether an answer was right, says nothing of when it was given.
    const followsFromAnswer = countDistinct(rows, [...answer, column]) === countDistinct(rows, answer);
    const mayBeOccasion = isNamed(PERHAPS_OCCASION)(column) || !followsFromAnswer;
    if (explainsRepeats || (mayBeOccasion && marksSittings(people, column))) candidates.push(column);
  }
  if (candidates.length > 0) survey.doubts.push(occasionDoubt(survey, candidates));
}
