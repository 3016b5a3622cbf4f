// The classic script: all of 'ogive' and 'ogive/jspsych' on the global `Ogive`.
export * from '../index.js';
export * from './index.js';
