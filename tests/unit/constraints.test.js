import { estimate, startTest } from 'ogive';
import { describe, expect, it } from 'vitest';
import { equalChances, expectClose, expectDistribution, expectRefusal } from './support/assertions.js';
import { bankOf, raschBank, sampleBank, sampleItems } from './support/banks.js';
import { times } from './support/numbers.js';
import { advance, answersById, itemsGiven, runTest } from './support/respondents.js';

const GROUPS = ['algebra', 'geometry', 'logic'];
const bank = bankOf(sampleItems('2PL', 90).map((item, i) => ({ ...item, group: GROUPS[i % 3] })));
const unconstrained = itemsGiven(runTest(bank, {}));

describe('content', () => {
  const groupCounts = ([algebra, geometry, logic], design) => {
    const { history } = runTest(bank, { content: { algebra, geometry, logic }, ...design });
    return GROUPS.map((group) => history.filter(({ item }) => item.group === group).length);
  };

  it.each([
    [
      [90, 5, 5],
      [18, 1, 1],
    ],
    [
      [0.9, 0.05, 0.05],
      [18, 1, 1],
    ],
    [
      [5, 3, 2],
      [10, 6, 4],
    ],
    [
      [1, 0, 1],
      [10, 0, 10],
    ],
  ])('targets %j give %j', (targets, counts) => {
    for (let seed = 0; seed < 10; seed++) expect(groupCounts(targets, { seed })).toEqual(counts);
    expect(groupCounts(targets, { selection: { criterion: 'MEPV' }, start: { random: 4 } })).toEqual(counts);
  });

  it('passes over a used-up group', () => {
    expect(groupCounts([90, 5, 5], { stop: { maxItems: 50 } })).toEqual([30, 10, 10]);
  });

  it('opens with each group as often as its share', () => {
    const content = { algebra: 8, geometry: 1, logic: 1 };
    expectDistribution(
      (seed) => startTest(bank, { seed, content }).next().group,
      { algebra: 0.8, geometry: 0.1, logic: 0.1 },
      900,
    );
  });

  it('refuses an unknown or forgotten group', () => {
    expectRefusal(() => startTest(bank, { content: { poetry: 1 } }), 'invalid-option', 'poetry');
    expectRefusal(() => startTest(bank, { content: { algebra: 1, logic: 1 } }), 'invalid-option', 'geometry');
  });
});

it('a group with no weight is as good as excluded', () => {
  const content = { algebra: 1, geometry: 1, logic: 0 };
  const exclude = bank.items.filter(({ group }) => group === 'logic').map(({ id }) => id);
  for (const rules of [{ stop: { minInformation: 0.3 } }, { selection: { strata: 4 } }]) {
    const design = { content, seed: 1, ...rules };
    expect(runTest(bank, design).history).toEqual(runTest(bank, { ...design, exclude }).history);
  }
});

describe('barred items', () => {
  it('never gives an excluded item', () => {
    const given = itemsGiven(runTest(bank, { exclude: unconstrained, stop: {} }));
    expect(given).toHaveLength(70);
    expect(given.filter((item) => unconstrained.includes(item))).toEqual([]);
  });

  it('gives one item of a set of enemies', () => {
    const given = itemsGiven(runTest(bank, { enemies: [unconstrained], stop: {} }));
    expect(given.filter((item) => unconstrained.includes(item))).toEqual([unconstrained[0]]);
  });

  it("does not bar an enemy's enemy", () => {
    expect(
      itemsGiven(
        runTest(raschBank([0, 0, 0]), {
          enemies: [
            [0, 1],
            [1, 2],
          ],
        }),
      ),
    ).toEqual([0, 2]);
  });

  it('bars the enemies of an item that was seen and skipped', () => {
    const test = startTest(raschBank([0, 0, 0]), { enemies: [[0, 1]] });
    test.next();
    test.skip();
    expect(itemsGiven(advance(test))).toEqual([0, 2]);
  });
});

describe('first items', () => {
  it('are the fixed ones, then random ones, then one for each ability', () => {
    const ladder = raschBank([0, 0, 0.1, 0.2, -3, -3, 3, 3]);
    const given = itemsGiven(runTest(ladder, { start: { items: [3, 0], random: 1, theta: [3, -3] } }));
    expect(given.slice(0, 2)).toEqual([3, 0]);
    expect(given.slice(3, 5).map((index) => ladder.items[index].b)).toEqual([3, -3]);
  });
});

