import { parseBank } from 'ogive/io';

export const bank = parseBank(sample.csv);

export async function study() {
  const { simulate } = await import('ogive/workers');
  return sample.replay(simulate, bank);
}
