import type { BankIndex } from '../bank/bank.js';
import { appendRow } from '../bank/models.js';

/** Two 32-bit multiplicative hashes. It tells banks apart; it is no defence against forgery. Saved tests hold it. */
class Hash {
  #low = 0x811c9dc5;
  #high = 0x9e3779b9;
  readonly #bytes = new DataView(new ArrayBuffer(8));

  #word(word: number): void {
    const low = Math.imul(this.#low ^ word, 0x85ebca6b);
    const high = Math.imul(this.#high + word, 0xc2b2ae35);
    this.#low = low ^ (high >>> 15);
    this.#high = high ^ (this.#low >>> 13);
  }

  number(value: number): void {
    this.#bytes.setFloat64(0, value + 0);
    this.#word(this.#bytes.getInt32(0));
    this.#word(this.#bytes.getInt32(4));
  }

  text(value: string): void {
    this.#word(value.length);
    for (let i = 0; i < value.length; i++) this.#word(value.charCodeAt(i));
  }

  digest(): string {
    return [this.#low, this.#high].map((word) => (word >>> 0).toString(16).padStart(8, '0')).join('');
  }
}

const fingerprints = new WeakMap<BankIndex, string>();

/** Covers what scores depend on: D, the prior, and each item's place, id, model and parameters. Not its wording. */
export function fingerprintOf(index: BankIndex): string {
  let fingerprint = fingerprints.get(index);
  if (fingerprint) return fingerprint;
  const { D, prior, items } = index.bank;
  const hash = new Hash();
  const shape =
    prior.type === 'normal' ? [prior.mean, prior.sd] : prior.type === 'uniform' ? [prior.lower, prior.upper] : [];
  hash.text(prior.type);
  for (const value of [D, ...shape]) hash.number(value);
  for (const item of items) {
    hash.text(item.id);
    hash.text(item.model);
    for (const value of appendRow(item, [item.categories])) hash.number(value);
  }
  fingerprint = hash.digest();
  fingerprints.set(index, fingerprint);
  return fingerprint;
}
