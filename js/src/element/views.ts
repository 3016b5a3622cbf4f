import type { Item } from '../bank/types.js';
import type { AdaptiveTest } from '../test/types.js';
import { fill, type Strings } from './strings.js';

// Text only ever enters the page as text nodes.

type Child = Node | string | false | undefined;

export function make(tag: string, attributes: Record<string, string>, ...children: Child[]): HTMLElement {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children.filter((child): child is Node | string => child !== false && child !== undefined));
  return element;
}

export function button(part: string, label: string, act: () => void): HTMLElement {
  const element = make('button', { type: 'button', part: `button ${part}` }, make('bdi', {}, label));
  // The second click of a double click lands on the next screen, which nobody has read.
  element.addEventListener('click', ({ detail }) => detail < 2 && act());
  return element;
}

export const actions = (...buttons: Child[]) => make('div', { part: 'actions' }, ...buttons);

export function introView(strings: Strings, start: () => void, nameInput?: HTMLElement, showKept?: () => void): Node[] {
  return [
    make('slot', { name: 'intro' }, make('p', {}, strings.intro)),
    ...(nameInput ? [make('label', { part: 'name' }, strings.name, nameInput)] : []),
    ...(showKept ? [make('p', { part: 'kept' }, strings.resultKept)] : []),
    actions(
      button('primary start', showKept ? strings.startAfresh : strings.start, start),
      showKept && button('show', strings.showResult, showKept),
    ),
  ];
}

export interface ItemActions {
  answer(score: number): void;
  back?(): void;
  skip?(): void;
  pause?(): void;
}

/** `earlier` is the answer that going back has just withdrawn. */
export function itemView(
  strings: Strings,
  test: AdaptiveTest,
  item: Item,
  { answer, back, skip, pause }: ItemActions,
  earlier?: number | null,
): Node[] {
  const options =
    item.options ?? Array.from({ length: item.categories }, (_, score) => ({ label: String(score), score }));
  const isIdentifiable = options.filter(({ score }) => score === earlier).length === 1;
  const buttons = options.map(({ label, score }) => {
    const isEarlier = isIdentifiable && score === earlier;
    const element = button(isEarlier ? 'option earlier' : 'option', label, () => answer(score));
    if (isEarlier) element.title = strings.earlierAnswer;
    return element;
  });
  const percent = Math.floor(100 * test.progress);
  const bar = make('div', { part: 'progress-value' });
  bar.style.width = `${percent}%`;
  return [
    make(
      'div',
      { part: 'progress', role: 'progressbar', 'aria-label': strings.progress, 'aria-valuenow': String(percent) },
      bar,
    ),
    make('p', { part: 'count', id: 'count' }, fill(strings.question, { number: test.history.length + 1 })),
    // The options line up with the item's text, whichever way that runs.
    make(
      'div',
      { dir: 'auto' },
      make('h2', { part: 'text', id: 'text', tabindex: '-1', 'aria-describedby': 'count' }, item.text || item.id),
      make('div', { part: 'options', role: 'group', 'aria-labelledby': 'text' }, ...buttons),
    ),
    actions(
      back && button('back', strings.back, back),
      pause && button('pause', strings.pause, pause),
      skip && button('skip', strings.skip, skip),
    ),
  ];
}

/** Which side of its cuts the test ended on, if its design has any. */
function decisionOf(strings: Strings, { estimate, design }: AdaptiveTest): string | undefined {
  if (!estimate.classification) return undefined;
  const { class: index, decided } = estimate.classification;
  const { cuts, scoreCuts = [] } = design.stop?.classification ?? {};
  const count = (cuts ?? scoreCuts).length + 1;
  const side = index === 0 ? strings.fail : strings.pass;
  const decision = count === 2 ? side : fill(strings.level, { number: index + 1, count });
  return decided ? decision : `${decision} ${strings.undecided}`;
}

function scoreLines(strings: Strings, test: AdaptiveTest): HTMLElement[] {
  const { theta, se, interval, answered, ...scaled } = test.estimate;
  if (answered === 0) return [make('p', {}, strings.noAnswers)];
  const { score = theta, scoreSe = se, scoreInterval: [lower, upper] = interval } = scaled;
  const digits = scoreSe < 1 ? 2 : 1;
  // Isolated, so that a minus sign stays on the left in right-to-left text. Rounding twice avoids "−0.00".
  const format = (value: number) => `\u2066${Number(value.toFixed(digits)).toFixed(digits).replace('-', '−')}\u2069`;
  const values = { score: format(score), se: format(scoreSe), lower: format(lower), upper: format(upper) };
  const decision = decisionOf(strings, test);
  return [
    ...(decision ? [make('p', { part: 'decision' }, decision)] : []),
    make('p', { part: 'score' }, fill(strings.score, values)),
    make('p', { part: 'interval' }, fill(strings.interval, values)),
  ];
}

export function resultView(strings: Strings, test: AdaptiveTest, ...buttons: Child[]): Node[] {
  return [
    make('h2', { part: 'title', tabindex: '-1' }, strings.resultTitle),
    make('slot', { name: 'result' }, ...scoreLines(strings, test)),
    actions(...buttons),
  ];
}

export function download(name: string, json: string): void {
  const href = URL.createObjectURL(new Blob([json], { type: 'application/json' }));
  make('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
