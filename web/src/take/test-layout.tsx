import type { AdaptiveTest } from 'ogive';
import type { ComponentChildren, ComponentProps } from 'preact';
import { useState } from 'preact/hooks';
import { Card } from '../ui/card.js';
import { lazy } from '../ui/lazy.js';
import { TestCard } from './test-card.js';

const Workings = lazy(async () => (await import('./workings.js')).Workings);

const SKETCH = (
  <svg class="sketch" viewBox="0 0 400 84" aria-hidden="true">
    <path d="M0 82C110 82 120 56 200 56S290 82 400 82" />
    <path d="M90 82C190 82 190 34 232 34S274 82 374 82" />
    <path d="M170 82C232 82 226 3 248 3S264 82 326 82" />
  </svg>
);

type Props = Omit<ComponentProps<typeof TestCard>, 'onChange'> & { aside?: ComponentChildren };

/** A test, and beside it the optional view of its workings. */
export function TestLayout({ aside, ...card }: Props) {
  // A test changes in place, so the wrapper is what tells that it has.
  const [shown, setShown] = useState<{ test?: AdaptiveTest }>({});
  const [isOpen, setOpen] = useState(false);
  return (
    <div class="test-layout">
      <TestCard {...card} onChange={(test) => setShown({ test })} />
      <Card
        class="workings"
        title="Behind the questions"
        note="Watch the estimate sharpen with each answer, and see why each question was picked."
      >
        {!isOpen && SKETCH}
        <div class="actions">
          <button type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            {isOpen ? 'Hide the workings' : 'Show the workings'}
          </button>
        </div>
        {isOpen && <Workings bank={card.bank} test={shown.test} />}
      </Card>
      {aside}
    </div>
  );
}
