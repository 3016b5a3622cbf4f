import { calibrateKernel, type Input } from '../calibrate/kernel.js';
import { serve } from './serve.js';

serve(({ input }, onProgress) => calibrateKernel(input as Input, onProgress));
