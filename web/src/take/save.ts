import type { AdaptiveTest } from 'ogive';
import { historyToCsv, resultsToCsv } from 'ogive/io';
import { download } from '../ui/download.js';
import { resultColumns } from './result-columns.js';

export const saveResult = (test: AdaptiveTest) =>
  download('result.csv', resultsToCsv(resultColumns(test.bank, [test])));
export const saveAnswers = (test: AdaptiveTest) => download('answers.csv', historyToCsv(test.history));
