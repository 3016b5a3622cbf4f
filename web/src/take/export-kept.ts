import { type AdaptiveTest, type Bank, OgiveError, resumeTest } from 'ogive';
import type { OgiveTestElement, StoredTest } from 'ogive/element';
import { responsesToCsv, resultsToCsv } from 'ogive/io';
import { download } from '../ui/download.js';
import { counted } from '../ui/format.js';
import { keptTests } from './kept.js';
import { responsesOf } from './responses.js';
import { resultColumns } from './result-columns.js';

type OpenedTest = StoredTest & { test: AdaptiveTest };

/** These say nothing about the stored test. */
const DEVICE_FAULTS = ['out-of-memory', 'unsupported'];

/** A test that is damaged is left out, so that it cannot hold up the others. */
function open(bank: Bank, stored: StoredTest): OpenedTest[] {
  try {
    return [{ ...stored, test: resumeTest(bank, stored.saved) }];
  } catch (error) {
    if (error instanceof OgiveError && !DEVICE_FAULTS.includes(error.code)) return [];
    throw error;
  }
}

/** The day and the random end of the entry's id, such as "2026-03-01-k3f9zq". It is the same in every export. */
const personId = ({ id, startedAt }: StoredTest) => `${startedAt.slice(0, 10)}-${id.slice(id.lastIndexOf('/') + 1)}`;

function resultsCsv(bank: Bank, opened: OpenedTest[]): string {
  const tests = opened.map(({ test }) => test);
  const columns = {
    name: opened.map(({ name }) => name),
    startedAt: opened.map(({ startedAt }) => startedAt),
    ...resultColumns(bank, tests),
  };
  return resultsToCsv(columns, { personIds: opened.map(personId) });
}

/** Scores from 0. */
function answersCsv(bank: Bank, opened: OpenedTest[]): string {
  const itemIds = bank.items.map(({ id }) => id);
  const rows = opened.map(({ test }) => {
    const responses = new Map(Object.entries(responsesOf(test.history)));
    return itemIds.map((id) => responses.get(id) ?? null);
  });
  const covariates = { [itemIds.includes('name') ? 'person_name' : 'name']: opened.map(({ name }) => name) };
  return responsesToCsv({ personIds: opened.map(personId), itemIds, rows, covariates });
}

/** Downloads all of an element's tests as one CSV. Returns a sentence on what it left out, if anything. */
export function exportKept(element: OgiveTestElement, bank: Bank, what: 'results' | 'answers'): string {
  const kept = keptTests(element);
  const opened = kept.flatMap((stored) => open(bank, stored));
  download(`${what}.csv`, (what === 'results' ? resultsCsv : answersCsv)(bank, opened));
  try {
    element.markExported(opened);
  } catch {
    // Storage is full or blocked, so they are still counted as not exported.
  }
  const left = kept.length - opened.length;
  return left > 0 ? `The export leaves out ${counted(left, 'test')}, damaged or of another bank.` : '';
}
