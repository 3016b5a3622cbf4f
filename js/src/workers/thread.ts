import { withoutContent } from '../bank/pack.js';
import type { Bank } from '../bank/types.js';
import type { OnProgress } from '../batch/job.js';
import { OgiveError } from '../errors.js';
import { nodeModule, type Reply, type Request } from './protocol.js';

interface Channel {
  postMessage(request: Request): void;
  terminate(): unknown;
  /** In Node, whether the worker keeps the process alive. */
  ref?(): void;
  unref?(): void;
}

interface NodeWorker extends Channel {
  on(event: string, listener: (value: never) => void): NodeWorker;
}

/** The worker's code travels as text, so there is no file for a bundler or a server to know about. */
function open(source: string, onReply: (reply: Reply) => void): Channel {
  const fail = (message: string) => onReply({ error: { message } });
  const node = nodeModule<{ Worker: new (code: string, options: object) => NodeWorker }>('node:worker_threads');
  if (node) {
    return new node.Worker(source, { eval: true, execArgv: [] })
      .on('message', onReply)
      .on('error', (error: Error) => fail(error.message));
  }
  if (typeof Worker === 'undefined') {
    throw new OgiveError(
      'invalid-state',
      "ogive/workers needs Web Workers, or Node 26 or later. The functions of 'ogive' run anywhere.",
    );
  }
  const url = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
  const worker = new Worker(url);
  worker.onmessage = ({ data }) => onReply(data);
  worker.onerror = ({ message }) =>
    fail(message ?? 'The worker did not start. A content security policy must allow worker-src blob:.');
  return {
    postMessage: (request) => worker.postMessage(request),
    terminate() {
      worker.terminate();
      URL.revokeObjectURL(url);
    },
  };
}

const parametersOnly = (bank: Bank): Bank => ({ ...bank, items: bank.items.map(withoutContent) });

/** One worker, which does one request at a time. */
export class Thread {
  readonly #channel: Channel;
  #onReply: (reply: Reply) => void = () => {};
  #bank: Bank | undefined;

  constructor(source: string) {
    this.#channel = open(source, (reply) => this.#onReply(reply));
    this.#channel.unref?.();
  }

  run<Output>({ bank, ...request }: Request, onProgress: OnProgress): Promise<Output> {
    return new Promise<Output>((resolve, reject) => {
      this.#onReply = (reply) => {
        if ('progress' in reply) onProgress(reply.progress);
        else if ('output' in reply) resolve(reply.output as Output);
        else
          reject(
            reply.error.code ? new OgiveError(reply.error.code, reply.error.message) : new Error(reply.error.message),
          );
      };
      this.#channel.ref?.();
      this.#channel.postMessage({ ...request, bank: bank && bank !== this.#bank ? parametersOnly(bank) : undefined });
      this.#bank = bank;
    }).finally(() => this.#channel.unref?.());
  }

  /** Stops it wherever it is. */
  close(): void {
    this.#onReply = () => {};
    this.#channel.terminate();
  }
}
