import './take.js';
import * as ogive from './node_modules/ogive/dist/esm/index.js';

postMessage(sample.take(ogive));
