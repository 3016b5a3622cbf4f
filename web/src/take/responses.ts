import type { HistoryEntry } from 'ogive';

export const responsesOf = (history: HistoryEntry[]): Record<string, number | null> =>
  Object.fromEntries(history.map(({ item, response }) => [item.id, response]));
