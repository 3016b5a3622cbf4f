import { parseBank } from 'ogive/io';
import { simulate } from 'ogive/workers';

export const bank = parseBank(sample.csv);
export const study = () => sample.replay(simulate, bank);
