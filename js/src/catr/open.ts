import { analysis } from '../analysis.js';
import { type BankIndex, indexOf } from '../bank/bank.js';
import { load } from '../bank/load.js';
import { bankFromMatrix, type Matrix, readRows } from '../bank/matrix.js';
import { STANDARD_NORMAL } from '../bank/prior.js';
import { isList } from '../check/schema.js';

export type Model = 'PCM' | 'RSM';

interface Opened {
  model: Model;
  D: number | undefined;
  /** A copy of the matrix as given. */
  rows: unknown[][];
  index: BankIndex;
  /** Outputs have a column for each category of the widest row. */
  width: number;
}

// A loop ported from R passes the whole bank and the answered rows in turn. Comparing a matrix with the last two is
// far quicker than checking and loading it again.
let recent: Opened[] = [];

function isSame(matrix: Matrix, rows: unknown[][]): boolean {
  if (!Array.isArray(matrix) || matrix.length !== rows.length) return false;
  return rows.every((row, i) => {
    const given = matrix[i];
    if (!isList(given) || given.length !== row.length) return false;
    for (let k = 0; k < row.length; k++) if ((given[k] ?? null) !== row[k]) return false;
    return true;
  });
}

/** As in catR, a row ends at its first null. */
function read(model: Model, matrix: Matrix, D: number | undefined): Opened {
  const rows = readRows(matrix);
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0) + (model === 'PCM' ? 1 : 0);
  const ended = rows.map((row) => (row.includes(null) ? row.slice(0, row.indexOf(null)) : row));
  return {
    model,
    D,
    rows,
    width,
    index: indexOf(bankFromMatrix(ended as number[][], { model, D, prior: STANDARD_NORMAL })),
  };
}

/** The matrix as a bank in the core. */
export function open(model: Model, matrix: Matrix, D: number | undefined) {
  const opened =
    recent.find((known) => known.model === model && known.D === D && isSame(matrix, known.rows)) ??
    read(model, matrix, D);
  if (opened !== recent[0]) recent = [opened, ...recent.slice(0, 1)];
  const { index, width } = opened;
  return { index, width, items: index.items, serial: load(analysis(), index) };
}
