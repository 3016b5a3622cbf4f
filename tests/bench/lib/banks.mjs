// Seeded items of every model, all laid over the yardstick's steps so that their banks are comparable.
import { normal, pcmRows, uniformGenerator } from '../baseline.mjs';

const OFFSETS = [-1.5, -0.5, 0.5, 1.5];

const PARAMETERS = {
  PCM: ({ steps }) => ({ steps }),
  RSM: ({ b }) => ({ b, steps: OFFSETS }),
  GPCM: ({ a, steps }) => ({ a, steps }),
  NRM: ({ a, steps }) => ({
    slopes: steps.map((_, k) => a * (k + 1)),
    intercepts: steps.map((_, k) => -a * sum(steps.slice(0, k + 1))),
  }),
  GRM: ({ a, steps }) => ({ a, thresholds: steps.toSorted((x, y) => x - y) }),
  MGRM: ({ a, b }) => ({ a, b, thresholds: OFFSETS.toReversed() }),
  '1PL': ({ b }) => ({ b }),
  '2PL': ({ a, b }) => ({ a, b }),
  '3PL': ({ a, b, c }) => ({ a, b, c }),
  '4PL': ({ a, b, c, d }) => ({ a, b, c, d }),
};

const sum = (values) => values.reduce((total, value) => total + value, 0);

export const MODELS = Object.keys(PARAMETERS);

/** Input for `createBank`. A `mixed` bank takes the models in turn, and a `PCM` bank is the yardstick's own. */
export function makeItems(kind, count) {
  const uniform = uniformGenerator(2);
  return pcmRows(count, 1).map((steps, id) => {
    const model = kind === 'mixed' ? MODELS[id % MODELS.length] : kind;
    const a = Math.exp(0.2 + 0.3 * normal(uniform));
    const drawn = { steps, a, b: sum(steps) / steps.length, c: 0.1 + 0.15 * uniform(), d: 1 - 0.1 * uniform() };
    return { id, model, ...PARAMETERS[model](drawn) };
  });
}
