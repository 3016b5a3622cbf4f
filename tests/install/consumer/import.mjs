import './take.js';
import * as ogive from 'ogive';

console.log(sample.take(ogive));
