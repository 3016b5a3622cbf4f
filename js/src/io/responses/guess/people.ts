// Which column names the people.
import type { Doubt } from '../../doubts.js';
import { isNumeric, toNumber } from '../../table/cells.js';
import { BARE_ID_RANK, isIdName, isNamed, OCCASION, personRank, ROW_NAMES } from './names.js';
import { assign, type OpenColumn, type Survey } from './survey.js';

const DATE_OR_TIME = /\d[-/.]\d\d?[-/.]\d+(?:$|[\sT])|\d:\d\d/;

/** Whether it could be someone's name or code, and is no measurement, time or sentence. */
const isCode = (value: string) =>
  isNumeric(value) ? Number.isInteger(toNumber(value)) : !DATE_OR_TIME.test(value) && value.split(' ').length <= 4;

function personDoubt(survey: Survey, columns: OpenColumn[], mayBeNone: boolean): Doubt {
  const names = columns.map((column) => survey.nameOf(column)).join(' or ');
  const choices = columns.map((column) => assign(`Column ${survey.nameOf(column)}`, [column], 'person'));
  return {
    code: 'person-column',
    question: `It is not clear which column names the people: ${names}${mayBeNone ? ', or none' : ''}.`,
    remedy: `Say which with the option columns.person${mayBeNone ? ', or list the column in ignore' : ''}.`,
    choices: mayBeNone ? [...choices, assign('None of them', columns, 'covariate')] : choices,
  };
}

/** The column with the surest name. It may hold something else, so it must tell apart as many people as any other. */
function takeNamed(survey: Survey, isLong: boolean): OpenColumn | undefined {
  const couldName = (column: OpenColumn) => {
    const values = survey.valuesOf(column);
    return isIdName(column.name) ? values.length > 0 : 2 * values.filter(isCode).length > values.length;
  };
  const [likeliest, ...rivals] = survey.open
    .filter((column) => personRank(column.name) >= 0 && couldName(column))
    .sort((a, b) => personRank(a.name) - personRank(b.name));
  if (!likeliest) return undefined;
  const occasions = isIdName(likeliest.name) ? survey.open.filter(isNamed(OCCASION)) : [];
  const people = rivals.length > 0 ? survey.countDistinct([likeliest, ...occasions]) : 0;
  const rival = rivals.find((column) => {
    const count = survey.countDistinct([column]);
    return count > people && !(isLong && count === survey.table.rows.length);
  });
  if (rival) survey.doubts.push(personDoubt(survey, [likeliest, rival], false));
  for (const column of rivals) column.role = 'covariate';
  likeliest.role = 'person';
  return likeliest;
}

/** In fewer rows than this, ages or plain words are often all different by chance. */
const TELLING_ROWS = 12;
const LARGEST_AGE = 100;

/** Whether each row has its own value, of a kind that could be a name or a code. */
function identifies(survey: Survey, column: OpenColumn): boolean {
  const values = survey.valuesOf(column);
  if (values.length < 0.9 * survey.sample.length || !values.every(isCode)) return false;
  if (survey.sample.length >= TELLING_ROWS) return true;
  if (values.every(isNumeric)) return column.index === 0 && values.every((value) => toNumber(value) > LARGEST_AGE);
  // With no bank and no numbers, the first column may as well hold labels.
  const hasOtherAnswers = survey.bank || survey.open.some((other) => survey.valuesOf(other).some(isNumeric));
  if (column.index === 0 && hasOtherAnswers) return true;
  return values.length > 1 && values.every((value) => /[\d@]/.test(value));
}

/** Ids are made up only if no column could hold them. */
export function findPersonInWide(survey: Survey): void {
  if (survey.with('person').length > 0) return;
  const named = takeNamed(survey, false);
  if (named && survey.countDistinct([named]) === survey.table.rows.length) return;
  const identifying = survey.open.filter((column) => identifies(survey, column));
  const rowNames = survey.open.find((column) => column.index === 0 && isNamed(ROW_NAMES)(column));
  const others = identifying.filter((column) => column !== rowNames);
  if (named) {
    // Its values repeat. Beside a name as unsure as "subject", a column whose values do not is as likely.
    if (others.length > 0 && !isIdName(named.name)) survey.doubts.push(personDoubt(survey, [named, ...others], false));
    return;
  }
  const areRowNumbers = rowNames && survey.valuesOf(rowNames).every(isNumeric);
  const isOnlyFirst = others.length === 1 && others[0].index === (rowNames ? 1 : 0);
  const taken = rowNames && !(areRowNumbers && others.length > 0) ? rowNames : isOnlyFirst ? others[0] : undefined;
  if (taken) {
    taken.role = 'person';
    survey.assumed.push(
      `Column ${survey.nameOf(taken)} names the people, since it comes first and differs in each row.`,
    );
  } else if (others.length > 0) {
    survey.doubts.push(personDoubt(survey, others, true));
    for (const column of others) column.role = 'covariate';
  }
}

/** Will not make one person of many, or a person of each answer, while another column may name the people. */
export function findPersonInLong(survey: Survey): void {
  if (survey.with('person').length > 0) return;
  const named = takeNamed(survey, true);
  const others = survey.open.filter((column) => !isNamed(ROW_NAMES)(column));
  if (others.length === 0 || (named && personRank(named.name) !== BARE_ID_RANK)) return;
  const answers = survey.table.rows.length;
  const items = survey.countDistinct(survey.with('itemId'));
  if (!named && items < answers) survey.doubts.push(personDoubt(survey, others, true));
  if (named && items > 1 && survey.countDistinct([named]) === answers) {
    survey.doubts.push(personDoubt(survey, [named, ...others], false));
  }
}
