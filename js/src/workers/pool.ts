import type { OnProgress } from '../batch/job.js';
import { nodeModule, type Request } from './protocol.js';
import { Thread } from './thread.js';

const IDLE_MS = 10_000;

export function coreCount(): number {
  const os = nodeModule<{ availableParallelism(): number }>('node:os');
  return os?.availableParallelism() ?? globalThis.navigator?.hardwareConcurrency ?? 1;
}

/** Workers that run one script. They start when needed and close themselves when idle, so there is nothing to free. */
export class Pool {
  readonly #source: string;
  readonly #idle = new Map<Thread, ReturnType<typeof setTimeout>>();
  /** Jobs take turns, since each uses all the cores it was allowed. */
  #queue: Promise<unknown> = Promise.resolve();

  constructor(source: string) {
    this.#source = source;
  }

  #take(): Thread {
    const [thread = new Thread(this.#source)] = this.#idle.keys();
    clearTimeout(this.#idle.get(thread));
    this.#idle.delete(thread);
    return thread;
  }

  #release(thread: Thread): void {
    const timer = setTimeout(() => {
      this.#idle.delete(thread);
      thread.close();
    }, IDLE_MS);
    (timer as { unref?(): void }).unref?.();
    this.#idle.set(thread, timer);
  }

  /** The outputs of `count` requests, in order. On an abort or an error the busy workers are stopped at once. */
  run<Output>(
    count: number,
    requestAt: (part: number) => Request,
    workers: number,
    onProgress?: OnProgress,
    signal?: AbortSignal,
  ): Promise<Output[]> {
    signal?.throwIfAborted();
    const busy = new Set<Thread>();
    const outputs: Output[] = [];
    const shares = new Array<number>(count).fill(0);
    let next = 0;
    let stop: (reason: unknown) => void = () => {};
    const stopped = new Promise<never>((_, reject) => {
      stop = (reason) => {
        next = count;
        for (const thread of busy) thread.close();
        busy.clear();
        reject(reason);
      };
    });
    const report = (part: number, share: number) => {
      shares[part] = share;
      try {
        if (busy.size > 0) onProgress?.(shares.reduce((sum, value) => sum + value) / count);
      } catch (error) {
        stop(error);
      }
    };
    const work = async () => {
      if (next >= count) return;
      const thread = this.#take();
      busy.add(thread);
      while (next < count) {
        const part = next++;
        outputs[part] = await thread.run(requestAt(part), (share) => report(part, share));
        report(part, 1);
      }
      if (busy.delete(thread)) this.#release(thread);
    };

    const abort = () => stop(signal?.reason);
    signal?.addEventListener('abort', abort);
    const earlier = this.#queue;
    const done = earlier.then(() => Promise.all(Array.from({ length: workers }, work)).catch(stop));
    const result = Promise.race([stopped, done]).finally(() => signal?.removeEventListener('abort', abort));
    this.#queue = Promise.allSettled([earlier, result]).then(() => {});
    return result.then(() => outputs);
  }
}
