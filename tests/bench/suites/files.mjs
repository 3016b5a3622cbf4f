// Reading banks and answers from text, beside Papa Parse splitting the same text into cells and doing nothing more.
import { parseBank, parseResponses } from 'ogive/io';
import Papa from 'papaparse';
import { BANK_FILES, RESPONSE_FILES } from '../lib/files.mjs';
import { duration } from '../lib/report.mjs';
import { timeEach } from '../lib/timing.mjs';

/** A row per file, with its time at a tenth of the size. `target` is a speed, so 1/3 allows three times as long. */
function besidePapa(title, files, size, read, timing) {
  const rows = files.map(({ name, write, options, target = 1 / 3 }) => {
    const [text, tenth] = [write(size), write(size / 10)];
    const works = [() => read(text, options), () => Papa.parse(text), () => read(tenth, options)];
    const [seconds, bare, small] = timeEach(works, timing);
    const reference = duration('Papa Parse', bare, 'ms');
    const note = `${(seconds / bare).toFixed(1)} × Papa's time; ${(seconds / small).toFixed(1)} × that of a tenth of the rows`;
    return duration(name, seconds, 'ms', { reference, target, note });
  });
  return { title, rows };
}

export default function* files() {
  yield besidePapa('A bank of 10,000 items', BANK_FILES, 10_000, parseBank);
  yield besidePapa('Answers of 100,000 people to 40 items', RESPONSE_FILES, 100_000, parseResponses, { rounds: 3 });
}
