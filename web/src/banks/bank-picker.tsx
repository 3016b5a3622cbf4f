import { useState } from 'preact/hooks';
import { Select } from '../ui/fields.js';
import { counted } from '../ui/format.js';
import { listBanks, useCurrentBank } from '../workspace/banks.js';
import { select } from '../workspace/selection.js';
import { BankFile } from './bank-file.js';

/** Shows the current bank, and changes it for every view. */
export function BankPicker() {
  const current = useCurrentBank();
  const { name, bank } = current;
  const [isOpen, setOpen] = useState(false);
  const banks = listBanks();
  const models = [...new Set(bank.items.map(({ model }) => model))].join(', ');
  const choose = (chosen: string) => {
    setOpen(false);
    select({ bankId: banks.find((each) => each.name === chosen)?.id });
  };
  return (
    <section class="card bank-picker" aria-label="Current bank">
      <div class="bank-row">
        <Select
          label="Item bank"
          value={name}
          options={banks.map((each) => [each.name, each.name])}
          onChange={choose}
        />
        <p class="muted" role="status">
          {counted(bank.items.length, 'item')} · {models}
        </p>
        <div class="actions">
          <button type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            Open your own
          </button>
          <button type="button" onClick={() => location.assign('#/try')}>
            Take as a test
          </button>
        </div>
      </div>
      {isOpen && <BankFile current={current} />}
    </section>
  );
}
