// Usage: node tests/fuzz/run.mjs [seconds] [seed]     fuzzes the built package
//        node tests/fuzz/run.mjs case <seed> <index>  runs one case again, printing each call
import { fuzz } from './fuzz.mjs';

const args = process.argv.slice(2);

if (args[0] === 'case') {
  const { runCase } = await import('./cases.mjs');
  runCase(Number(args[1]), Number(args[2]), console.log);
} else {
  const [seconds = 60, seed = Date.now() % 1e6] = args.map(Number);
  const onFinding = (index, finding) => console.log(`case ${seed} ${index}: ${finding}`);
  const { cases, calls, refusals, findings } = await fuzz({ seed, seconds, onFinding });
  console.log(`Seed ${seed}: ${cases} cases, ${calls} calls, ${refusals} refused, ${findings.length} findings.`);
  process.exitCode = findings.length > 0 ? 1 : 0;
}
