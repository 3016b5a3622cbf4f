import * as v from 'valibot';
import { indexOf, scalingSchema } from '../bank/bank.js';
import { isId } from '../bank/item.js';
import { STANDARD_METRIC } from '../bank/metric.js';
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
import { mismatch } from '../errors.js';
import { limits } from '../limits.js';
import { readData, total } from './columns.js';
import { requireComparableGroups, unequalFormsError } from './groups.js';
import type { Input, Output } from './kernel.js';
import { linkedSets } from './links.js';
import { resolvePriors } from './priors.js';
import { toCalibration } from './result.js';
import { dataWarnings, requireFittable } from './screen.js';
import type { CalibrateOptions, Calibration, CalibrationData } from './types.js';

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
  groups: v.unknown(),
  reference: v.custom(isId, 'a name or a number'),
  weights: v.unknown(),
  priors: v.nullable(
    optionsOf({
      guessing: v.nullable(fields({ alpha: between(1, 1e6), beta: between(1, 1e6) })),
      slope: v.nullable(fields({ meanLog: between(-5, 5), sdLog: between(0.01, 100) })),
      location: v.nullable(fields({ mean: ability, sd: positive })),
    }),
  ),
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
  const { D = anchors?.bank.D ?? 1, standardErrors = true, tolerance, maxIterations } = given;
  if (anchors && D !== anchors.bank.D)
    throw mismatch('invalid-option', 'options.D', D, `${anchors.bank.D}, that of the anchors`);
  const { columns, sample } = readData(data, given, anchors);
  const { rows, weights, groupOf, groups } = sample;
  const priors = resolvePriors(given.priors, columns, anchors?.metric ?? STANDARD_METRIC);
  const sets = linkedSets(columns, rows);
  requireFittable(columns, sets, total(groups.map(({ people }) => people)), {
    hasAnchors: anchors !== undefined,
    withErrors: standardErrors,
    withPriors: given.priors !== null,
  });
  requireComparableGroups(columns, sample);
  return {
    input: {
      rows,
      categories: columns.map(({ categories }) => categories),
      models: columns.map(({ model }) => model ?? 'anchor'),
      anchors: columns.flatMap(({ model, known }) => (known && !model ? [withoutContent(known)] : [])),
      groups: groupOf,
      ...{ weights, priors, D, standardErrors, tolerance, maxIterations },
    },
    finish: (output) => {
      if (output.unequalForms && !groupOf && columns.some(({ model }) => model))
        throw unequalFormsError(columns, output.unequalForms);
      const result = toCalibration(columns, groups, { D, scale: anchors?.bank.scale }, standardErrors, output);
      return { ...result, warnings: [...result.warnings, ...dataWarnings(columns, sets, rows)] };
    },
  };
}
