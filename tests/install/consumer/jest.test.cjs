require('./take.js');
require('ogive/element');
const ogive = require('ogive');
const { parseBank } = require('ogive/io');

test('gives a test', () => {
  expect(sample.take(ogive)).toBe(process.env.EXPECTED);
});

test('reads a bank', () => {
  expect(sample.take(ogive, parseBank(sample.csv))).toBe(process.env.EXPECTED);
});

test('shows the element', () => {
  const element = Object.assign(document.createElement('ogive-test'), { bank: { items: sample.items } });
  document.body.append(element);
  return Promise.resolve(element.start()).then(() => expect(element.test.next().id).toBe('q3'));
});
