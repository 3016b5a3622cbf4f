// Usage: node first-calibration.mjs '{ model, people, items, standardErrors? }'
// Prints the seconds of this process's first calibration, and its peak memory with the rows in it.
import { calibrate } from 'ogive/calibrate';
import { pilotRows } from './pilots.mjs';
import { timeOnce } from './timing.mjs';

const { people, items, ...options } = JSON.parse(process.argv[2]);
const rows = pilotRows(options.model, people, items);
const seconds = timeOnce(() => {
  if (!calibrate(rows, options).converged) throw new Error('The fit has not converged.');
});
console.log(JSON.stringify({ seconds, megabytes: (process.resourceUsage().maxRSS * 1024) / 1e6 }));
