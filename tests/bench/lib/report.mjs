// Rows of figures, and the Markdown that shows them.
import { availableParallelism, cpus, totalmem } from 'node:os';

const figure = (value) => value.toLocaleString('en-US', { maximumSignificantDigits: 3 });
const PER_SECOND = { s: 1, ms: 1e3, µs: 1e6 };

/** A row for a speed: `rate('PCM', 1e-5, 'tests')` shows 100,000 tests/s. */
export const rate = (name, seconds, things, extra) => ({
  name,
  value: 1 / seconds,
  unit: `${things}/s`,
  seconds,
  ...extra,
});

/** A row for a time, in s, ms or µs. */
export const duration = (name, seconds, unit, extra) => ({
  name,
  value: seconds * PER_SECOND[unit],
  unit,
  seconds,
  ...extra,
});

function verdict({ value, unit, target, atLeast, atMost }, ratio) {
  const judged = (goal, isMet) => `${goal}: ${isMet ? 'met' : '**missed**'}`;
  if (target) return judged(`≥ ${figure(target)} ×`, ratio >= target);
  if (atLeast) return judged(`≥ ${figure(atLeast)} ${unit}`, value >= atLeast);
  return atMost ? judged(`≤ ${figure(atMost)} ${unit}`, value <= atMost) : '';
}

function cells(row) {
  const { name, value, unit, seconds, reference, note = '' } = row;
  const ratio = reference && reference.seconds / seconds;
  return [
    name,
    `${figure(value)} ${unit}`,
    reference ? `${figure(ratio)} × ${reference.name}` : '',
    verdict(row, ratio),
    note,
  ];
}

/**
 * A row is `{ name, value, unit, note? }`. With `reference`, another row, it shows how many times as fast it is, by
 * the `seconds` of both; `target` is the least that this should be. `atLeast` and `atMost` bound the value itself.
 */
export function formatTable({ title, rows }) {
  const lines = [
    ['Case', 'Result', 'Relative speed', 'Target', 'Note'],
    ['---', '--:', '---', '---', '---'],
    ...rows.map(cells),
  ];
  return `### ${title}\n\n${lines.map((line) => `| ${line.join(' | ')} |\n`).join('')}`;
}

export function describeMachine() {
  const hardware = `${cpus()[0]?.model.trim()}, ${availableParallelism()} cores, ${figure(totalmem() / 2 ** 30)} GiB`;
  return `${hardware}, ${process.platform} ${process.arch}, Node ${process.versions.node}`;
}
