import { createBank } from 'ogive';
import { calibrate } from 'ogive/calibrate';
import { describe, expect, it } from 'vitest';
import { expectRefusal } from '../support/assertions.js';
import { times, uniforms } from '../support/numbers.js';
import { answersTo, flagged, makeItems } from './pilots.js';

const items = makeItems('GRM', 8);
const ids = items.map(({ id }) => id);
const rows = answersTo(items, 500);
const withThird = (change) => rows.map((row, person) => row.with(2, change(row[2], row, person)));
const refuses = (data, options, ...words) =>
  expectRefusal(() => calibrate(data, { model: 'GRM', ...options }), 'insufficient-data', ...words);

describe('is refused', () => {
  it.each([
    ['one answer only', () => 2, 'everyone gave the answer 2'],
    ['no answers', () => null, 'nobody answered it'],
    ['a handful of answers', (k, _, person) => (person < 9 ? k : null), 'only 9 people'],
  ])('for an item with %s', (_, change, words) => refuses(withThird(change), {}, '"item3"', words));

  it.each([
    ['middle', (k) => (k === 1 ? 2 : k), 'nobody chose category 1'],
    ['bottom', (k) => Math.max(k, 1), 'nobody chose category 0'],
  ])('without priors, for an item with an unused %s category', (_, change, words) =>
    refuses(withThird(change), { priors: null }, '"item3"', words),
  );

  it('for a stray code, and for one column counted from 1', () => {
    refuses(
      withThird((k, _, person) => (person === 0 ? 9 : k)),
      {},
      '"item3"',
      'nobody chose category 4',
    );
    refuses(
      withThird((k) => k + 1),
      {},
      '"item3"',
      'counted from 0',
    );
  });

  it('for a column that is the same for hundreds of people', () =>
    refuses(
      withThird(() => 0),
      {},
      '"item3"',
      'everyone gave',
    ));

  it.each(['PCM', 'RSM', 'GRM'])('for answers counted from 1, under the %s', (model) => {
    refuses(
      rows.map((row) => row.map((k) => k + 1)),
      { model },
      '"item1"',
      '"item8"',
      'counted from 0',
    );
  });

  it('for too few people', () => refuses(rows.slice(0, 19), {}, 'Too few people: 19'));

  it('for too few items', () => {
    refuses(
      rows.map((row) => row.slice(0, 2)),
      {},
      'Too few items',
      '"item2"',
    );
    refuses(answersTo(makeItems('3PL', 3), 500), { model: '3PL' }, 'Too few items');
  });

  it('for an item that was only ever answered alone', () => {
    const apart = rows.map((row, person) => row.map((k, item) => ((item === 2) === person < 100 ? k : null)));
    refuses(apart, {}, 'Too few items', '"item3"');
  });

  it('when nobody answered two items', () => {
    refuses(
      rows.map((row, person) => row.map((k, item) => (item === person % 8 ? k : null))),
      { model: 'RSM' },
      'more than one item',
    );
  });

  it('for anchors that place nobody', () => {
    const anchors = createBank({ items: [items[2]] });
    refuses(
      withThird(() => null),
      { anchors, ids },
      'Nobody answered any item of options.anchors',
    );
    refuses(
      withThird(() => 3),
      { anchors, ids },
      'same answer',
      '"item3"',
    );
  });
});

it('without priors, warns of an unused top category, and refuses one that was stated', () => {
  const capped = withThird((k) => Math.min(k, 2));
  const fit = calibrate(capped, { model: 'GRM', priors: null });
  expect(flagged(fit, 'fewerCategories')).toEqual(['item3']);
  expect(fit.bank.items[2].categories).toBe(3);
  refuses(capped, { categories: 4, priors: null }, '"item3"', 'nobody chose category 3');
});

it('fits a rating scale item with a category that only others use', () => {
  const fit = calibrate(
    withThird((k) => (k === 1 ? 2 : k)),
    { model: 'RSM' },
  );
  expect(fit.converged).toBe(true);
  expect(fit.bank.items[2].categories).toBe(4);
});

