import * as fc from 'fast-check';
import { createBank, resumeTest, startTest, verifyTest } from 'ogive';
import { describe, expect, it } from 'vitest';
import { forAll } from '../support/arbitraries.js';
import { expectRefusal } from '../support/assertions.js';
import { bankOf, sampleItems } from '../support/banks.js';
import { times } from '../support/numbers.js';
import { advance, stateOf, varied } from '../support/respondents.js';

const IDS = ['__proto__', 'constructor', ...times(24, (i) => `q${i}`)];
const items = [...sampleItems('mixed', 24), { model: 'unscored' }, { model: 'unscored' }].map((item, i) => ({
  ...item,
  id: IDS[i],
  group: IDS[i % 3],
}));
const bank = bankOf(items);

const RULES = {
  'no random rule': {},
  randomesque: { selection: { randomesque: 3 } },
  random: { selection: { criterion: 'random' } },
  progressive: { selection: { criterion: 'progressive' } },
  proportional: { selection: { criterion: 'proportional' } },
  'a random start': { start: { random: 3 } },
  content: { content: Object.fromEntries(IDS.slice(0, 3).map((group) => [group, 1])) },
  exposure: { exposure: Object.fromEntries(IDS.slice(0, 24).map((id) => [id, 0.6])) },
  'a field test': { fieldTest: { count: 2 } },
  ML: { estimator: { method: 'ML' }, finalEstimator: { method: 'WL' }, selection: { randomesque: 2 } },
  'early stops': { stop: { se: 0.45, seChange: 0.005, maxSeconds: 20, classification: { cuts: [0] } } },
};
RULES['all at once'] = Object.assign({}, ...Object.values(RULES));

const anyAction = fc.oneof({ arbitrary: fc.nat(59), weight: 3 }, fc.constantFrom('skip', 'undo'));

function act(test, action) {
  const item = test.next();
  if (action === 'undo' || !item) test.history.length > 0 && test.undo();
  else if (action === 'skip') test.skip({ seconds: 0.5 });
  else test.answer(action % item.categories, { seconds: 2.5 });
}

describe.each(Object.entries(RULES))('with %s', (_, rules) => {
  const design = { stop: { maxItems: 6 }, ...rules };
  const sittings = { seed: fc.maxSafeNat(), actions: fc.array(anyAction, { minLength: 14, maxLength: 14 }) };

  it('saving and resuming at every step changes nothing', async () => {
    await forAll(sittings, 12, ({ seed, actions }) => {
      const unbroken = startTest(bank, { ...design, seed });
      let resumed = startTest(bank, { ...design, seed });
      for (const action of actions) {
        resumed = resumeTest(bank, JSON.stringify(resumed.save()));
        expect(stateOf(resumed)).toEqual(stateOf(unbroken));
        for (const test of [resumed, unbroken]) act(test, action);
        expect(resumed.save()).toEqual(unbroken.save());
      }
    });
  });

  it('an honest test is verified at every step', async () => {
    await forAll(sittings, 12, ({ seed, actions }) => {
      const test = startTest(bank, { ...design, seed });
      for (const action of actions) {
        act(test, action);
        const expected = { valid: true, finished: test.next() === null, estimate: test.estimate };
        expect(verifyTest(bank, test.save(), { design })).toEqual(expected);
      }
    });
  });
});

const design = { seed: 7, selection: { randomesque: 3 }, stop: { maxItems: 6 } };
const midway = () => advance(startTest(bank, design), varied, 3);
const unused = IDS.find((id) => !JSON.stringify(midway().save()).includes(`"${id}"`));

function edited(edit) {
  const saved = midway().save();
  edit(saved);
  return saved;
}

describe('resumeTest', () => {
  it('gives the pending item and the same rest of the test', () => {
    const test = midway();
    const pending = test.next();
    const resumed = resumeTest(bank, test.save());
    expect(resumed.next()).toBe(pending);
    expect(stateOf(advance(resumed))).toEqual(stateOf(advance(test)));
  });

  it('trusts the stored items', () => {
    expect(resumeTest(bank, { ...midway().save(), pending: unused }).next().id).toBe(unused);
  });

  it('takes a bank whose wording changed', () => {
    const reworded = bankOf(items.map((item) => ({ ...item, text: 'New', data: { page: 2 } })));
    expect(advance(resumeTest(reworded, midway().save())).save()).toEqual(advance(midway()).save());
  });

  it.each(
    Object.entries({
      parameter: { items: items.with(0, { ...items[0], b: items[0].b + 1e-12 }) },
      id: { items: items.with(5, { ...items[5], id: 'new' }) },
      order: { items: items.toReversed() },
      length: { items: items.slice(0, -1) },
      D: { items, D: 1.702 },
      prior: { items, prior: { type: 'normal', mean: 0, sd: 2 } },
    }),
  )('refuses a bank with another %s', (_, input) => {
    expectRefusal(() => resumeTest(createBank(input), midway().save()), 'bank-mismatch');
  });

  it.each([
    ['later release', (saved) => Object.assign(saved, { version: 3 })],
    ['saved.seed', (saved) => Object.assign(saved, { seed: -1 })],
    ['given twice', (saved) => saved.answers.push(saved.answers[0])],
    ['outside 0 to', (saved) => Object.assign(saved.answers[0], { response: 9 })],
    ['"gone"', (saved) => Object.assign(saved, { pending: 'gone' })],
    ['either a pending item', (saved) => Object.assign(saved, { pending: null })],
    ['design', (saved) => Object.assign(saved.design, { stop: 3 })],
  ])('refuses damage, saying %s', (words, edit) => {
    expectRefusal(() => resumeTest(bank, edited(edit)), 'invalid-save', words);
  });
});

describe('verifyTest', () => {
  it.each([
    ['Answer 1 is to item', (saved) => Object.assign(saved.answers[1], { item: unused })],
    ['Answer 0 is to item', (saved) => saved.answers.shift()],
    ['Next is item', (saved) => Object.assign(saved, { pending: unused })],
    ['Next is the end', (saved) => Object.assign(saved, { pending: null, stopReason: 'maxItems' })],
    ['saved theta', (saved) => Object.assign(saved.estimate, { theta: 3 })],
    ['saved se', (saved) => Object.assign(saved.estimate, { se: 0.01 })],
    ['seed is 8, not 7', (saved) => Object.assign(saved, { seed: 8 })],
    ['another bank', (saved) => Object.assign(saved, { bank: '0' })],
  ])('names tampering: %s', (words, edit) => {
    expect(verifyTest(bank, edited(edit), { design })).toEqual({
      valid: false,
      reason: expect.stringContaining(words),
    });
  });

  it('does not pass a score that follows only from the prior that the client chose', () => {
    const prior = { type: 'normal', mean: 5, sd: 0.01 };
    const forged = advance(startTest(bank, { estimator: { prior }, stop: { maxItems: 1 } }), () => 0).save();
    expect(verifyTest(bank, forged, { design: { stop: { maxItems: 1 } } }).valid).toBe(false);
  });

  it("holds a test to the server's design, which is required", () => {
    const short = advance(startTest(bank, { ...design, stop: { maxItems: 2 } })).save();
    expectRefusal(() => verifyTest(bank, short), 'invalid-option', 'options.design');
    expectRefusal(() => verifyTest(bank, short, {}), 'invalid-option', 'options.design');
    expect(verifyTest(bank, short, { design }).reason).toContain('Next is the end');
    expectRefusal(() => verifyTest(bank, short, { design: { exclude: ['gone'] } }), 'invalid-option', '"gone"');
  });
});
