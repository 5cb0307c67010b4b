import { Worker } from 'node:worker_threads';
import { YOUNG_HEAP_MB } from '../../node/process/worker-heap';
import type { Environment, Progress, Reply, Request } from '../../worker/messages';
import type { Services } from '../../worker/services';

export type ServiceName = keyof Services;
export type ArgumentsOf<Name extends ServiceName> = Parameters<Services[Name]>[1];
export type ResultOf<Name extends ServiceName> = Awaited<ReturnType<Services[Name]>>;

/** The worker was ended before it answered. The user has been told if that was not on purpose. */
export class WorkerStopped extends Error {}

export interface WorkerOptions {
  readonly script: string;
  environment(): Environment;
  /** How long the worker may stay silent while it has work. */
  readonly patienceMs: number;
  readonly heapMb: number;
  onFailure(cause: string): void;
}

interface Call {
  resolve(value: never): void;
  reject(error: Error): void;
  readonly onProgress: ((progress: Progress) => void) | undefined;
}

/** Calls services in a worker thread, which starts with the first call and is replaced if it crashes or hangs. */
export class WorkerClient {
  private worker: Worker | undefined;
  private watchdog: NodeJS.Timeout | undefined;
  private readonly calls = new Map<number, Call>();
  private lastId = 0;

  constructor(private readonly options: WorkerOptions) {}

  get isRunning(): boolean {
    return this.worker !== undefined;
  }

  call<Name extends ServiceName>(
    method: Name,
    args: ArgumentsOf<Name>,
    onProgress?: Call['onProgress'],
  ): Promise<ResultOf<Name>> {
    return new Promise((resolve, reject) => {
      const request: Request = { id: ++this.lastId, method, args };
      (this.worker ??= this.start()).postMessage(request);
      this.calls.set(request.id, { resolve, reject, onProgress });
      if (this.calls.size === 1) this.watch();
    });
  }

  /** Ends the thread. A later call starts a new one. */
  dispose(cause = 'The check was stopped.'): void {
    void this.worker?.terminate();
    this.worker = undefined;
    for (const call of this.calls.values()) call.reject(new WorkerStopped(cause));
    this.calls.clear();
    this.watch();
  }

  private start(): Worker {
    const { script, environment, heapMb } = this.options;
    const worker = new Worker(script, {
      workerData: environment(),
      resourceLimits: { maxOldGenerationSizeMb: heapMb, maxYoungGenerationSizeMb: YOUNG_HEAP_MB },
    });
    worker.on('message', (reply: Reply) => this.receive(reply));
    worker.on('error', (error) => this.fail(worker, `it crashed (${error.message})`));
    worker.on('exit', (code) => this.fail(worker, `it ended with code ${code}`));
    return worker;
  }

  private receive(reply: Reply): void {
    const call = this.calls.get(reply.id);
    if (!call) return;
    if (reply.type !== 'progress') this.calls.delete(reply.id);
    this.watch();
    if (reply.type === 'progress') call.onProgress?.(reply.progress);
    else if (reply.type === 'result') call.resolve(reply.value as never);
    else call.reject(Object.assign(new Error(reply.message), { stack: reply.stack }));
  }

  private watch(): void {
    clearTimeout(this.watchdog);
    const { worker, options } = this;
    if (!worker || this.calls.size === 0) return;
    this.watchdog = setTimeout(
      () => this.fail(worker, `it gave no answer for ${options.patienceMs / 1000} seconds`),
      options.patienceMs,
    );
  }

  private fail(worker: Worker, cause: string): void {
    if (worker !== this.worker) return;
    this.dispose(`The checker was stopped because ${cause}.`);
    this.options.onFailure(cause);
  }
}
