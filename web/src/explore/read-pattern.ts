import type { Bank } from 'ogive';

const NOT_ANSWERED = /^(-|\.|na)$/i;

/** Reads "3 0 - 2" by position and "calm=3" by id. The package checks the scores themselves. */
export function readPattern(bank: Bank, text: string): Record<string, number | null> {
  const tokens = text.split(/[\s,;]+/).filter(Boolean);
  const entries = tokens.map((token, position) => {
    const [, id = bank.items[position]?.id, score] = /^(?:(.+)=)?(.*)$/.exec(token) as (string | undefined)[];
    if (id === undefined) throw new Error(`There are more answers than the bank’s ${bank.items.length} items.`);
    if (NOT_ANSWERED.test(score ?? '')) return [id, null];
    if (!/^\d+$/.test(score ?? ''))
      throw new Error(`“${token}” is not a score. Use whole numbers from 0, or - for no answer.`);
    return [id, Number(score)];
  });
  return Object.fromEntries(entries);
}
