import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { whole } from './format.js';

interface TableProps {
  label: string;
  columns: ComponentChildren[];
  count: number;
  /** Called only for the rows on show, so a table of any length is cheap. */
  row(index: number): ComponentChildren[];
  pageSize?: number;
  /** The positions of the columns that hold words. The rest are aligned as numbers. */
  wordColumns?: number[];
}

export function Table({ label, columns, count, row, pageSize = 10, wordColumns = [0] }: TableProps) {
  const [wanted, setPage] = useState(0);
  const lastPage = Math.max(0, Math.ceil(count / pageSize) - 1);
  const page = Math.min(wanted, lastPage);
  const first = page * pageSize;
  const shown = Array.from({ length: Math.min(pageSize, count - first) }, (_, i) => first + i);
  const align = (column: number) => (wordColumns.includes(column) ? undefined : 'number');
  const turn = (text: string, to: number) => (
    <button
      type="button"
      aria-disabled={to < 0 || to > lastPage}
      onClick={() => setPage(Math.max(0, Math.min(to, lastPage)))}
    >
      {text}
    </button>
  );
  return (
    <div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a table that scrolls sideways must be reachable by keyboard */}
      <section class="scroller" aria-label={`${label}, table`} tabIndex={0}>
        <table aria-label={label}>
          <thead>
            <tr>
              {columns.map((column, i) => (
                <th key={i} scope="col" class={align(i)}>
                  {column}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.map((index) => (
              <tr key={index}>
                {row(index).map((cell, i) => (
                  <td key={i} class={align(i)}>
                    {cell}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      {lastPage > 0 && (
        <div class="pager">
          <span class="muted" aria-live="polite">
            {whole(first + 1)}–{whole(first + shown.length)} of {whole(count)}
          </span>
          {turn('Previous', page - 1)}
          {turn('Next', page + 1)}
        </div>
      )}
    </div>
  );
}
