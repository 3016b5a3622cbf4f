import { packItems } from '../bank/pack.js';
import type { Item } from '../bank/types.js';
import type { OnProgress } from '../batch/job.js';
import type { PackedRows } from '../batch/rows.js';
import createCalibrate, { type MainModule } from '../generated/calibrate.js';
import type { Calibration, ParameterPriors } from './types.js';

export interface Input {
  rows: PackedRows;
  categories: number[];
  /** "anchor" stands for the next of `anchors`. */
  models: string[];
  anchors: Item[];
  priors: ParameterPriors;
  D: number;
  standardErrors: boolean;
  tolerance?: number;
  maxIterations?: number;
}

export interface ItemOutput extends Record<'slope' | 'itemRest' | 'infit' | 'outfit' | 'abilityCorrelation', number> {
  row: Float64Array;
  errors?: Float64Array;
}

export interface Output
  extends Pick<Calibration, 'logLikelihood' | 'parameters' | 'aic' | 'bic' | 'reliability' | 'iterations'> {
  outcome: 'converged' | 'outOfIterations' | 'runawaySlope' | 'noSpread' | 'endlessSpread';
  items: ItemOutput[];
  mean: number;
  sd: number;
  priorErrors?: Float64Array;
}

const LARGE = 2_000_000;
let instance: MainModule | undefined;

export function calibrateKernel(input: Input, onProgress?: OnProgress): Output {
  const module = instance ?? createCalibrate();
  // Wasm memory never shrinks, so an instance that a large job has swollen is let go.
  instance = input.rows.answers.length < LARGE && input.categories.length < 300 ? module : undefined;
  return module.calibrate({ ...input, packedAnchors: packItems(module, input.anchors), onProgress });
}