describe.each(['PCM', 'RSM', 'GPCM', 'GRM'])('under the %s', (model) => {
  it('names a reverse-keyed item', () => {
    expect(
      flagged(
        calibrate(
          withThird((k) => 3 - k),
          { model },
        ),
        'reversed',
      ),
    ).toEqual(['item3']);
  });

  it('names an item that is noise', () => {
    const uniform = uniforms(1);
    const fit = calibrate(
      withThird(() => Math.floor(4 * uniform())),
      { model },
    );
    expect(fit.warnings.map(({ code, item }) => [code, item])).toEqual([['unrelated', 'item3']]);
  });

  it.each([1, 2, 3])('does not pass pure noise in silence (seed %d)', (seed) => {
    const uniform = uniforms(seed);
    const fit = calibrate(
      times(300, () => times(8, () => Math.floor(4 * uniform()))),
      { model },
    );
    expect(flagged(fit, 'unrelated').length).toBeGreaterThan(2);
  });

  it('does not converge on answers that order people perfectly', () => {
    const ordered = times(260, (person) => times(4, (item) => Math.max(0, Math.min(3, (person % 13) - 3 * item))));
    const fit = calibrate(ordered, { model });
    expect(fit.converged).toBe(false);
    expect(fit.warnings.at(-1).message).toMatch(/order people perfectly|slope grows without end/);
  });
});

it('names a reverse-keyed anchor', () => {
  const fit = calibrate(
    withThird((k) => 3 - k),
    { model: 'GRM', ids, anchors: createBank({ items: items.slice(0, 6) }) },
  );
  expect(flagged(fit, 'reversed')).toEqual(['item3']);
});

it.each([true, false])('names both copies of a repeated item, with standardErrors: %s', (standardErrors) => {
  const fit = calibrate(
    withThird((_, row) => row[0]),
    { model: 'GRM', standardErrors },
  );
  expect(fit).toMatchObject({ converged: false, priorSe: null });
  expect(flagged(fit, 'runawaySlope')).toEqual(['item1', 'item3']);
});

it('names a repeated item even if the fit converges', () => {
  const fit = calibrate(
    withThird((_, row) => row[0]),
    { model: 'PCM' },
  );
  expect([fit.converged, flagged(fit, 'repeated')]).toEqual([true, ['item3']]);
  const sameCounts = withThird((_, __, person) => rows.at(person - 1)[0]);
  expect(flagged(calibrate(sameCounts, { model: 'PCM' }), 'repeated')).toEqual([]);
});

it('does not let one stray answer give a whole rating scale another category', () => {
  const stray = withThird((k, _, person) => (person === 0 ? 4 : k));
  refuses(stray, { model: 'RSM' }, '"item3"', 'the answer 4');
  expect(calibrate(stray, { model: 'RSM', categories: 5 }).bank.items[0].categories).toBe(5);
});

it('warns when two forms share neither items nor people', () => {
  const forms = rows.map((row, person) => row.map((k, item) => (item < 5 === person < 250 ? k : null)));
  expect(flagged(calibrate(forms, { model: 'GRM' }), 'unlinked')).toEqual(['item6']);
});

describe('when each person answers the first item and one other, which shows only the product of two slopes', () => {
  const pairs = (seed) =>
    answersTo(makeItems('2PL', 5), 4000, { seed }).map((row, person) =>
      row.map((k, item) => (item === 0 || item === 1 + (person % 4) ? k : null)),
    );

  it.each([1, 2, 3, 4, 5])('maximum likelihood does not pass the fit as sound, with seed %i', (seed) => {
    const codes = calibrate(pairs(seed), { model: '2PL', priors: null }).warnings.map(({ code }) => code);
    expect(codes.join()).toMatch(/undetermined|notIdentified/);
  });

  it('a prior on the slopes settles them', () => {
    const priors = { slope: { meanLog: 0, sdLog: 0.5 } };
    expect(calibrate(pairs(1), { model: '2PL', priors })).toMatchObject({ converged: true, warnings: [] });
  });
});

it('says so when it runs out of iterations', () => {
  const fit = calibrate(rows, { model: 'GRM', maxIterations: 2 });
  expect(fit).toMatchObject({ converged: false, iterations: 2, warnings: [{ code: 'notConverged' }] });
  expect(fit.items[0].se).toBeNull();
});

it('converges without a prior on guessing when some c is 0, and gives that c no standard error', () => {
  const fit = calibrate(answersTo(makeItems('2PL', 12), 3000), { model: '3PL', priors: null });
  expect(fit.converged).toBe(true);
  const atEdge = fit.bank.items.map(({ c }) => c < 1e-3);
  expect(atEdge).toContain(true);
  expect(fit.items.map(({ se }) => se.c === undefined)).toEqual(atEdge);
});

it.each([
  [{}, 'no model'],
  [{ model: '2PL', categories: 4 }, 'right/wrong'],
  [{ model: { item9: 'GRM' } }, 'item9'],
  [{ model: 'PCM', priors: { slope: { meanLog: 0, sdLog: 1 } } }, 'priors.slope'],
  [{ model: 'GRM', D: 1.702, anchors: createBank({ items }) }, 'options.D'],
])('refuses options that cannot apply (%#)', (options, words) => {
  expectRefusal(() => calibrate(rows, options), 'invalid-option', words);
});
