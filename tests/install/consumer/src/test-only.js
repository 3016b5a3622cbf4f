// The least that gives a test, for measuring.
import { createBank, startTest } from 'ogive';

globalThis.Ogive = { createBank, startTest };
