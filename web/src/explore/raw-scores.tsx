import { type Bank, limits, type Quadrature, type ScoreRow, scoreTable } from 'ogive';
import { resultsToCsv } from 'ogive/io';
import { useState } from 'preact/hooks';
import { scoredItems } from '../banks/defaults.js';
import { Card } from '../ui/card.js';
import { download } from '../ui/download.js';
import { NumberField } from '../ui/fields.js';
import { fixed, whole } from '../ui/format.js';
import { Outcome } from '../ui/outcome.js';
import { Table } from '../ui/table.js';
import { useJob } from '../ui/use-job.js';

const USUAL_LENGTH = 40;

function formOf(bank: Bank, length: number): string[] {
  const items = scoredItems(bank);
  if (!Number.isInteger(length) || length < 1 || length > items.length) {
    throw new Error(`The form needs a whole number of items from 1 to ${whole(items.length)}.`);
  }
  return items.slice(0, length).map(({ id }) => id);
}

function save(rows: ScoreRow[]): void {
  const column = (name: keyof ScoreRow) => rows.map((row) => row[name] as number);
  const scaled = 'score' in rows[0] && { score: column('score'), scoreSe: column('scoreSe') };
  const columns = { theta: column('theta'), se: column('se'), ...scaled };
  const csv = resultsToCsv(columns, { personIds: column('rawScore') });
  download('raw-scores.csv', csv.replace('person', 'rawScore'));
}

export function RawScores({ bank, quadrature }: { bank: Bank; quadrature: Quadrature | undefined }) {
  const usual = Math.min(USUAL_LENGTH, scoredItems(bank).length);
  const [length, setLength] = useState<number | undefined>(usual);
  const job = useJob(
    () => scoreTable(bank, { items: formOf(bank, length ?? usual), quadrature }),
    [bank, length, quadrature],
  );
  const scaled = <T,>(cell: T) => (bank.scale ? [cell] : []);
  return (
    <Card
      title="Raw-score table"
      note={`The EAP for each sum score on a fixed form, up to a sum of ${whole(limits.rawScore)}.`}
    >
      <NumberField
        label="Items in the form, from the first"
        placeholder={String(usual)}
        value={length}
        onChange={setLength}
      />
      <Outcome job={job}>
        {(rows) => (
          <>
            <Table
              label="Raw scores"
              columns={['Raw score', 'θ', 'SE', ...scaled('Scaled')]}
              count={rows.length}
              row={(i) => [
                rows[i].rawScore,
                fixed(rows[i].theta, 3),
                fixed(rows[i].se, 3),
                ...scaled(fixed(rows[i].score, 1)),
              ]}
              pageSize={11}
            />
            <div class="actions">
              <button type="button" onClick={() => save(rows)}>
                Download the table
              </button>
            </div>
          </>
        )}
      </Outcome>
    </Card>
  );
}
