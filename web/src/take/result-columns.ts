import { type AdaptiveTest, type Bank, percentile } from 'ogive';

/** The outcomes of tests on one bank, as columns for `resultsToCsv`. */
export function resultColumns(bank: Bank, tests: AdaptiveTest[]) {
  const estimates = tests.map(({ estimate }) => estimate);
  const column = <T>(read: (estimate: AdaptiveTest['estimate']) => T) => estimates.map(read);
  return {
    theta: column(({ theta }) => theta),
    se: column(({ se }) => se),
    lower: column(({ interval }) => interval[0]),
    upper: column(({ interval }) => interval[1]),
    ...(bank.prior.type !== 'jeffreys' && { percentile: column(({ theta }) => percentile(bank, theta)) }),
    ...(bank.scale && { score: column(({ score }) => score), scoreSe: column(({ scoreSe }) => scoreSe) }),
    ...(estimates.some(({ classification }) => classification) && {
      class: column(({ classification }) => classification?.class),
      decided: column(({ classification }) => classification?.decided),
    }),
    answered: column(({ answered }) => answered),
    stopReason: tests.map(({ stopReason }) => stopReason ?? 'unfinished'),
    notes: column(({ flags }) => flags.join(' ')),
  };
}
