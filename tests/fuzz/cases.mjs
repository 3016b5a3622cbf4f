// Runs one numbered case of a seed.
import { createBank, estimate } from 'ogive';
import { accuracy } from './accuracy.mjs';
import { CALLS } from './calls.mjs';
import { Draw } from './draw.mjs';
import { Inputs } from './inputs.mjs';
import { Judge } from './judge.mjs';
import { READERS } from './readers.mjs';

const plainScore = () => estimate(createBank({ items: [{ id: 'a', model: 'PCM', steps: [-1, 0.5] }] }), [2]).theta;
const PLAIN_SCORE = plainScore();

/** Throws what it finds. */
export function runCase(seed, index, trace) {
  const draw = new Draw(seed, index);
  const judge = new Judge(draw, trace);
  // Brute force takes as long as a hundred other cases.
  const run = index % 50 === 49 ? accuracy : draw.pick(index % 2 === 0 ? CALLS : READERS);
  run(judge, new Inputs(draw));
  judge.require(plainScore() === PLAIN_SCORE, 'the module no longer works');
  return judge;
}
