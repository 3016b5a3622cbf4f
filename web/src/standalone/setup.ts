import type { BankInput, Design } from 'ogive';

/** What a downloaded test carries as JSON. */
export interface Setup {
  bank: BankInput;
  design: Design;
  storageKey: string;
}
