import { type BankInput, createBank, startTest } from 'ogive';
import extraversion from '../samples/extraversion.json' with { type: 'json' };

const test = startTest(createBank(extraversion as BankInput), { stop: { se: 0.18, maxItems: 15 } });

const element = (tag: string, textContent = '') => Object.assign(document.createElement(tag), { textContent });

function show(): void {
  const item = test.next();
  const { theta, se } = test.estimate;
  const buttons = (item?.options ?? []).map(({ label, score }) => {
    const button = element('button', label);
    button.onclick = () => {
      test.answer(score);
      show();
    };
    return button;
  });
  const heading = item ? item.text : `Your score is ${theta.toFixed(3)} ± ${se.toFixed(3)}`;
  document.querySelector('#test')?.replaceChildren(element('h2', heading), ...buttons);
}

show();
