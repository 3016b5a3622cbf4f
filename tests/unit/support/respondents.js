import { startTest } from 'ogive';
import { uniforms } from './numbers.js';
import { trueProbabilities } from './oracle.js';

export const lowest = () => 0;
export const highest = (item) => item.categories - 1;
export const varied = (item) => item.index % item.categories;

/** Answers by the model, as a person of ability `theta`. */
export function personAt(theta, seed = 1) {
  const uniform = uniforms(seed);
  return (item) => {
    let rest = uniform();
    const category = trueProbabilities(item, 1, theta).findIndex((chance) => {
      rest -= chance;
      return rest < 0;
    });
    return category < 0 ? highest(item) : category;
  };
}

/** Answers until the test ends, or `count` items. */
export function advance(test, respond = varied, count = Infinity, timing = undefined) {
  for (let i = 0; i < count && test.next(); i++) test.answer(respond(test.next()), timing);
  return test;
}

export const runTest = (bank, design, respond) => advance(startTest(bank, { seed: 1, ...design }), respond);

export const itemsGiven = (test) => test.history.map(({ item }) => item.index);

export const answersById = (history) => Object.fromEntries(history.map(({ item, response }) => [item.id, response]));

/** All that a caller can see of a test. */
export function stateOf(test) {
  const { history, estimate, progress, stopReason } = test;
  return { history, estimate, progress, stopReason, pending: test.next() };
}
