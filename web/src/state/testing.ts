import { createStore } from './store.js';

/** Whether someone is in the middle of a test on this page, and must be left in peace. */
export const isTesting = createStore(false);
