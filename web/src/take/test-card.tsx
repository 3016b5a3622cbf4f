import 'ogive/element';
import { type AdaptiveTest, type Bank, type Design, startTest } from 'ogive';
import type { OgiveTestElement } from 'ogive/element';
import { type ComponentChildren, render } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isTesting } from '../state/testing.js';
import { counted } from '../ui/format.js';
import { Result, type Wording } from './result.js';

interface TestCardProps {
  bank: Bank;
  design: Design;
  storageKey: string;
  wording: Wording;
  /** Whether a test left unfinished under other rules gives way to a new one. It stays in storage. */
  insistsOnDesign?: boolean;
  /** The test on show. A result that is kept but hidden is never reported. */
  onChange(test: AdaptiveTest | undefined): void;
  /** The start screen. */
  children: ComponentChildren;
}

function countKept(element: OgiveTestElement): number {
  try {
    return element.storedTests().length;
  } catch {
    return 0; // the element itself says that storage is blocked
  }
}

const rulesOf = ({ design }: AdaptiveTest) => JSON.stringify({ ...design, seed: undefined });

function ClearKept({ count, onClear }: { count: number; onClear(): void }) {
  const [isAsking, setAsking] = useState(false);
  return (
    <div class="kept spread">
      <span class="muted" aria-live="polite">
        {isAsking ? 'Delete for good?' : `${counted(count, 'test')} kept on this device`}
      </span>
      <span class="actions">
        {isAsking && (
          <button type="button" class="link" onClick={onClear}>
            Yes, delete
          </button>
        )}
        <button type="button" class="link" onClick={() => setAsking(!isAsking)}>
          {isAsking ? 'Keep' : 'Clear kept results'}
        </button>
      </span>
    </div>
  );
}

/** Elements whose storage has failed hold the only copy of their answers, so they outlive a visit to another view. */
const unsaved = new Map<string, OgiveTestElement>();

function elementFor(bank: Bank, design: Design, storageKey: string): OgiveTestElement {
  const earlier = unsaved.get(storageKey);
  if (earlier?.bank === bank && JSON.stringify(earlier.design) === JSON.stringify(design)) return earlier;
  const element = Object.assign(document.createElement('ogive-test'), { bank, design });
  element.setAttribute('storage-key', storageKey);
  element.setAttribute('allow-back', '');
  element.addEventListener('ogive-error', () => unsaved.set(storageKey, element));
  return element;
}

export function TestCard({ bank, design, storageKey, wording, insistsOnDesign, onChange, children }: TestCardProps) {
  const host = useRef<HTMLDivElement>(null);
  const [element] = useState(() => elementFor(bank, design, storageKey));
  const [{ test, kept }, setShown] = useState<{ test?: AdaptiveTest; kept: number }>({ kept: 0 });
  useLayoutEffect(() => {
    let wanted: string | undefined;
    const followsDesign = (running: AdaptiveTest) => {
      wanted ??= rulesOf(startTest(bank, design));
      return rulesOf(running) === wanted;
    };
    const follow = () => {
      const isRunning = element.test?.stopReason === null;
      if (isRunning && insistsOnDesign && !followsDesign(element.test as AdaptiveTest)) return element.start();
      setShown({ test: element.test, kept: isRunning ? 0 : countKept(element) });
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
      {kept > 0 && <ClearKept count={kept} onClear={() => element.clear()} />}
    </section>
  );
}
