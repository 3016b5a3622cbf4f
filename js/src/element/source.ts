import { createBank } from '../bank/bank.js';
import type { Bank, BankInput } from '../bank/types.js';
import { OgiveError } from '../errors.js';

// Where the element's bank and settings come from, when they are not set as properties.

export function parseJson<T>(text: string | null, what: string): T | undefined {
  try {
    return text === null ? undefined : JSON.parse(text);
  } catch (error) {
    throw new OgiveError('invalid-option', `${what} is not valid JSON: ${(error as Error).message}`);
  }
}

export const asBank = (bank: Bank | BankInput): Bank =>
  Object.isFrozen(bank) && Object.isFrozen(bank.items) ? (bank as Bank) : createBank(bank);

/** The JSON text of the bank in the markup: at `src`, or in a child script. */
export async function bankInMarkup(host: HTMLElement): Promise<string | null> {
  const src = host.getAttribute('src');
  if (src !== null) {
    const response = await fetch(src);
    if (response.ok) return response.text();
    throw new OgiveError('invalid-file', `The bank ${src} could not be fetched (status ${response.status}).`);
  }
  // The parser connects an element before it has read its children.
  if (document.readyState === 'loading') {
    await new Promise((resolve) => document.addEventListener('DOMContentLoaded', resolve, { once: true }));
  }
  return host.querySelector(':scope > script[type="application/json"]')?.textContent ?? null;
}
