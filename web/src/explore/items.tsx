import { type Bank, informationPeaks, type ModalCategories, modalCategories } from 'ogive';
import { useRef, useState } from 'preact/hooks';
import { Card } from '../ui/card.js';
import { Checkbox, TextField } from '../ui/fields.js';
import { fixed, whole } from '../ui/format.js';
import { Outcome } from '../ui/outcome.js';
import { Table } from '../ui/table.js';
import { useJob } from '../ui/use-job.js';
import { ItemDetail } from './item-detail.js';

function ItemBrowser({ bank, items }: { bank: Bank; items: ModalCategories[] }) {
  const [query, setQuery] = useState('');
  const [onlyNever, setOnlyNever] = useState(false);
  const [chosenId, choose] = useState(items[0].item.id);
  const chosen = items.find(({ item }) => item.id === chosenId) ?? items[0];
  const wanted = query.trim().toLowerCase();
  const withNever = items.filter(({ never }) => never.length > 0);
  const found = (onlyNever ? withNever : items).filter(({ item }) =>
    [item.id, item.text, item.group].some((text) => text?.toLowerCase().includes(wanted)),
  );
  const detail = useRef<HTMLDivElement>(null);
  const show = (id: string) => {
    choose(id);
    // On a phone the curves are below the list.
    detail.current?.querySelector('figure')?.scrollIntoView({ block: 'nearest' });
  };
  const row = (index: number) => {
    const { item, never } = found[index];
    const [peak] = informationPeaks(bank, { items: [item.id] });
    const name = (
      <button type="button" class="item-name" aria-pressed={item === chosen.item} onClick={() => show(item.id)}>
        <span>
          <b>{item.id}</b> <bdi>{item.text ?? item.group}</bdi>
        </span>
      </button>
    );
    return [name, fixed(peak.information), fixed(peak.theta), never.join(', ') || '–'];
  };
  return (
    <div class="columns">
      <div class="stack">
        <TextField label="Search by id, text or group" value={query} onChange={setQuery} />
        <Checkbox
          label={`Only items with a never-modal category (${whole(withNever.length)})`}
          value={onlyNever}
          onChange={setOnlyNever}
        />
        {found.length === 0 ? (
          <p class="empty">No item matches.</p>
        ) : (
          <Table
            key={`${onlyNever} ${query}`}
            label="Items"
            columns={['Item', 'Peak info.', 'At θ', 'Never modal']}
            count={found.length}
            row={row}
            pageSize={12}
          />
        )}
      </div>
      <div ref={detail}>
        <ItemDetail bank={bank} {...chosen} />
      </div>
    </div>
  );
}

export function Items({ bank }: { bank: Bank }) {
  const job = useJob(() => ({ bank, items: modalCategories(bank) }), [bank]);
  return (
    <Card
      title="Items"
      note="Choose an item to see its curves. A never-modal category is not the likeliest answer at any ability."
    >
      <Outcome job={job}>{(value) => <ItemBrowser {...value} />}</Outcome>
    </Card>
  );
}
