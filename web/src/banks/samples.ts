import { type Bank, bankFromMatrix, createBank, generateResponses } from 'ogive';
import five from '../../samples/five.json' with { type: 'json' };
import forty from '../../samples/forty.json' with { type: 'json' };
import { extraversion } from './extraversion.js';

const GROUPS = ['Algebra', 'Geometry', 'Statistics'];

/** Simulated abilities serve as seeded random numbers that are the same in every browser. */
function draws(seed: number, lower: number, upper: number): number[] {
  const population = { type: 'uniform', lower, upper } as const;
  const { trueTheta } = generateResponses(extraversion.bank, { examinees: 300, seed, population });
  return Array.from(trueTheta, (value) => Number(value.toFixed(3)));
}

function synthetic3pl(): Bank {
  const [a, b, c] = [draws(1, 0.7, 2.2), draws(2, -2.8, 2.8), draws(3, 0.05, 0.25)];
  return createBank({
    items: a.map((_, i) => ({ id: `item${i + 1}`, model: '3PL', a: a[i], b: b[i], c: c[i], group: GROUPS[i % 3] })),
  });
}

export const SAMPLES: Record<string, () => Bank> = {
  [extraversion.name]: () => extraversion.bank,
  'Five PCM items': () => bankFromMatrix(five, { model: 'PCM' }),
  'Forty PCM items': () => bankFromMatrix(forty, { model: 'PCM' }),
  'Synthetic 3PL': synthetic3pl,
};
