// The script of a downloaded test.
import 'ogive/element';
import { createBank } from 'ogive';
import { download } from '../ui/download.js';
import { counted } from '../ui/format.js';
import { Records } from './records.js';
import type { Setup } from './setup.js';

const byId = <T extends HTMLElement>(id: string) => document.getElementById(id) as T;

const { bank: input, design, storageKey }: Setup = JSON.parse(byId('setup').textContent as string);
const bank = createBank(input);
const element = document.querySelector('ogive-test') as HTMLElementTagNameMap['ogive-test'];
const records = new Records(element, bank, storageKey);
const status = byId('count');

/** Storage may be blocked or full, which must not stop the test. */
function withStorage(use: () => void): void {
  try {
    use();
  } catch (error) {
    status.textContent = `The kept results cannot be used: ${(error as Error).message}`;
  }
}

const person = byId<HTMLInputElement>('person');
person.addEventListener('keydown', ({ key, isComposing }) => {
  if (key === 'Enter' && !isComposing) element.start();
});

element.addEventListener('ogive-start', ({ detail }) => {
  withStorage(() => records.name(detail.test, person.value.trim()));
  person.value = '';
});

element.addEventListener('ogive-change', ({ detail }) => {
  byId('records').hidden = detail.test?.stopReason === null;
  withStorage(() => {
    status.textContent = `${counted(element.storedTests().length, 'test')} kept on this device.`;
  });
});

function save(name: string, toCsv: 'resultsCsv' | 'answersCsv'): void {
  const { records: kept, damaged } = records.read();
  download(name, records[toCsv](kept));
  if (damaged > 0) status.textContent = `The export leaves out ${counted(damaged, 'damaged test')}.`;
}

byId('results').onclick = () => withStorage(() => save('results.csv', 'resultsCsv'));
byId('answers').onclick = () => withStorage(() => save('answers.csv', 'answersCsv'));
byId('clear').onclick = () =>
  confirm('Delete every result of this test from this device?') && withStorage(() => records.clear());

element.setAttribute('storage-key', storageKey);
Object.assign(element, { bank, design });
