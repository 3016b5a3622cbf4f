require('./take.js');

console.log(sample.take(require('ogive')));
