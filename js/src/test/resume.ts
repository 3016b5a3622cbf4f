import * as v from 'valibot';
import { indexOf } from '../bank/bank.js';
import type { Bank } from '../bank/types.js';
import { options as optionsOf, parse } from '../check/schema.js';
import { planOf } from '../design/plan.js';
import { parseDesign } from '../design/schema.js';
import type { Design } from '../design/types.js';
import { mismatch, OgiveError, show } from '../errors.js';
import { checkLimit, limits } from '../limits.js';
import { LiveTest } from './adaptive-test.js';
import { readSaved } from './saved.js';
import type { AdaptiveTest, SavedTest, TestEstimate } from './types.js';

function startSaved(bank: Bank, { design, seed }: SavedTest): LiveTest {
  try {
    return new LiveTest(bank, { ...design, seed }, true);
  } catch (error) {
    if (!(error instanceof OgiveError)) throw error;
    throw new OgiveError('invalid-save', `The saved test's design cannot be used: ${error.message}`);
  }
}

/**
 * Continues a test from the result of its `save()`, or from that as JSON text, exactly as it would have gone on. The
 * bank's wording may have changed since; its parameters may not.
 */
export function resumeTest(bank: Bank, saved: SavedTest | string): AdaptiveTest {
  const restored = readSaved(indexOf(bank), saved);
  const test = startSaved(bank, restored.saved);
  const scored = restored.turns.filter(
    ([item, response]) => response !== null && bank.items[item].model !== 'unscored',
  );
  checkLimit(scored.length - (test.design.fieldTest?.items?.length ?? 0), limits.answers, 'saved answers');
  test.restore(restored);
  return test;
}

export interface VerifyOptions {
  /** The design that the test should have followed. The saved one is not used, since the client wrote it. */
  design: Design;
}

export type Verification =
  /** `estimate` is computed afresh from the answers. */
  | { valid: true; finished: boolean; estimate: TestEstimate }
  /** `reason` names the first thing that does not follow. */
  | { valid: false; reason: string };

/** Empty if the saved items, end and score are those that `test` arrives at. */
function replay(test: AdaptiveTest, saved: SavedTest): string | undefined {
  const describe = (item: string | null | undefined) => (item ? `item ${show(item)}` : 'the end of the test');
  for (const [turn, { item, response, seconds }] of saved.answers.entries()) {
    const due = test.next()?.id;
    if (due !== item) return `Answer ${turn} is to ${describe(item)}, where the design gives ${describe(due)}.`;
    if (response === null) test.skip({ seconds });
    else test.answer(response, { seconds });
  }
  const due = test.next()?.id ?? null;
  if (due !== saved.pending) return `Next is ${describe(saved.pending)}, where the design gives ${describe(due)}.`;
  if (test.stopReason !== saved.stopReason) return `The stop reason is ${saved.stopReason}, not ${test.stopReason}.`;
  const { estimate } = test;
  // A later release may differ in digits beyond its stated accuracy.
  const field = (['theta', 'se'] as const).find((name) => Math.abs(estimate[name] - saved.estimate[name]) > 2e-6);
  return field && `The saved ${field} is ${saved.estimate[field]}, where the answers give ${estimate[field]}.`;
}

const verifySchema = optionsOf({ design: v.unknown() });

/**
 * Replays a saved test, for a server that wants to know whether its items and score follow from the design. It cannot
 * tell whether the answers were honest. Damaged data is reported as invalid, not thrown.
 */
export function verifyTest(bank: Bank, saved: SavedTest | string, options: VerifyOptions): Verification {
  const index = indexOf(bank);
  const { design } = parse(verifySchema, options ?? {}, 'options');
  if (design === undefined) {
    throw mismatch('invalid-option', 'options.design', design, 'your own design, since the client wrote the saved one');
  }
  // A fault in the caller's own design is the caller's to hear about.
  const expected = parseDesign(design);
  planOf(index, expected);
  try {
    const claimed = readSaved(index, saved).saved;
    const { seed = claimed.seed } = expected;
    if (seed !== claimed.seed) return { valid: false, reason: `The seed is ${claimed.seed}, not ${seed}.` };
    const test = new LiveTest(bank, { ...expected, seed });
    const reason = replay(test, claimed);
    return reason
      ? { valid: false, reason }
      : { valid: true, finished: test.stopReason !== null, estimate: test.estimate };
  } catch (error) {
    if (error instanceof OgiveError) return { valid: false, reason: error.message };
    throw error;
  }
}
