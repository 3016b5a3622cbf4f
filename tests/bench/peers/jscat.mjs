// 3PL tests beside jsCAT.
import { makeItems } from '../lib/banks.mjs';
import { examinees, responseRows } from '../lib/examinees.mjs';
import { rate } from '../lib/report.mjs';
import { timeEach } from '../lib/timing.mjs';
import { requirePeer } from './install.mjs';
import { requireSameTests } from './same-tests.mjs';

const VERSION = '5.2.3';
const GRID = { lower: -6, upper: 6, points: 121 };

function giveTest(Cat, stimuli, answer, deepCopy) {
  const cat = new Cat({ method: 'EAP', itemSelect: 'MFI', minTheta: GRID.lower, maxTheta: GRID.upper });
  const given = [];
  for (let open = stimuli; given.length < 20;) {
    const { nextStimulus, remainingStimuli } = cat.findNextItem(open, 'MFI', deepCopy);
    cat.updateAbilityEstimate(nextStimulus, answer(nextStimulus.id));
    given.push(nextStimulus.id);
    open = remainingStimuli;
  }
  return { given, theta: cat.theta };
}

/** `timeOurs(items)` gives Ogive's seconds per test. */
export function jscatTests(timeOurs, target) {
  // The override takes optimization-js from the registry; without it, the install fails.
  const { Cat } = requirePeer('@bdelab/jscat', VERSION, { 'optimization-js': '^1.5.0' });
  const items = makeItems('3PL', 1000);
  const stimuli = items.map(({ id, a, b, c }) => ({ id, discrimination: a, difficulty: b, guessing: c, slipping: 1 }));

  const rows = responseRows(items, 5);
  const tests = rows.map((row) => giveTest(Cat, stimuli, (index) => row[index]));
  const results = { items: tests.flatMap(({ given }) => given), thetas: tests.map(({ theta }) => theta) };
  requireSameTests('jsCAT', items, rows, GRID, results);

  const nextPerson = examinees(items);
  const theirs = (deepCopy) => () => giveTest(Cat, stimuli, nextPerson().answer, deepCopy);
  const [copying, sharing] = timeEach([theirs(true), theirs(false)], { seconds: 0.3 });
  const reference = rate('jsCAT', copying, 'tests', { note: `Version ${VERSION}; same items and scores` });
  return {
    title: '3PL with EAP on 1,000 items, beside jsCAT',
    rows: [
      reference,
      rate('jsCAT with `deepCopy` off', sharing, 'tests', { reference }),
      rate('Ogive', timeOurs(items), 'tests', { reference, target }),
    ],
  };
}
