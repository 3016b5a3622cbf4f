import { isRecord } from '../check/schema.js';
import { mismatch } from '../errors.js';

/** Everything that the element says. Names in braces are filled in. */
export const defaultStrings = /* @__PURE__ */ Object.freeze({
  intro: 'The questions adapt to your answers, so their number varies.',
  start: 'Start',
  name: 'Name or code (optional)',
  person: 'Test of {name}',
  pause: 'Pause',
  unfinished: 'Is one of these unfinished tests yours?',
  finished: 'Finished tests ({count})',
  unnamed: 'No name',
  started: 'Started {time}. Answers: {count}.',
  continue: 'Continue',
  show: 'Show',
  export: 'Download',
  delete: 'Delete',
  confirmDeleteTest: 'Delete this test for good? {test}',
  question: 'Question {number}',
  progress: 'Progress',
  back: 'Back',
  skip: 'Skip',
  earlierAnswer: 'Your earlier answer',
  resultTitle: 'Your result',
  score: '{score} ± {se}',
  interval: 'Your true score is probably between {lower} and {upper}.',
  pass: 'Pass: your score is above the cut.',
  fail: 'Fail: your score is below the cut.',
  level: 'Level {number} of {count}.',
  undecided: 'It is too close to be sure.',
  noAnswers: 'No question was answered, so there is no score.',
  finish: 'Hide result for the next person',
  deleteResult: 'Delete this result',
  confirmDelete: 'Delete this result for good?',
  resultKept: 'A finished test is kept on this device.',
  showResult: 'Show that result',
  startAfresh: 'Start a new test',
  resumed: 'This test continues where it was left.',
  followedTab: 'This test was continued in another tab, and has caught up.',
  forked: 'This test was also continued in another tab. Both sets of answers are kept.',
  erased: 'This test was deleted in another tab. Your next answer saves it again.',
  unreadable: 'An earlier test on this device cannot be continued. Its answers are still kept.',
  notSaved: 'Your answers cannot be saved on this device. Keep this page open, or download them.',
  noStorage: 'Answers cannot be saved on this device.',
  retry: 'Try saving again',
  download: 'Download answers',
  failed: 'The test cannot be shown.',
  unsupported: 'This browser cannot run the test. Please update it, or use another one.',
  noMemory: 'This device is short of memory. Please close other tabs or apps, and try again.',
});

export type Strings = Record<keyof typeof defaultStrings, string>;

export function readStrings(given: Partial<Strings>): Strings {
  if (!isRecord(given)) throw mismatch('invalid-option', 'strings', given, 'an object');
  const entries = Object.entries(given).filter(([, text]) => text !== undefined);
  for (const [name, text] of entries) {
    if (Object.hasOwn(defaultStrings, name) && typeof text === 'string') continue;
    throw mismatch(
      'invalid-option',
      `strings.${name}`,
      text,
      `text for one of ${Object.keys(defaultStrings).join(', ')}`,
    );
  }
  return { ...defaultStrings, ...Object.fromEntries(entries) };
}

export const fill = (template: string, values: Record<string, string | number>): string =>
  template.replace(/\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));
