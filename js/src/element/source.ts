import { createBank, isBank } from '../bank/bank.js';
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

/** The property if it is set, or else the attribute. Either may be JSON, as React sets one or the other by version. */
export function readSetting<T>(host: HTMLElement, name: string, property: T | undefined): T | undefined {
  const value = property ?? host.getAttribute(name) ?? undefined;
  if (typeof value !== 'string') return value;
  if (value === String({})) {
    throw new OgiveError(
      'invalid-option',
      `The ${name} arrived as the text "${value}", which is what React 18 makes of an object. ` +
        `Write ${name}={JSON.stringify(${name})}, or set the property through a ref.`,
    );
  }
  return parseJson<T>(value, `The attribute ${name}`);
}

/** React 18 and Vue write `false` into the attribute as text. */
export const isOn = (host: HTMLElement, name: string): boolean => (host.getAttribute(name) ?? 'false') !== 'false';

export const asBank = (bank: Bank | BankInput): Bank => (isBank(bank) ? bank : createBank(bank));

export async function fetchBank(src: string): Promise<string> {
  const refuse = (reason: string) =>
    new OgiveError('invalid-file', `The bank ${src} could not be fetched (${reason}).`);
  const response = await fetch(src).catch((error) => Promise.reject(refuse(error.message)));
  if (!response.ok) throw refuse(`status ${response.status}`);
  return response.text();
}

/** The JSON text in the element's child script. */
export async function inlineBank(host: HTMLElement): Promise<string | null> {
  // The parser connects an element before it has read its children.
  if (document.readyState === 'loading') {
    await new Promise((resolve) => document.addEventListener('DOMContentLoaded', resolve, { once: true }));
  }
  return host.querySelector(':scope > script[type="application/json"]')?.textContent ?? null;
}
