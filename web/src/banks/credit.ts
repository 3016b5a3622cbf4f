import { extraversion } from './extraversion.js';

/** What must be said wherever a sample bank is given as a test. */
export function creditFor(bankName: string): string | undefined {
  if (bankName !== extraversion.name) return undefined;
  return 'A demonstration, not a validated scale. The statements are a model-selected choice from the International Personality Item Pool, as worded by Yarkoni (2010). The parameters were fitted to 2,017 people’s answers published by the Open-Source Psychometrics Project.';
}
