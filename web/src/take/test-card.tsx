import 'ogive/element';
import { type AdaptiveTest, type Bank, type Design, startTest } from 'ogive';
import type { OgiveTestElement } from 'ogive/element';
import { type ComponentChildren, render } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isTesting } from '../state/testing.js';
import { KeptTests } from './kept-tests.js';
import { Result, type Wording } from './result.js';

interface TestCardProps {
  bank: Bank;
  design: Design;
  storageKey: string;
  wording: Wording;
  asksName?: boolean;
  /** The test on show. A result that is kept but hidden is never reported. */
  onChange(test: AdaptiveTest | undefined): void;
  /** The start screen. */
  children: ComponentChildren;
}

const rulesOf = ({ design }: AdaptiveTest) => JSON.stringify({ ...design, seed: undefined });

/** Elements whose storage has failed hold the only copy of their answers, so they outlive a visit to another view. */
const unsaved = new Map<string, OgiveTestElement>();

function elementFor(bank: Bank, design: Design, storageKey: string): OgiveTestElement {
  const earlier = unsaved.get(storageKey);
  if (earlier?.bank === bank && JSON.stringify(earlier.design) === JSON.stringify(design)) return earlier;
  const element = Object.assign(document.createElement('ogive-test'), { bank, design });
  element.setAttribute('storage-key', storageKey);
  element.setAttribute('allow-back', '');
  element.setAttribute('roster', '');
  element.addEventListener('ogive-error', () => unsaved.set(storageKey, element));
  return element;
}

export function TestCard({ bank, design, storageKey, wording, asksName = false, onChange, children }: TestCardProps) {
  const host = useRef<HTMLDivElement>(null);
  const [element] = useState(() => elementFor(bank, design, storageKey));
  const [{ test }, setShown] = useState<{ test?: AdaptiveTest }>({});
  useLayoutEffect(() => {
    element.toggleAttribute('ask-name', asksName);
    // A test left unfinished under other rules does not open by itself. It can still be continued from the list.
    const pauseOtherDesign = () => {
      const { test: found } = element;
      if (found?.stopReason === null && rulesOf(found) !== rulesOf(startTest(bank, design))) element.pause();
    };
    if (!element.test) element.addEventListener('ogive-change', pauseOtherDesign, { once: true });
    const follow = () => {
      const isRunning = element.test?.stopReason === null;
      setShown({ test: element.test });
      isTesting.set(isRunning);
      onChange(element.test);
    };
    host.current?.append(element);
    element.addEventListener('ogive-change', follow);
    follow();
    return () => {
      element.removeEventListener('ogive-change', follow);
      isTesting.set(false);
    };
  }, []);
  useLayoutEffect(() => {
    const slots = (
      <>
        <div slot="intro" class="stack">
          {children}
        </div>
        <div slot="result">{test?.stopReason && <Result test={test} wording={wording} />}</div>
      </>
    );
    render(slots, element);
  });

  return (
    <section class="card" aria-label="The test">
      <div ref={host} />
      {test?.stopReason !== null && <KeptTests element={element} bank={bank} />}
    </section>
  );
}
