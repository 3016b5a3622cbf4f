import { type BankIndex, createBank, indexOf } from '../bank/bank.js';
import { generateKernel } from '../batch/generate.js';
import type { Kernel } from '../batch/job.js';
import { scoreKernel } from '../batch/score.js';
import { simulateKernel } from '../simulate/simulate.js';
import { tuneKernel } from '../simulate/tune.js';
import type { KernelName } from './protocol.js';
import { serve } from './serve.js';

const kernels: Record<KernelName, Kernel<never, unknown>> = {
  simulate: simulateKernel,
  score: scoreKernel,
  generate: generateKernel,
  tune: tuneKernel,
};

let index: BankIndex;

serve(({ kernel, input, bank }, onProgress) => {
  if (bank) index = indexOf(createBank(bank));
  return kernels[kernel as KernelName](index, input as never, onProgress);
});
