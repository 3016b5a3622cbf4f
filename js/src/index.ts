export { createBank } from './bank/bank.js';
export { bankFromMatrix, type Matrix, type MatrixOptions } from './bank/matrix.js';
export type * from './bank/types.js';
export type { CohortOptions } from './batch/cohort.js';
export { type GeneratedResponses, type GenerateOptions, generateResponses } from './batch/generate.js';
export type { FlatRows, Rows } from './batch/rows.js';
export { type BatchOptions, type BatchScores, scoreBatch } from './batch/score.js';
export type { ItemChoice } from './describe/choice.js';
export {
  type InformationPeak,
  information,
  informationPeaks,
  type ModalCategories,
  modalCategories,
  probabilities,
} from './describe/items.js';
export {
  type DensityOptions,
  type DensityPoint,
  type PersonFit,
  personFit,
  posteriorDensity,
} from './describe/pattern.js';
export { percentile } from './describe/percentile.js';
export type { PopulationOptions } from './describe/population.js';
export { type ScoreRow, scoreTable } from './describe/score-table.js';
export {
  marginalReliability,
  type TestPoint,
  testCurves,
} from './describe/test.js';
export { type RankedItem, type RankOptions, rankItems } from './design/rank.js';
export { promisStop, stopReasons } from './design/stop.js';
export type * from './design/types.js';
export { type ErrorCode, type FileProblem, OgiveError } from './errors.js';
export { estimate } from './estimate/estimate.js';
export { flagNames } from './estimate/report.js';
export type * from './estimate/types.js';
export { limits } from './limits.js';
export { mergeSimulations } from './simulate/merge.js';
export { simulate } from './simulate/simulate.js';
export { type TuneOptions, tuneExposure } from './simulate/tune.js';
export type * from './simulate/types.js';
export { startTest } from './test/adaptive-test.js';
export { resumeTest, type Verification, type VerifyOptions, verifyTest } from './test/resume.js';
export type * from './test/types.js';
export { ready } from './wasm/loader.js';
