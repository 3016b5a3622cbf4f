// How processor time and peak memory grow when a job is made ten times as large.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { JOBS } from '../lib/growth.mjs';
import { duration } from '../lib/report.mjs';

const script = fileURLToPath(new URL('../lib/growth.mjs', import.meta.url));
const measure = (name, size) => JSON.parse(execFileSync(process.execPath, [script, name, String(size)]));

export default function* growth() {
  const rows = Object.entries(JOBS).map(([name, { sizes }]) => {
    const [small, large] = sizes.map((size) => measure(name, size));
    const time = `${(large.seconds / small.seconds).toFixed(1)} × the time of a tenth`;
    const memory = `peak ${small.megabytes.toFixed(0)} to ${large.megabytes.toFixed(0)} MB`;
    return duration(`${name}: ${sizes[1].toLocaleString('en-US')}`, large.seconds, 's', { note: `${time}; ${memory}` });
  });
  yield { title: 'At ten times the size', rows };
}
