// Prints the seconds to a first ranking on a PCM bank. It is a program because only a new process has nothing warm.
import { createBank, rankItems } from 'ogive';
import { makeItems } from './banks.mjs';
import { timeOnce } from './timing.mjs';

const { count, responses, options } = JSON.parse(process.argv[2]);
const items = makeItems('PCM', count);
console.log(String(timeOnce(() => rankItems(createBank({ items }), responses, options))));
