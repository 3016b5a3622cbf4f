// Needs neither the DOM's types nor Node's.
import { type Bank, createBank, OgiveError, startTest } from 'ogive';
import { type Calibration, calibrate } from 'ogive/calibrate';
import { computeEapPcm } from 'ogive/catr';
import { parseBank } from 'ogive/io';
import { adaptiveTimeline } from 'ogive/jspsych';

export const read = (text: string): Bank => parseBank(text);
export const fit = (rows: number[][]): Calibration => calibrate(rows, { model: 'PCM' });
export const eap = (): number => computeEapPcm([[0, 1]], [2]);
export const timeline = (bank: Bank): object => adaptiveTimeline(bank, {}, (item) => ({ stimulus: item.text }));
export const codeOf = (error: unknown): string | undefined => (error instanceof OgiveError ? error.code : undefined);

export function take(csv: string, answers: Record<string, number>) {
  const test = startTest(read(csv), { seed: 1, stop: { maxItems: 3 } });
  for (let item = test.next(); item; item = test.next()) test.answer(answers[item.id] ?? 0);
  return test;
}

// These fail to compile if the types have decayed to `any`.
export const mistakes = () => [
  // @ts-expect-error
  createBank({ items: [{ id: 'a', model: 'PCM' }] }),
  // @ts-expect-error
  startTest(read(''), { selection: { criterion: 'best' } }),
];
