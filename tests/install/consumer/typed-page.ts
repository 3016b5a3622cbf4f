import 'ogive/element';
import type { Bank, Simulation } from 'ogive';
import { simulate } from 'ogive/workers';

export const study = (bank: Bank, signal: AbortSignal): Promise<Simulation> =>
  simulate(bank, {}, { examinees: 10, signal });

export function show(bank: Bank, onScore: (theta: number) => void): void {
  const element = document.createElement('ogive-test');
  element.bank = bank;
  element.addEventListener('ogive-finish', ({ detail: { estimate } }) => {
    if (estimate.theta !== null) onScore(estimate.theta);
  });
}
