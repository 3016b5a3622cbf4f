import 'ogive/element';
import type { AdaptiveTest, Bank, Design } from 'ogive';
import type { OgiveEventDetails, OgiveTestElement } from 'ogive/element';
import { type ComponentChildren, h } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isTesting } from '../state/testing.js';
import { counted } from '../ui/format.js';
import { Result, type Wording } from './result.js';

interface TestCardProps {
  bank: Bank;
  design: Design;
  storageKey: string;
  wording: Wording;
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

export function TestCard({ bank, design, storageKey, wording, onChange, children }: TestCardProps) {
  const ref = useRef<OgiveTestElement>(null);
  const [{ test, kept }, setShown] = useState<{ test?: AdaptiveTest; kept: number }>({ kept: 0 });
  useLayoutEffect(() => {
    const element = ref.current as OgiveTestElement;
    const follow = ({ detail }: CustomEvent<OgiveEventDetails['ogive-change']>) => {
      const isRunning = detail.test?.stopReason === null;
      setShown({ test: detail.test, kept: isRunning ? 0 : countKept(element) });
      isTesting.set(isRunning);
      onChange(detail.test);
    };
    element.addEventListener('ogive-change', follow);
    return () => {
      element.removeEventListener('ogive-change', follow);
      isTesting.set(false);
    };
  }, []);

  return (
    <section class="card test-card" aria-label="The test">
      {h(
        'ogive-test',
        { ref, bank, design, 'storage-key': storageKey, 'allow-back': '' },
        <div slot="intro" class="stack">
          {children}
        </div>,
        <div slot="result">{test?.stopReason && <Result test={test} wording={wording} />}</div>,
      )}
      {kept > 0 && <ClearKept count={kept} onClear={() => ref.current?.clear()} />}
    </section>
  );
}
