import { type AdaptiveTest, percentile } from 'ogive';
import { between, counted, fixed } from '../ui/format.js';
import { ErrorNotice } from '../ui/outcome.js';
import { useAction } from '../ui/use-action.js';

/** Completes "You scored … 70% of …". */
export interface Wording {
  comparison: string;
  people: string;
  ends: readonly [low: string, high: string];
}

/** Nobody is above or below everyone. */
const rounded = (rank: number) => Math.min(99, Math.max(1, Math.round(rank)));

function Standing({ test, wording }: { test: AdaptiveTest; wording: Wording }) {
  const { theta, interval } = test.estimate;
  const [rank, lower, upper] = [theta, ...interval].map((value) => rounded(percentile(test.bank, value)));
  return (
    <>
      <p class="verdict">
        You scored {wording.comparison} <strong class="unbroken">about {rank}%</strong> of {wording.people}.
      </p>
      <div aria-hidden="true">
        <div class="gauge">
          <span class="range" style={{ left: `${lower}%`, right: `${100 - upper}%` }} />
          <span class="point" style={{ left: `${rank}%` }} />
        </div>
        <div class="spread muted">
          <span>{wording.ends[0]}</span>
          <span>{wording.ends[1]}</span>
        </div>
      </div>
      <p>
        No short test is exact. Your true standing is very likely between {lower}% and {upper}%, the shaded range.
      </p>
    </>
  );
}

function Decision({ test: { estimate, design } }: { test: AdaptiveTest }) {
  if (!estimate.classification) return null;
  const { class: index, decided } = estimate.classification;
  const { cuts, scoreCuts = [] } = design.stop?.classification ?? {};
  const classes = (cuts ?? scoreCuts).length + 1;
  return (
    <p class="verdict">
      <strong>{classes === 2 ? ['Fail', 'Pass'][index] : `Level ${index + 1} of ${classes}`}</strong>
      {decided ? '.' : ', but too close to the cut to be sure.'}
    </p>
  );
}

export function Result({ test, wording }: { test: AdaptiveTest; wording: Wording }) {
  const { theta, se, interval, answered, score, scoreSe, flags } = test.estimate;
  const [run, error] = useAction();
  const save = (what: 'saveResult' | 'saveAnswers') => () => run(async () => (await import('./save.js'))[what](test));
  if (answered === 0) return <p class="verdict">No question was answered, so there is no score.</p>;
  return (
    <div class="stack">
      <Decision test={test} />
      {test.bank.prior.type !== 'jeffreys' && <Standing test={test} wording={wording} />}
      <p class="muted">
        In numbers: θ = {fixed(theta, 3)} ± {fixed(se, 3)} (SE), 95% interval {between(interval)}, from{' '}
        {counted(answered, 'answer')}.
        {score !== undefined && ` Scaled score ${fixed(score, 1)} ± ${fixed(scoreSe, 1)}.`}
      </p>
      {flags.includes('contradictsPrior') && (
        <p class="notice">These answers lie far outside what the bank’s prior expects, so the score is unreliable.</p>
      )}
      <div class="actions">
        <button type="button" class="primary" onClick={save('saveResult')}>
          Download result
        </button>
        <button type="button" onClick={save('saveAnswers')}>
          Download answers
        </button>
      </div>
      <ErrorNotice title="Not downloaded" error={error} />
    </div>
  );
}
