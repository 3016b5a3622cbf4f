import type { AnswerRole } from '../types.js';

/** What a survey tool says of one column. */
export interface ToolColumn {
  /** Set for a column that the tool adds itself. The rest may be questions. */
  role?: AnswerRole;
  /** A better name than the header's. */
  name?: string;
  /** The question's wording. */
  text?: string;
}

/** How one survey tool lays out its export. */
export interface Dialect {
  name: string;
  /** The number of further header rows among those `below`, or `undefined` if the header is not this tool's. */
  match(header: string[], below: string[][]): number | undefined;
  describe(header: string[], subheads: string[][]): ToolColumn[];
}
