import { type FileProblem, OgiveError } from '../errors.js';

/** One way to settle a doubt. */
export interface Choice {
  /** For a button. */
  label: string;
  /** To add to the options. Entries of `columns` and `missing` join those that are there; the rest replace theirs. */
  options: Record<string, unknown>;
}

/** Something that the file leaves open, and that would change the result. */
export interface Doubt {
  /** Stable, such as `count-from` or `computed-column`. */
  code: string;
  /** What is unclear, for a person who is looking at the file. */
  question: string;
  /** Which options settle it, for a programmer. */
  remedy: string;
  /** The usual answers. It may be empty. */
  choices: Choice[];
  /** For the code `labels`: the words to put in order, and the numbers of the columns that use them. */
  labels?: { values: string[]; columns: number[] };
  /** The cells that raised it, if any did. */
  problems?: FileProblem[];
}

/** A whole mapping passed as the options states even what it was unsure of, so its own doubts still stand. */
export function doubtsLeft(found: { doubts: Doubt[] }, options: object): Doubt[] {
  const { doubts } = options as { doubts?: unknown };
  return found.doubts.length === 0 && Array.isArray(doubts) ? doubts : found.doubts;
}

/** Throws one error that lists every doubt, if there is any. */
export function refuseDoubts(doubts: readonly Doubt[]): void {
  if (doubts.length === 0) return;
  const lines = doubts.map(({ question, remedy }) => `${question} ${remedy}`);
  if (doubts.length > 1) lines.unshift(`The file leaves ${doubts.length} things unclear.`);
  const problems = doubts.flatMap((doubt) => doubt.problems ?? []).sort((a, b) => a.row - b.row);
  throw new OgiveError('invalid-file', lines.join('\n'), problems.slice(0, 20));
}
