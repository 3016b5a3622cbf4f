// Users hold files like these, so the fixtures are never written again: a new version gets a new folder.
import { createBank, resumeTest } from 'ogive';
import { parseBank } from 'ogive/io';
import { describe, expect, it } from 'vitest';
import { expectClose } from '../support/assertions.js';
import { bytesOf, textOf } from './files.js';

describe.each(['bank.json', 'bank.csv'])('the version 1 %s', (name) => {
  const bank = parseBank(bytesOf(`v1/${name}`));

  it('opens whole', () => {
    const { version, ...stored } = JSON.parse(textOf('v1/bank.json'));
    expect(bank).toMatchObject(stored);
    expect(bank).toEqual(createBank(stored));
  });

  it.each(['pending.json', 'finished.json'])('resumes %s whole', (file) => {
    const { design, seed, answers, pending, stopReason, estimate } = JSON.parse(textOf(`v1/${file}`));
    const test = resumeTest(bank, textOf(`v1/${file}`));
    expect(test.design).toEqual({ ...design, seed });
    expect(test.history.map(({ item, response, seconds }) => ({ item: item.id, response, seconds }))).toEqual(answers);
    expect([test.next()?.id ?? null, test.stopReason]).toEqual([pending, stopReason]);
    expectClose(test.estimate, estimate, 1e-6);
  });
});

describe('a version 1 test that relied on a default which has changed', () => {
  const bank = parseBank(bytesOf('v1/bank.json'));
  const stored = JSON.parse(textOf('v1/defaults.json'));

  it.each([
    ['interval', { stop: { classification: { method: 'interval' } } }],
    ['SPRT', { stop: { classification: { method: 'SPRT', delta: 0.2 } } }],
    ['ML', { finalEstimator: { extremes: 'EAP' } }],
    ['scoresAsThetas', { start: { theta: 45 } }],
  ])('keeps its result, and is saved with the old value: %s', (name, written) => {
    const { saved, estimate } = stored[name];
    const test = resumeTest(bank, saved);
    expect(test.save()).toMatchObject({ version: 2, design: written, answers: saved.answers, pending: saved.pending });
    expectClose(test.estimate, estimate, 1e-6);
    expectClose(resumeTest(bank, test.save()).estimate, estimate, 1e-6);
  });
});
