import { type BankInput, createBank } from 'ogive';
import input from '../../samples/extraversion.json' with { type: 'json' };

export const extraversion = { name: 'Extraversion', bank: createBank(input as BankInput) };
