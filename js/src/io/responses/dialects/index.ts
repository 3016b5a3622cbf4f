import type { Doubt } from '../../doubts.js';
import type { Table } from '../../table/table.js';
import type { Dialect } from './dialect.js';
import { googleForms } from './google-forms.js';
import { qualtrics } from './qualtrics.js';
import { redcap } from './redcap.js';
import { surveyMonkey } from './survey-monkey.js';

const TOOLS = [qualtrics, redcap, surveyMonkey, googleForms];
const plain: Dialect = { name: 'plain', match: () => undefined, describe: (header) => header.map(() => ({})) };

/** The names that the option `dialect` takes for a file of answers. */
export const ANSWER_DIALECTS: readonly string[] = [plain, ...TOOLS].map(({ name }) => name);

const toolsNamed = (name?: string) => TOOLS.filter((tool) => name === undefined || tool.name === name);

/** The number of further header rows, if this is the header of a survey tool's export. */
export function subheadsBelow(header: string[], below: string[][], named?: string): number | undefined {
  const counts = toolsNamed(named).flatMap((tool) => tool.match(header, below) ?? []);
  return counts.length > 0 ? Math.max(...counts) : undefined;
}

/** The dialect that is named, or else the one that matches. */
export function findDialect({ header, subheads, rows }: Table, named: string | undefined, doubts: Doubt[]): Dialect {
  if (named !== undefined) return toolsNamed(named)[0] ?? plain;
  const below = [...subheads, ...rows.slice(0, 2)];
  const matches = TOOLS.filter((tool) => tool.match(header, below) !== undefined);
  if (matches.length > 1) {
    doubts.push({
      code: 'dialect',
      question: `The header could be from ${matches.map(({ name }) => name).join(' or ')}. Which wrote the file?`,
      remedy: 'Name it in the option dialect.',
      choices: matches.map(({ name }) => ({ label: name, options: { dialect: name } })),
    });
  }
  return matches[0] ?? plain;
}
