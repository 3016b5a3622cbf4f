// Calibration by TAM and mirt.
import { bankFromMatrix } from 'ogive';
import { calibrate } from 'ogive/calibrate';
import { requireAgreement } from '../lib/agreement.mjs';
import { runR } from './r.mjs';

/** In the order of mirt-model.R. */
export const MODELS = ['PCM', 'RSM', 'GPCM', 'GRM', '1PL', '2PL', '3PL'];

/** TAM's fit of the PCM, or mirt's of another model, with their default settings. All items have one size. */
export function peerFit(model, rows) {
  const [name, environment, script] =
    model === 'PCM' ? ['TAM', 'r-tam', 'tam-fit.R'] : ['mirt', 'r-mirt', 'mirt-fit.R'];
  const inputs = { rows, model: MODELS.indexOf(model), rounds: 2 };
  const { parameters, variance = [1], seconds } = runR(environment, script, inputs);
  const width = parameters.length / rows[0].length;
  const matrix = rows[0].map((_, item) => parameters.slice(item * width, (item + 1) * width));
  const prior = { type: 'normal', mean: 0, sd: Math.sqrt(variance[0]) };
  return { name, seconds: seconds[0], bank: bankFromMatrix(matrix, { model, prior }) };
}

/** The largest relative difference from mirt's standard errors, with no priors. Throws if it is above 5%. */
export function errorsBesideMirt(model, rows) {
  const { items, priorSe } = calibrate(rows, { model, priors: null });
  const ours = [...items.flatMap(({ se }) => Object.values(se).flat()), ...(priorSe.sd ? [priorSe.sd] : [])];
  const { errors } = runR('r-mirt', 'mirt-errors.R', { rows, model: MODELS.indexOf(model) });
  requireAgreement(
    `the logs of the ${model}'s standard errors`,
    ours.map(Math.log),
    errors.map(Math.log),
    Math.log(1.05),
  );
  return Math.max(...ours.map((error, i) => Math.abs(error / errors[i] - 1)));
}
