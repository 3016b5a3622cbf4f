import type { Choice, Doubt } from 'ogive/io';
import { useState } from 'preact/hooks';
import { counted } from '../ui/format.js';

type Settle = (choice: Pick<Choice, 'options'>) => void;

const MOST_QUESTIONS = 6;

/** Words for answers, which the person puts in order. */
function LabelOrder({
  labels: { values, columns },
  onSettle,
}: {
  labels: NonNullable<Doubt['labels']>;
  onSettle: Settle;
}) {
  const [labels, setLabels] = useState(values);
  const raise = (place: number) => setLabels(labels.with(place - 1, labels[place]).with(place, labels[place - 1]));
  const confirm = () =>
    onSettle({
      options:
        columns.length > 0 ? { columns: columns.map((number) => ({ number, role: 'item', labels })) } : { labels },
    });
  return (
    <>
      <ol class="label-order" aria-label="Answers, the lowest first">
        {labels.map((label, place) => (
          <li key={label}>
            <bdi>{label}</bdi>
            <button
              type="button"
              aria-label={`Move ${label} up`}
              aria-disabled={place === 0}
              onClick={() => place > 0 && raise(place)}
            >
              ↑
            </button>
          </li>
        ))}
      </ol>
      <button type="button" class="primary" onClick={confirm}>
        Use this order
      </button>
    </>
  );
}

function Question({ doubt: { question, choices, labels }, onSettle }: { doubt: Doubt; onSettle: Settle }) {
  // The list shows the order, so the ready-made choice of one is left out.
  const offered = choices.filter(({ label }) => !(labels && label.startsWith('Lowest first')));
  return (
    <li class="notice question stack">
      <div>
        {question
          .split('\n')
          .slice(0, 6)
          .map((line) => (
            <p key={line}>{line}</p>
          ))}
      </div>
      {labels && <LabelOrder labels={labels} onSettle={onSettle} />}
      <div class="actions">
        {offered.map((choice) => (
          <button key={choice.label} type="button" onClick={() => onSettle(choice)}>
            {choice.label}
          </button>
        ))}
      </div>
      {!labels && offered.length === 0 && <p class="muted">Correct the file, or change the settings below.</p>}
    </li>
  );
}

/** A mapping's doubts. Nothing is computed until all are answered. */
export function Questions({ doubts, onSettle }: { doubts: Doubt[]; onSettle: Settle }) {
  if (doubts.length === 0) return null;
  return (
    <section class="stack" aria-label="Questions about the file">
      <h3 aria-live="polite">{counted(doubts.length, 'question')} before the file can be read</h3>
      <ul class="questions stack">
        {doubts.slice(0, MOST_QUESTIONS).map((doubt) => (
          <Question key={doubt.question} doubt={doubt} onSettle={onSettle} />
        ))}
      </ul>
    </section>
  );
}
