// The script of a downloaded test.
import 'ogive/element';
import { createBank } from 'ogive';
import { exportKept } from '../take/export-kept.js';
import { keptLine, keptTests } from '../take/kept.js';
import type { Setup } from './setup.js';

const byId = (id: string) => document.getElementById(id) as HTMLElement;

const { bank: input, design, storageKey }: Setup = JSON.parse(byId('setup').textContent as string);
const bank = createBank(input);
const element = document.querySelector('ogive-test') as HTMLElementTagNameMap['ogive-test'];

function showCount(): void {
  const isRunning = element.test?.stopReason === null;
  byId('records').hidden = isRunning;
  if (!isRunning) byId('count').textContent = `(${keptLine(keptTests(element))})`;
}

/** `act` may return a sentence to show. */
function onPress(id: string, act: () => string): void {
  byId(id).onclick = () => {
    try {
      byId('outcome').textContent = act();
    } catch (error) {
      byId('outcome').textContent = `That did not work: ${(error as Error).message}`;
    }
    showCount();
  };
}

onPress('results', () => exportKept(element, bank, 'results'));
onPress('answers', () => exportKept(element, bank, 'answers'));
onPress('clear', () => {
  if (confirm(`Delete every result of this test? There are ${keptLine(keptTests(element))}.`)) element.clear();
  return '';
});
element.addEventListener('ogive-change', showCount);
addEventListener('storage', showCount);

element.setAttribute('storage-key', storageKey);
Object.assign(element, { bank, design });
