import { catrDialects } from './catr.js';
import { conQuest } from './conquest.js';
import type { Dialect } from './dialect.js';
import { firestar, firestarBoundaries } from './firestar.js';
import { flat } from './flat.js';
import { flexMirt } from './flexmirt.js';
import { jsCat } from './jscat.js';
import { ltm } from './ltm.js';
import { mirtNominal, mirtRatingScale, mirtSlopeIntercept } from './mirt.js';
import { promis } from './promis.js';
import { questions } from './questions.js';
import type { Report } from './report.js';
import { tamIrt, tamItem, tamXsi } from './tam.js';
import { testDesign } from './test-design.js';
import { winsteps } from './winsteps.js';

// The order of these lists decides nothing.

export const DIALECTS: Dialect[] = [
  flat,
  questions,
  ...catrDialects,
  jsCat,
  ltm,
  mirtSlopeIntercept,
  mirtRatingScale,
  mirtNominal,
  promis,
  tamItem,
  tamIrt,
  testDesign,
];

export const REPORTS: Report[] = [conQuest, firestar, firestarBoundaries, flexMirt, tamXsi, winsteps];

export const OWN_JSON = 'json';

/** The layouts of bank files, with a label for each. */
export const BANK_DIALECTS: Readonly<Record<string, string>> = Object.fromEntries([
  [OWN_JSON, "Ogive's JSON"],
  ...[...DIALECTS, ...REPORTS].map(({ name, label }) => [name, label]),
]);

/** The parameters of all dialects, with # for a number. */
export const SHAPES = new Set(DIALECTS.flatMap(({ parameters }) => Object.keys(parameters)));

export const reportNamed = (name: string | undefined) => REPORTS.find((report) => report.name === name);

/** The dialect in which the table of such a file is read. */
export const dialectNamed = (name: string | undefined): Dialect | undefined =>
  reportNamed(name)?.dialect ?? DIALECTS.find((dialect) => dialect.name === name);

export const fits = ({ parameters, required }: Dialect, shapes: ReadonlySet<string>): boolean =>
  required.every((shape) => shapes.has(shape)) && [...shapes].every((shape) => shape in parameters);
