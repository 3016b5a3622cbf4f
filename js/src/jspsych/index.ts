/**
 * An adaptive test as a jsPsych 8 timeline node. It does not import jsPsych.
 *
 * @module
 */
import * as v from 'valibot';
import type { Bank, Item } from '../bank/types.js';
import { isRecord, options as optionsOf, parse } from '../check/schema.js';
import type { Design } from '../design/types.js';
import { mismatch, OgiveError } from '../errors.js';
import { startTest } from '../test/adaptive-test.js';
import { reportable } from '../test/no-score.js';
import type { AdaptiveTest } from '../test/types.js';

/** A trial's data, as jsPsych records it. */
export type TrialData = Record<string, unknown>;

export interface TimelineOptions {
  /**
   * The category, from 0, that a trial's data stands for; `null` skips the item. By default `data.response` is the
   * position of the chosen option, as the button plugins record it, and no response is a skip. A trial that is cut
   * short has none of its plugin's data.
   */
  score?: (data: TrialData, item: Item) => number | null;
  /** Called when the test ends. */
  onFinish?: (test: AdaptiveTest) => void;
}

/** Put it in a timeline like any other node. */
export interface AdaptiveTimeline {
  timeline: object[];
  /** The test that is running, or ran last. */
  readonly test: AdaptiveTest;
}

const callback = v.function('a function');
const schema = optionsOf({ score: callback, onFinish: callback });

/** Only jsPsych 7 ever runs this, since it reads a timeline once, before the first item has taken this plugin's place. */
class NeedsVersion8 {
  static readonly info = { name: 'ogive', parameters: {} };

  constructor(jsPsych: { version(): string }) {
    throw new OgiveError('unsupported', `adaptiveTimeline needs jsPsych 8 or later; this is ${jsPsych.version()}.`);
  }
}

const unrecorded = (subject: string) =>
  mismatch('invalid-option', subject, false, 'true on the trial, as the answer is read from its data');

function scoreOfChoice({ response, rt }: TrialData, item: Item): number | null {
  // A trial that is cut short, as by abortExperiment, records neither.
  if (response === null || (response === undefined && rt === undefined)) return null;
  const score = Number.isInteger(response)
    ? item.options
      ? item.options[response as number]?.score
      : response
    : undefined;
  if (score !== undefined) return score as number;
  throw mismatch(
    'invalid-response',
    "The trial's response",
    response,
    "an option's position; else pass the option score",
  );
}

function record(test: AdaptiveTest, item: Item, score: number | null, data: TrialData, seconds: number): void {
  if (score === null) test.skip({ seconds });
  else test.answer(score, { seconds });
  const { theta, se, score: scaled } = reportable(test.estimate);
  Object.assign(data, { item: item.id, score, theta, se, stop_reason: test.stopReason });
  if (scaled !== undefined) data.scaled_score = scaled;
}

/**
 * Runs one trial per item until the test stops. Each trial's data gains `item`, `score`, `theta`, `se` and
 * `stop_reason`, and `scaled_score` if the bank has a scale, before the trial's own `on_finish` sees it. The estimates
 * are `null` until an item has been answered.
 *
 * @example
 * const node = adaptiveTimeline(bank, { stop: { maxItems: 8 } }, (item) => ({
 *   type: jsPsychHtmlButtonResponse,
 *   stimulus: escapeHtml(item.text),
 *   choices: item.options.map(({ label }) => escapeHtml(label)),
 * }));
 */
export function adaptiveTimeline(
  bank: Bank,
  design: Design,
  trialOf: (item: Item, test: AdaptiveTest) => object,
  options: TimelineOptions = {},
): AdaptiveTimeline {
  parse(callback, trialOf, 'trialOf');
  const { score = scoreOfChoice, onFinish } = parse(schema, options, 'options') as TimelineOptions;
  let test = startTest(bank, design);
  // jsPsych reads this array afresh on each pass of the loop. Its progress count throws on an empty one.
  const timeline: object[] = [{ type: NeedsVersion8 }];

  const queueNext = () => {
    const item = test.next();
    if (!item) {
      onFinish?.(test);
      return false;
    }
    const trial = trialOf(item, test);
    if (!isRecord(trial) || 'timeline' in trial)
      throw mismatch('invalid-option', "trialOf's result", trial, 'one trial');
    if (trial.record_data === false) throw unrecorded("The trial's record_data");
    const shownAt = performance.now();
    timeline[0] = {
      ...trial,
      on_finish(data: TrialData | undefined) {
        if (!data) throw unrecorded("An enclosing timeline's record_data");
        const milliseconds = typeof data.rt === 'number' ? data.rt : performance.now() - shownAt;
        record(test, item, score(data, item), data, Math.round(milliseconds) / 1000);
        return (trial.on_finish as ((data: TrialData) => unknown) | undefined)?.(data);
      },
    };
    return true;
  };

  const loop = {
    timeline,
    conditional_function() {
      // A node that is repeated gives a new test each time.
      if (test.history.length > 0) test = startTest(bank, design);
      return queueNext();
    },
    loop_function: queueNext,
  };

  // Nested, so that `repetitions` or a `conditional_function` can be added to the node.
  return {
    timeline: [loop],
    get test() {
      return test;
    },
  };
}

/** jsPsych's plugins take HTML. This keeps an item's text as text in them. */
export function escapeHtml(text = ''): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
