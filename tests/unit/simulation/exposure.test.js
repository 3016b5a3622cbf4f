import { simulate, tuneExposure } from 'ogive';
import { describe, expect, it } from 'vitest';
import { expectClose, expectRefusal } from '../support/assertions.js';
import { groupedBank, itemsOf } from './support.js';

const bank = groupedBank('GPCM', 90);
const fixed = { stop: { maxItems: 10 } };
const unseen = { examinees: 10_000, seed: 77 };

describe('control by the counts so far', () => {
  it('restricted never shows an item whose rate has reached the ceiling', () => {
    const run = simulate(bank, fixed, { examinees: 1000, seed: 1, traces: true, exposureControl: { ceiling: 0.25 } });
    const counts = bank.items.map(() => 0);
    run.traces.forEach((trace, before) => {
      expect(itemsOf(trace).filter((item) => before > 0 && counts[item] / before >= 0.25)).toEqual([]);
      for (const item of itemsOf(trace)) counts[item]++;
    });
    expectClose(run.summary, { maxExposure: 0.25, minLength: 10 }, 1 / 1000);
  });

  it('eligibility brings the highest rate to the ceiling', () => {
    const { summary } = simulate(bank, fixed, { ...unseen, exposureControl: { method: 'eligibility', ceiling: 0.25 } });
    expectClose(summary, { maxExposure: 0.25, minLength: 10 }, 0.02);
  });

  it('eligibility changes nothing with a ceiling of 1', () => {
    const cohort = { examinees: 200, seed: 1 };
    const run = simulate(bank, fixed, { ...cohort, exposureControl: { method: 'eligibility', ceiling: 1 } });
    expect(run.theta).toEqual(simulate(bank, fixed, cohort).theta);
  });
});

describe('tuneExposure', () => {
  it.each(
    Object.entries({
      'a fixed length': fixed,
      'content balancing': { ...fixed, content: { a: 5, b: 3, c: 2 } },
      'a variable length': { stop: { se: 0.3, maxItems: 15 } },
    }),
  )('holds 0.25 within 0.02 on a new seed, with %s', (_, design) => {
    const tuned = JSON.parse(JSON.stringify(tuneExposure(bank, design, { ceiling: 0.25, seed: 1 })));
    expect(tuned).toEqual({ ...design, exposure: expect.any(Object) });
    expect(simulate(bank, design, { examinees: 500, seed: 1 }).summary.maxExposure).toBeGreaterThan(0.5);
    expectClose(simulate(bank, tuned, unseen).summary.maxExposure, 0.25, 0.02);
  });

  it("repeats with a seed, drops the design's, and replaces earlier parameters", () => {
    const options = { ceiling: 0.4, examinees: 500 };
    const tuned = tuneExposure(bank, fixed, { ...options, seed: 3 });
    expect(tuneExposure(bank, { ...fixed, seed: 3, exposure: { 0: 0.1 } }, options)).toEqual(tuned);
  });

  it('exempts fixed first items', () => {
    const tuned = tuneExposure(bank, { ...fixed, start: { items: [5] } }, { ceiling: 0.25, examinees: 2000, seed: 1 });
    expect(tuned.exposure).not.toHaveProperty('5');
    expect(simulate(bank, tuned, { examinees: 200, seed: 2 }).summary.exposure[5]).toBe(1);
  });

  it.each([
    ['too few items', fixed, 0.1, 'at least 100'],
    ['too few items in one group', { ...fixed, content: { a: 1, b: 0, c: 0 } }, 0.25, 'content group'],
  ])('refuses a ceiling with %s', (_, design, ceiling, words) => {
    const tune = () => tuneExposure(bank, design, { ceiling, examinees: 1000, seed: 1 });
    expectRefusal(tune, 'invalid-option', `${ceiling} cannot be held`, words);
  });
});
