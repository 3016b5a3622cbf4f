// The classic script: all of 'ogive' and 'ogive/element' on the global `Ogive`.
export * from '../index.js';
export * from './index.js';
