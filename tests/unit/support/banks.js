import { bankFromMatrix, createBank, startTest } from 'ogive';
import { times, uniforms } from './numbers.js';

export const DICHOTOMOUS_MODELS = ['1PL', '2PL', '3PL', '4PL'];
export const MODELS = [...DICHOTOMOUS_MODELS, 'PCM', 'GPCM', 'RSM', 'GRM', 'MGRM', 'NRM'];
export const DICHOTOMOUS_CRITERIA = ['GDI', 'GDIP', 'bOpt', 'thOpt'];

/** The names that the package offers in place of a wrong one, so that a new one joins the sweeps by itself. */
function namesOffered(design) {
  try {
    startTest(bankFromMatrix([[0]], { model: 'PCM' }), design);
  } catch ({ message }) {
    return /expected one of (.*)\.$/.exec(message)[1].split(', ');
  }
}

export const METHODS = namesOffered({ estimator: { method: '' } });
export const CRITERIA = namesOffered({ selection: { criterion: '' } });

/** An item's id is its index. */
export const bankOf = (items, settings) =>
  createBank({ ...settings, items: items.map((item, id) => ({ id, ...item })) });

export const raschBank = (difficulties, settings) =>
  bankOf(
    difficulties.map((b) => ({ model: '1PL', b })),
    settings,
  );

export const pcmBank = (rows, settings) => bankFromMatrix(rows, { model: 'PCM', ...settings });

/** An item near `b` with one category more than `gaps`. A negative gap reverses steps, in the models that allow it. */
export function itemOf({ model, a, b, c, d, gaps }) {
  const offsets = (spacing) => times(gaps.length, (k) => gaps.slice(0, k).reduce((at, gap) => at + spacing(gap), 0));
  const free = offsets((gap) => gap);
  const rising = offsets((gap) => Math.abs(gap) + 0.05);
  const parameters = {
    '1PL': { b },
    '2PL': { a, b },
    '3PL': { a, b, c },
    '4PL': { a, b, c, d },
    PCM: { steps: free.map((offset) => b + offset) },
    GPCM: { a, steps: free.map((offset) => b + offset) },
    RSM: { b, steps: free },
    GRM: { a, thresholds: rising.map((offset) => b + offset) },
    MGRM: { a, b, thresholds: rising.map((offset) => -offset) },
    NRM: {
      slopes: gaps.map((gap, k) => a * (k + 1) * (gap < -0.5 ? -1 : 1)),
      intercepts: free.map((offset, k) => -a * (k + 1) * (b + offset)),
    },
  };
  return { model, ...parameters[model] };
}

/** Ordinary items, the same at every call. The model 'mixed' takes each model in turn. */
export function sampleItems(model, count) {
  const uniform = uniforms(count);
  const between = (lower, upper) => lower + (upper - lower) * uniform();
  return times(count, (i) =>
    itemOf({
      model: model === 'mixed' ? MODELS[i % MODELS.length] : model,
      a: between(0.7, 2.2),
      b: between(-2.5, 2),
      c: between(0.05, 0.25),
      d: between(0.9, 0.99),
      gaps: times(2 + (i % 3), () => between(-0.7, 1.3)),
    }),
  );
}

export const sampleBank = (model, count, settings) => bankOf(sampleItems(model, count), settings);
