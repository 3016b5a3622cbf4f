import * as v from 'valibot';
import { indexOf, scalingSchema } from '../bank/bank.js';
import { withoutContent } from '../bank/pack.js';
import {
  ability,
  between,
  fields,
  flag,
  isRecord,
  list,
  oneOf,
  options as optionsOf,
  parse,
  positive,
  whole,
} from '../check/schema.js';
import { mismatch, OgiveError } from '../errors.js';
import { limits } from '../limits.js';
import { hasFreeSlope, readData } from './columns.js';
import type { Input, Output } from './kernel.js';
import { linkedSets } from './links.js';
import { toCalibration } from './result.js';
import { dataWarnings, requireFittable } from './screen.js';
import type { CalibrateOptions, Calibration, CalibrationData } from './types.js';

const DEFAULT_GUESSING = { alpha: 5, beta: 17 };
const FLAT_GUESSING = { alpha: 1, beta: 1 };

/** An object by id is checked entry by entry and kept whole, since a schema's record drops ids such as "constructor". */
const perItem = (entry: v.GenericSchema) =>
  v.lazy((input) => {
    if (!isRecord(input)) return Array.isArray(input) ? list(v.optional(entry)) : entry;
    const bad = Object.values(input).filter((value) => !v.is(entry, value));
    return bad.length === 0
      ? v.unknown()
      : v.pipe(
          v.unknown(),
          v.transform(() => bad[0]),
          entry,
        );
  });

const schema = optionsOf({
  model: perItem(oneOf(['PCM', 'RSM', 'GPCM', 'GRM', '1PL', '2PL', '3PL'])),
  ids: v.unknown(),
  categories: perItem(whole(2, limits.categories)),
  anchors: v.unknown(),
  priors: optionsOf({
    guessing: v.nullable(fields({ alpha: between(1, 1e6), beta: between(1, 1e6) })),
    slope: fields({ meanLog: between(-5, 5), sdLog: between(0.01, 100) }),
    location: fields({ mean: ability, sd: positive }),
  }),
  D: scalingSchema,
  standardErrors: flag,
  tolerance: between(1e-7, 0.1),
  maxIterations: whole(1, 100_000),
});

/** A checked request: what the kernel needs, and how to make the result of what it gives. */
export function calibrateJob(
  data: CalibrationData,
  options: CalibrateOptions,
): { input: Input; finish(output: Output): Calibration } {
  const given = parse(schema, options, 'options') as CalibrateOptions;
  const anchors = given.anchors === undefined ? undefined : indexOf(given.anchors);
  const { D = anchors?.bank.D ?? 1, standardErrors = true, priors = {}, tolerance, maxIterations } = given;
  if (anchors && D !== anchors.bank.D)
    throw mismatch('invalid-option', 'options.D', D, `${anchors.bank.D}, that of the anchors`);
  const { columns, rows, people } = readData(data, given, anchors);
  const hasGuessing = columns.some(({ model }) => model === '3PL');
  const hasSlopes = columns.some(hasFreeSlope);
  const unused = (priors.guessing && !hasGuessing && 'guessing') || (priors.slope && !hasSlopes && 'slope');
  if (unused) throw new OgiveError('invalid-option', `options.priors.${unused} does not apply to any of these models.`);
  const sets = linkedSets(columns, rows);
  requireFittable(columns, sets, people, anchors !== undefined, standardErrors);
  const { guessing = DEFAULT_GUESSING } = priors;
  return {
    input: {
      rows,
      categories: columns.map(({ categories }) => categories),
      models: columns.map(({ model }) => model ?? 'anchor'),
      anchors: columns.flatMap(({ model, known }) => (known && !model ? [withoutContent(known)] : [])),
      priors: {
        ...priors,
        guessing: hasGuessing ? (guessing ?? FLAT_GUESSING) : undefined,
      },
      ...{ D, standardErrors, tolerance, maxIterations },
    },
    finish: (output) => {
      const result = toCalibration(columns, people, { D, scale: anchors?.bank.scale }, standardErrors, output);
      return { ...result, warnings: [...result.warnings, ...dataWarnings(columns, sets, rows)] };
    },
  };
}
