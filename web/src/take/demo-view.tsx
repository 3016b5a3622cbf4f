import { defaultStop } from '../banks/defaults.js';
import { extraversion } from '../banks/extraversion.js';
import { TestLayout } from './test-layout.js';

const { bank } = extraversion;
const design = { stop: defaultStop(bank) };
const wording = {
  comparison: 'higher on extraversion than',
  people: 'people in the online sample',
  ends: ['More introverted', 'More extraverted'],
} as const;

const credit = (
  <section class="credit" aria-labelledby="credit">
    <h2 id="credit">About this test</h2>
    <p>
      <strong>It is a demonstration, not a validated scale.</strong> Do not use it for decisions about anyone. The
      choice of its 30 statements is model-selected: an AI model picked them.
    </p>
    <p>
      The statements are from the International Personality Item Pool (public domain), as worded in Yarkoni’s (2010)
      AMBI. A partial credit model was fitted with mirt 1.45.1 to 2,017 people’s answers published by the Open-Source
      Psychometrics Project. You are compared with those people, who need not be typical of everyone.
    </p>
    <p>
      Their scores have an SD of 0.53, which the prior, the precision target and the percentile all follow. The steps of
      29 items are out of order, which the model allows.
    </p>
  </section>
);

export function DemoView() {
  return (
    <TestLayout bank={bank} design={design} storageKey="ogive-site-extraversion" wording={wording} aside={credit}>
      <h2>About 12 statements, in two minutes</h2>
      <p>
        Say how far you agree with each one. There are no right answers, and you can go back. At the end you see how you
        compare with about 2,000 other people.
      </p>
      <p class="muted">Your answers are saved on this device only, so you can stop and come back.</p>
    </TestLayout>
  );
}
