import { calibrate } from 'ogive/calibrate';
import { describe, expect, it } from 'vitest';
import { rotated } from '../../bench/lib/small-pilots.mjs';
import { answersTo, flagged, MODELS, makeItems } from './pilots.js';

const reverse = (rows, top, isReversed) =>
  rows.map((row) => row.map((k, item) => (k !== null && isReversed(item) ? top - k : k)));

describe.each(MODELS)('under the %s', (model) => {
  const top = model.endsWith('PL') ? 1 : 3;
  const rows = answersTo(makeItems(model, 10), 800);

  it('reverse-keyed items are named, and the bank is usable only if it scores them rightly', () => {
    const fit = calibrate(
      reverse(rows, top, (item) => item < 3),
      { model },
    );
    expect(flagged(fit, 'reversed')).toEqual(['item1', 'item2', 'item3']);
    const canFollow = ['GPCM', 'GRM', '2PL'].includes(model);
    expect(fit.converged).toBe(canFollow);
    if (canFollow) expect(fit.bank.items.map(({ a }) => a < 0)).toEqual(rows[0].map((_, item) => item < 3));
    else expect(fit.warnings[0].code).toBe('scoredBackwards');
  });

  it('with half reversed, one half is named and the direction is left to the caller', () => {
    const fit = calibrate(
      reverse(rows, top, (item) => item % 2),
      { model },
    );
    expect(fit.converged).toBe(false);
    expect(flagged(fit, 'reversed')).toEqual(['item2', 'item4', 'item6', 'item8', 'item10']);
    expect(fit.warnings[0].message).toContain('cannot tell which way the scale points');
  });
});

it.each(['PCM', 'GRM'])('finds reverse-keyed items in sparse answers, under the %s', (model) => {
  const items = makeItems(model, 30);
  const isReversed = (item) => item % 3 === 0;
  const fit = calibrate(reverse(rotated(answersTo(items, 900), 10), 3, isReversed), { model });
  expect(flagged(fit, 'reversed')).toEqual(items.filter((_, item) => isReversed(item)).map(({ id }) => id));
});