describe('strata', () => {
  it('are cut from the items that the design can score', () => {
    const items = times(40, (i) => ({ id: i, model: '2PL', a: 1 + i / 20, b: 0 }));
    const design = { selection: { strata: 2 }, stop: { maxItems: 4 } };
    const idsGiven = (...setup) => {
      const test = startTest(...setup);
      while (test.next()) test.answer(test.history.length % 2);
      return test.history.map(({ item }) => item.id).sort();
    };
    expect(idsGiven(bankOf(items), design)).toEqual(['18', '19', '38', '39']);
    expect(idsGiven(bankOf(items), { ...design, exclude: times(20, String) })).toEqual(['28', '29', '38', '39']);
  });

  it.each(['MFI', 'bOpt'])('are used in ascending order of slope under %s', (criterion) => {
    const bySlope = bank.items.toSorted((one, other) => one.a - other.a);
    const { history } = runTest(bank, { selection: { criterion, strata: 3 }, stop: { maxItems: 12 } });
    const strata = history.map(({ item }) => Math.floor(bySlope.indexOf(item) / 30));
    expect(strata).toEqual(times(12, (i) => Math.floor(i / 4)));
  });

  it('are refused where they cannot work', () => {
    const selection = { strata: 2 };
    expectRefusal(() => startTest(bank, { selection, stop: { se: 0.3 } }), 'invalid-option', 'maxItems');
    expectRefusal(() => startTest(sampleBank('PCM', 9), { selection }), 'invalid-option', 'differ in slope');
    expectRefusal(() => startTest(sampleBank('NRM', 9), { selection }), 'invalid-option', 'nominal');
  });
});

describe('field tests', () => {
  it('replace an item that an enemy has barred', () => {
    const design = { fieldTest: { items: ['0', '1', '2', '3'], count: 3 }, enemies: [['0', '1']] };
    for (const seed of times(30, Number)) {
      const unscored = runTest(bank, { ...design, seed }).history.filter(({ scored }) => !scored);
      expect(unscored.map(({ item }) => item.id).sort()).toEqual([expect.stringMatching(/0|1/), '2', '3']);
    }
  });

  it('refuse an exposure parameter, which could not apply', () => {
    const design = { fieldTest: { items: ['0', '1'], count: 1 }, exposure: { 0: 0.5 } };
    expectRefusal(() => startTest(bank, design), 'invalid-option', 'design.exposure', '"0"');
  });

  const withNewItems = bankOf([...sampleItems('2PL', 20), ...times(4, () => ({ model: 'unscored', categories: 3 }))]);
  const unscoredOf = (test) => test.history.filter(({ scored }) => !scored);

  it('add items that change neither the choices nor the score', () => {
    const [plain, field] = [undefined, { count: 2 }].map((fieldTest) =>
      runTest(withNewItems, { fieldTest, stop: { maxItems: 8 } }),
    );
    expect([unscoredOf(plain).length, unscoredOf(field).length]).toEqual([0, 2]);
    expect(field.history.filter(({ scored }) => scored)).toEqual(plain.history);
    expectClose(field.estimate, estimate(withNewItems, answersById(field.history)), 1e-6);
  });

  it('draw their items and places evenly', () => {
    const run = (seed) => runTest(withNewItems, { seed, fieldTest: { count: 1 }, stop: { maxItems: 3 } });
    expectDistribution((seed) => unscoredOf(run(seed))[0].item.index, equalChances([20, 21, 22, 23]), 800);
    expectDistribution((seed) => run(seed).history.findIndex(({ scored }) => !scored), equalChances([1, 2, 3]), 800);
  });

  it('can use an item that has parameters, even if the test stops early', () => {
    const test = runTest(bank, { fieldTest: { items: [unconstrained[0]] }, stop: { se: 5 } });
    expect(unscoredOf(test).map(({ item }) => item.index)).toEqual([unconstrained[0]]);
    expect(test.estimate.answered).toBe(1);
  });
});
