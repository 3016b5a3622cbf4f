import { packItems } from '../bank/pack.js';
import type { Item } from '../bank/types.js';
import type { OnProgress } from '../batch/job.js';
import type { PackedRows } from '../batch/rows.js';
import { source } from '../generated/calibrate.js';
import { createLoader } from '../wasm/loader.js';
import type { Calibration, ParameterPriors } from './types.js';

export interface Input {
  rows: PackedRows;
  categories: number[];
  /** "anchor" stands for the next of `anchors`. */
  models: string[];
  anchors: Item[];
  weights?: Float64Array;
  /** Each row's group, counted from the reference. */
  groups?: Int32Array;
  priors: ParameterPriors & {
    slopeUnit: number;
    anchorSlopes: number[];
  } & Record<'learnsSlopes' | 'learnsIntercepts' | 'steadiesGroups', boolean>;
  D: number;
  standardErrors: boolean;
  tolerance?: number;
  maxIterations?: number;
}

export interface ItemOutput extends Record<'slope' | 'itemRest' | 'infit' | 'outfit' | 'abilityCorrelation', number> {
  row: Float64Array;
  errors?: Float64Array;
}

type MeanAndSd = Record<'mean' | 'sd', number>;

/** Each item is one that only its form has, or -1. The difference is in SDs of the score on the common items. */
export interface UnequalForms extends Record<'higherItem' | 'lowerItem' | 'commonItems' | 'difference', number> {
  inSpread: boolean;
}

export interface Output
  extends Pick<Calibration, 'logLikelihood' | 'parameters' | 'aic' | 'bic' | 'reliability' | 'iterations'> {
  outcome: 'converged' | 'outOfIterations' | 'runawaySlope' | 'noSpread' | 'noGroupSpread' | 'endlessSpread';
  items: ItemOutput[];
  groups: MeanAndSd[];
  groupErrors?: MeanAndSd[];
  unequalForms?: UnequalForms;
}

const MANY_ANSWERS = 2_000_000;
const MANY_ITEMS = 300;

const loader = /* @__PURE__ */ createLoader(source);

export function calibrateKernel(input: Input, onProgress?: OnProgress): Output {
  const module = loader.get();
  // Wasm memory never shrinks, so an instance that a large job swells serves no other.
  if (input.rows.answers.length >= MANY_ANSWERS || input.categories.length >= MANY_ITEMS) loader.drop();
  return module.calibrate({ ...input, packedAnchors: packItems(module, input.anchors), onProgress });
}
