// One default study in a process of its own. Prints its seconds and peak bytes. Usage: node whole-study.mjs items examinees
import { createBank, simulate } from 'ogive';
import { makeItems } from './banks.mjs';
import { timeOnce } from './timing.mjs';

const [count, examinees] = process.argv.slice(2).map(Number);
const items = makeItems('PCM', count);
const seconds = timeOnce(() => simulate(createBank({ items }), {}, { examinees, seed: 1 }));
console.log(JSON.stringify({ seconds, bytes: 1024 * process.resourceUsage().maxRSS }));
