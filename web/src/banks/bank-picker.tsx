import { useState } from 'preact/hooks';
import { chooseBank, currentBank, tryBank } from '../state/current-bank.js';
import { useStore } from '../state/store.js';
import { Select } from '../ui/fields.js';
import { counted } from '../ui/format.js';
import { BankFile } from './bank-file.js';
import { SAMPLES } from './samples.js';

/** Shows the current bank, and changes it for every view. */
export function BankPicker() {
  const { name, bank } = useStore(currentBank);
  const [isOpen, setOpen] = useState(false);
  const names = [...new Set([...Object.keys(SAMPLES), name])];
  const models = [...new Set(bank.items.map(({ model }) => model))].join(', ');
  const chooseSample = (sample: string) => {
    setOpen(false);
    chooseBank(sample, SAMPLES[sample]());
  };
  return (
    <section class="card bank-picker" aria-label="Current bank">
      <div class="bank-row">
        <Select label="Item bank" value={name} options={names.map((each) => [each, each])} onChange={chooseSample} />
        <p class="muted" role="status">
          {counted(bank.items.length, 'item')} · {models}
        </p>
        <div class="actions">
          <button type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            Open your own
          </button>
          <button type="button" onClick={() => tryBank()}>
            Take as a test
          </button>
        </div>
      </div>
      {isOpen && <BankFile />}
    </section>
  );
}
