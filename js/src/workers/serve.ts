import type { OnProgress } from '../batch/job.js';
import type { OgiveError } from '../errors.js';
import { buffersIn, nodeModule, type Reply, type Request } from './protocol.js';

const PROGRESS_INTERVAL_MS = 30;

interface Port {
  onmessage: ((event: { data: Request }) => void) | null;
  postMessage(reply: Reply, transfer?: ArrayBuffer[]): void;
}

/** Inside a worker: answers each request with `handle`. */
export function serve(handle: (request: Request, onProgress: OnProgress) => unknown): void {
  const port =
    nodeModule<{ parentPort: Port | null }>('node:worker_threads')?.parentPort ?? (globalThis as unknown as Port);
  let reportedAt = 0;
  const onProgress = (progress: number) => {
    if (Date.now() - reportedAt < PROGRESS_INTERVAL_MS) return;
    reportedAt = Date.now();
    port.postMessage({ progress });
  };
  port.onmessage = ({ data }) => {
    try {
      const output = handle(data, onProgress);
      port.postMessage({ output }, buffersIn(output));
    } catch (error) {
      const { name, code, message } = error as OgiveError;
      port.postMessage({ error: { code: name === 'OgiveError' ? code : undefined, message } });
    }
  };
}
