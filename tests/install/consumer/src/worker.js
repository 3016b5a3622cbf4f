import '../take.js';
import { createBank, startTest } from 'ogive';

postMessage(sample.take({ createBank, startTest }));
