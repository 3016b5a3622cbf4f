// Finds the table in a bank file.
import { show } from '../../errors.js';
import { limits } from '../../limits.js';
import type { Doubt } from '../doubts.js';
import type { Source } from '../source.js';
import { isFilled, isNumeric, isSummaryLabel, keyOf } from '../table/cells.js';
import { inspectTable } from '../table/inspect.js';
import { plainLayout, type TableLayout } from '../table/layout.js';
import { split, type Table, type Tabular } from '../table/table.js';
import { describedBy, ID_KEYS, roleNamed } from './column-names.js';
import { DIALECTS, REPORTS, reportNamed } from './dialects/index.js';
import { QUESTION_NAMES } from './dialects/questions.js';
import type { Extract, Line, Report, ReportOptions } from './dialects/report.js';
import { dialectDoubt, ownRole } from './match.js';
import { extractTable, firstLines, linesOf, splitAtSpaces } from './tables.js';
import type { ParseBankOptions } from './types.js';

export interface Located extends Extract {
  layout: TableLayout;
  /** The dialect, if the file is a program's report. */
  report?: string;
}

const TOP_ROWS = 20;
const REPORT_SEPARATORS = ['\t', ',', ';', ' '] as const;

/** The first rows, split in each way that they could be. */
function tops(source: Tabular, given: ParseBankOptions) {
  const linesFrom = (rows: string[][]) =>
    linesOf(rows, given.skipRows).filter(({ row }) => row >= (given.firstRow ?? 1));
  const count = TOP_ROWS + (given.firstRow ?? 0) + (given.skipRows?.length ?? 0);
  if (source.format === 'sheet') return [{ separator: null, top: linesFrom(source.rows.slice(0, count)) }];
  const text = firstLines(source.text, count);
  const separators = given.separator ? [given.separator] : REPORT_SEPARATORS.filter((sign) => text.includes(sign));
  return separators.map((separator) => ({
    separator,
    top: linesFrom(separator === ' ' ? splitAtSpaces(text) : split(text, separator).data),
  }));
}

/** The row in which a report starts, if the lines are its. Titles, each alone in its row, may stand above it. */
function startOf(report: Report, top: Line[]): number | undefined {
  if (report.matches(top)) return top[0].row;
  const start = top.findIndex(({ cells }) => cells.length > 1);
  return start > 0 && report.matches(top.slice(start)) ? top[start].row : undefined;
}

function summaryDoubts({ rows, rowNumbers }: Table): Doubt[] {
  const [label] = rows[rows.length - 1];
  return isSummaryLabel(label) ? [summaryRowDoubt(label, rowNumbers[rows.length - 1])] : [];
}

const summaryRowDoubt = (label: string, row: number): Doubt => ({
  code: 'summary-row',
  question: `Row ${row}: is ${show(label)} a summary of the other rows, and not an item?`,
  remedy: `Set the option skipRows to [${row}] to leave it out, or to [] to read it.`,
  choices: [
    { label: 'Yes, leave it out', options: { skipRows: [row] } },
    { label: 'No, read it', options: { skipRows: [] } },
  ],
});

/** The reports that the file could be, each with its separator and first row. */
export function findReports(source: Tabular, given: ParseBankOptions) {
  const named = reportNamed(given.dialect);
  if (given.dialect !== undefined && !named) return [];
  const splits = tops(source, given).filter(({ top }) => top.length > 0);
  // Ogive's own table, whatever its data say.
  if (!named && splits.some(({ top: [{ cells }] }) => cells[0] === 'id' && cells[1] === 'model')) return [];
  return (named ? [named] : REPORTS).flatMap((report) => {
    for (const { separator, top } of splits) {
      const firstRow = startOf(report, top);
      if (firstRow !== undefined) return [{ report, separator, firstRow }];
    }
    const found = named && splits.find(({ top }) => top[0].cells.length > 1);
    return found ? [{ report, separator: found.separator, firstRow: found.top[0].row }] : [];
  });
}

function findTable(source: Tabular, given: ParseBankOptions) {
  const givenNames = new Set(given.columns?.map(({ name }) => name && keyOf(name)));
  const isKnown = (name: string) => {
    const key = keyOf(name);
    if (roleNamed(name) ?? describedBy(name)) return true;
    return (
      ID_KEYS.includes(key) ||
      givenNames.has(key) ||
      QUESTION_NAMES.has(key) ||
      DIALECTS.some((dialect) => ownRole(dialect, key))
    );
  };
  const withAtLeast = (fewest: number) => (cells: string[]) => {
    if (cells.some(isNumeric) || (fewest === 0 && cells.length < 2)) return undefined;
    const known = new Set(cells.filter((cell) => isFilled(cell) && isKnown(cell)).map(keyOf)).size;
    return known >= fewest ? { known } : undefined;
  };
  // A header with no known name is still shown, so that its columns can be given roles.
  return (
    inspectTable(source, given, withAtLeast(1), limits.items) ??
    inspectTable(source, given, withAtLeast(0), limits.items)
  );
}

export function locate(source: Source, given: ParseBankOptions & ReportOptions): Located | undefined {
  const plain = { ...plainLayout(given.encoding), firstRow: given.firstRow ?? 1, skipRows: given.skipRows ?? [] };
  if (source.format === 'json') return { layout: plain, ...extractTable(source, plain, given.dialect, given) };
  const reports = findReports(source, given);
  if (reports.length === 0) return findTable(source, given);
  const [{ report, separator, firstRow }] = reports;
  const layout = { ...plain, separator, firstRow };
  if (reports.length === 1) {
    const { doubts = [], ...extract } = extractTable(source, layout, report.name, given);
    const summaries = given.skipRows ? [] : summaryDoubts(extract.table);
    return { layout, report: report.name, ...extract, doubts: [...doubts, ...summaries] };
  }
  const doubts: Doubt[] = [dialectDoubt(reports.map(({ report }) => report))];
  return { layout, report: 'unknown', doubts, ...extractTable(source, layout, undefined, given) };
}
