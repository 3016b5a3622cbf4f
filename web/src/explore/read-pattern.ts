import type { Bank } from 'ogive';

const NOT_ANSWERED = /^(-|\.|na|)$/i;

/** The answers in a stretch of text. Spaces separate them, except inside an id of the bank. */
function answersIn(text: string, ids: Set<string>): string[] {
  const words = text
    .trim()
    .replace(/\s*=\s*/g, '=')
    .split(/\s+/);
  const answers: string[] = [];
  while (words.length > 0) {
    const upToScore = words.slice(0, words.findIndex((word) => word.includes('=')) + 1);
    const isOneAnswer = upToScore.length > 0 && ids.has(upToScore.join(' ').replace(/=[^=]*$/, ''));
    answers.push(words.splice(0, isOneAnswer ? upToScore.length : 1).join(' '));
  }
  return answers;
}

/**
 * Reads "3 0 - 2" or "3,0,,2" by position, and "calm=3" by id. As in a table, nothing between two separators is no answer.
 * The package checks the scores themselves.
 */
export function readPattern(bank: Bank, text: string): Record<string, number | null> {
  const ids = new Set(bank.items.map(({ id }) => id));
  const responses = new Map<string, number | null>();
  const answers = text.split(/[,;\t]/).flatMap((cell) => answersIn(cell, ids));
  answers.forEach((answer, position) => {
    if (answer === '') return;
    const [, id = bank.items[position]?.id, score = ''] = /^(?:(.+)=)?(.*)$/.exec(answer) as (string | undefined)[];
    if (id === undefined) throw new Error(`There are more answers than the bank’s ${bank.items.length} items.`);
    if (responses.has(id)) throw new Error(`The item “${id}” is answered twice.`);
    if (!NOT_ANSWERED.test(score) && !/^\d+$/.test(score))
      throw new Error(`“${answer}” is not a score. Use whole numbers from 0, or - for no answer.`);
    responses.set(id, NOT_ANSWERED.test(score) ? null : Number(score));
  });
  return Object.fromEntries(responses);
}
