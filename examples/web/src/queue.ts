// The caller's end of a worker: calls wait their turn, and each can be aborted.
import { KalahError } from './errors.js';
import { host, type EngineWorker, type StopFlag } from './host.js';
import type { Argument } from './module.js';
import type { Answer } from './serve.js';

export interface CallOptions<Update> {
  /** Aborting rejects the call at once, with the signal's reason. The engine keeps its tables. */
  readonly signal?: AbortSignal;
  /** Called with the progress so far while the call runs. */
  readonly onUpdate?: (update: Update) => void;
}

interface Job {
  readonly name: string;
  readonly args: Argument[];
  readonly stop: StopFlag;
  update(value: unknown): void;
  resolve(value: unknown): void;
  reject(reason: unknown): void;
}

const CANNOT_POLL_MESSAGE =
  'the engine cannot poll for an abort: the Content-Security-Policy must allow "connect-src blob:"';

export class Queue {
  private worker: EngineWorker | undefined;
  private running: Job | undefined;
  private waiting: Job[] = [];

  constructor(private readonly memoryMb: number) {}

  async call<Reply, Update>(
    name: string,
    args: Argument[],
    { signal, onUpdate }: CallOptions<Update>,
  ): Promise<Reply> {
    signal?.throwIfAborted();
    let settled = false;
    let job!: Job;
    const stop = host.newStopFlag();
    const abort = (): void => job.reject(signal?.reason);
    try {
      return await new Promise<Reply>((resolve, reject) => {
        const update = (value: unknown): void => {
          if (!settled && !signal?.aborted) onUpdate?.(value as Update);
        };
        job = { name, args, stop, update, resolve, reject };
        signal?.addEventListener('abort', abort);
        this.waiting.push(job);
        this.startNext();
      });
    } finally {
      settled = true;
      stop.raise();
      signal?.removeEventListener('abort', abort);
      this.waiting = this.waiting.filter((other) => other !== job);
    }
  }

  /** Fails every call, and ends the worker. A later call starts another. */
  drop(reason: Error): void {
    for (const job of [this.running, ...this.waiting]) job?.reject(reason);
    this.worker?.terminate();
    [this.worker, this.running, this.waiting] = [undefined, undefined, []];
  }

  private startNext(): void {
    if (this.running) return;
    this.running = this.waiting.shift();
    if (!this.running) return this.worker?.setBusy(false);
    const { name, args, stop } = this.running;
    this.worker ??= this.startWorker();
    this.worker.setBusy(true);
    this.worker.send({ name, args, memoryMb: this.memoryMb, stopToken: stop.token });
  }

  private startWorker(): EngineWorker {
    const worker = host.startWorker(
      (answer) => this.worker === worker && this.receive(answer),
      (error) => this.worker === worker && this.drop(error),
    );
    return worker;
  }

  private receive(answer: Answer): void {
    const job = this.running;
    if (!job) return;
    if (answer.kind === 'crash')
      return this.drop(new Error(`the engine failed: ${answer.message}`));
    if (answer.kind === 'update') {
      try {
        job.update(answer.value);
      } catch (error) {
        job.reject(error);
      }
      return;
    }
    // A job that was aborted is settled already, and ignores these.
    if (answer.kind === 'stopped') job.reject(new Error(CANNOT_POLL_MESSAGE));
    else if (answer.kind === 'refusal')
      job.reject(new KalahError(answer.message, answer.status, 0, 0, answer.clauses));
    else job.resolve(answer.value);
    this.running = undefined;
    this.startNext();
  }
}
