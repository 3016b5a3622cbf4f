// An application for a bundler. The element is imported for its effect alone, which tree shaking must keep.
import '../take.js';
import 'ogive/element';
import { createBank, startTest } from 'ogive';

async function run() {
  const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
  const inWorker = new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = ({ message }) => reject(new Error(message));
  });
  const { bank, study } = await import('./study.js');
  document.body.append(Object.assign(document.createElement('ogive-test'), { bank, design: sample.design }));
  return { page: sample.take({ createBank, startTest }), worker: await inWorker, pool: await study() };
}

globalThis.result = run();
