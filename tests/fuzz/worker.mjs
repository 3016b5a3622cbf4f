// Runs cases in turn and reports each, so that the parent can tell which one hung or crashed.
import { runCase } from './cases.mjs';

const [seed, first, end] = process.argv.slice(2).map(Number);
const report = (message) => new Promise((resolve) => process.send(message, resolve));

for (let index = first; index < end; index++) {
  try {
    const { calls, refusals } = runCase(seed, index);
    await report({ calls, refusals });
  } catch (error) {
    await report({ finding: String(error.message) });
  }
}
process.disconnect();
