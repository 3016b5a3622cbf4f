import type { Bank, Criterion, Design, Method } from 'ogive';
import { defaultStop, scoredItems } from '../banks/defaults.js';

/** A design as its form holds it. An empty field is `undefined`. */
export interface Rules {
  method: Method;
  criterion: Criterion;
  randomesque?: number;
  se?: number;
  minItems?: number;
  maxItems?: number;
  seChange?: number;
  minInformation?: number;
  cut?: number;
  scoreCut?: number;
  scoreSe?: number;
  ceiling?: number;
  content?: Record<string, number | undefined>;
}

/** These draw by chance already, and take no randomesque. */
export const isRandom = (criterion: Criterion) => ['progressive', 'proportional', 'random'].includes(criterion);

export const groupsOf = (bank: Bank) => [...new Set(scoredItems(bank).flatMap(({ group }) => group ?? []))];

/** One design that stops at a precision, and one of fixed length to compare it with. */
export function startingRules(bank: Bank): Rules[] {
  const stop = defaultStop(bank);
  const common = { method: 'EAP', criterion: 'MFI' } as const;
  return [
    { ...common, ...stop },
    { ...common, randomesque: 3, maxItems: Math.ceil(stop.maxItems / 2) },
  ];
}

/** The design without its exposure parameters, which have to be tuned. */
export function designOf({
  method,
  criterion,
  randomesque,
  cut,
  scoreCut,
  content,
  ceiling: _tuned,
  ...stop
}: Rules): Design {
  const asList = (value?: number) => (value === undefined ? undefined : [value]);
  const classification =
    (cut ?? scoreCut) === undefined ? undefined : { cuts: asList(cut), scoreCuts: asList(scoreCut) };
  const design: Design = {
    estimator: { method },
    selection: { criterion, randomesque: isRandom(criterion) ? undefined : randomesque },
    stop: { ...stop, classification },
    content: content && Object.fromEntries(Object.entries(content).map(([group, weight]) => [group, weight ?? 0])),
  };
  // Drops the empty fields.
  return JSON.parse(JSON.stringify(design));
}
