import { type AdaptiveTest, type Bank, OgiveError, resumeTest } from 'ogive';
import type { OgiveTestElement } from 'ogive/element';
import { responsesToCsv, resultsToCsv } from 'ogive/io';
import { responsesOf } from '../take/responses.js';
import { resultColumns } from '../take/result-columns.js';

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

  /** A test that is damaged is left out, so that it cannot hold up the others. */
  #stored(): { person: string; startedAt?: string; test: AdaptiveTest }[] {
    return this.#element.storedTests().flatMap(({ saved, startedAt }, index) => {
      try {
        return [{ person: String(index + 1), startedAt, test: resumeTest(this.#bank, saved) }];
      } catch (error) {
        if (error instanceof OgiveError) return [];
        throw error;
      }
    });
  }

  /** When storage is full, the test on show is ahead of its stored copy, or has none. */
  #list() {
    const records = this.#stored();
    const { test: shown } = this.#element;
    const copies = records.filter(({ test }) => test.seed === shown?.seed);
    if (shown && copies.length === 0)
      records.push({ person: String(this.#element.storedTests().length + 1), test: shown });
    if (shown && copies.length === 1) copies[0].test = shown;
    const nameOf = ({ seed }: AdaptiveTest) => this.#names.get(seed) ?? localStorage.getItem(this.#namePrefix + seed);
    return records.map((record) => ({ ...record, name: nameOf(record.test) }));
  }

  /** How many kept tests the exports leave out. */
  damaged(): number {
    return this.#element.storedTests().length - this.#stored().length;
  }

  resultsCsv(): string {
    const records = this.#list();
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
  answersCsv(): string {
    const records = this.#list();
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
