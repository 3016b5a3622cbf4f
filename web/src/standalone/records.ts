import { type AdaptiveTest, type Bank, OgiveError, resumeTest } from 'ogive';
import type { OgiveTestElement } from 'ogive/element';
import { responsesToCsv, resultsToCsv } from 'ogive/io';
import { responsesOf } from '../take/responses.js';
import { resultColumns } from '../take/result-columns.js';

export interface PersonRecord {
  person: string;
  name: string | null;
  startedAt?: string;
  test: AdaptiveTest;
}

/** These say nothing about the stored test. */
const DEVICE_FAULTS = ['out-of-memory', 'unsupported'];

/** The tests that the element keeps, with the names that people gave. Each test's seed is its own, and keys its name. */
export class Records {
  readonly #element: OgiveTestElement;
  readonly #bank: Bank;
  readonly #namePrefix: string;
  /** For when storage cannot take them. */
  readonly #names = new Map<number, string>();

  constructor(element: OgiveTestElement, bank: Bank, storageKey: string) {
    this.#element = element;
    this.#bank = bank;
    this.#namePrefix = `${storageKey}-name-`;
  }

  name({ seed }: AdaptiveTest, name: string): void {
    if (!name) return;
    this.#names.set(seed, name);
    localStorage.setItem(this.#namePrefix + seed, name);
  }

  /** A test that is damaged is only counted, so that it cannot hold up the others. */
  read(): { records: PersonRecord[]; damaged: number } {
    const stored = this.#element.storedTests();
    const records = stored.flatMap(({ saved, startedAt }, index) => {
      try {
        return [this.#recordOf(resumeTest(this.#bank, saved), index, startedAt)];
      } catch (error) {
        if (error instanceof OgiveError && !DEVICE_FAULTS.includes(error.code)) return [];
        throw error;
      }
    });
    const damaged = stored.length - records.length;
    // When storage is full, the test on show is ahead of its stored copy, or has none.
    const { test: shown } = this.#element;
    const copies = records.filter(({ test }) => test.seed === shown?.seed);
    if (shown && copies.length === 0) records.push(this.#recordOf(shown, stored.length));
    if (shown && copies.length === 1) copies[0].test = shown;
    return { records, damaged };
  }

  #recordOf(test: AdaptiveTest, index: number, startedAt?: string): PersonRecord {
    const name = this.#names.get(test.seed) ?? localStorage.getItem(this.#namePrefix + test.seed);
    return { person: String(index + 1), name, startedAt, test };
  }

  resultsCsv(records: PersonRecord[]): string {
    const columns = {
      name: records.map(({ name }) => name),
      startedAt: records.map(({ startedAt }) => startedAt),
      ...resultColumns(
        this.#bank,
        records.map(({ test }) => test),
      ),
    };
    return resultsToCsv(columns, { personIds: records.map(({ person }) => person) });
  }

  /** Scores from 0, with people numbered as in the results. */
  answersCsv(records: PersonRecord[]): string {
    const itemIds = this.#bank.items.map(({ id }) => id);
    const rows = records.map(({ test }) => {
      const responses = new Map(Object.entries(responsesOf(test.history)));
      return itemIds.map((id) => responses.get(id) ?? null);
    });
    return responsesToCsv({ personIds: records.map(({ person }) => person), itemIds, rows });
  }

  clear(): void {
    for (const key of Object.keys(localStorage)) if (key.startsWith(this.#namePrefix)) localStorage.removeItem(key);
    this.#element.clear();
  }
}
