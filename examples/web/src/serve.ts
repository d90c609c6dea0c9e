// The worker's end: it runs the exports of engine.wasm that it is asked for.
import { KalahError } from './errors.js';
import { instantiate, type Argument, type Call } from './module.js';

export interface Request {
  readonly name: string;
  readonly args: Argument[];
  readonly memoryMb: number;
  readonly stopToken: unknown;
}

export type Answer =
  | { readonly kind: 'update' | 'reply'; readonly value: unknown }
  | { readonly kind: 'stopped' }
  | ({ readonly kind: 'refusal' } & Pick<KalahError, 'message' | 'status' | 'clauses'>)
  | { readonly kind: 'crash'; readonly message: string };

export interface WorkerHost {
  loadCode(): Promise<BufferSource>;
  isRaised(stopToken: unknown): boolean;
  send(answer: Answer): void;
}

/** The memory that the module's networks and stack take. */
const INITIAL_MB = 2;

/** A poll for an abort can take a millisecond, so polls are spaced out. */
const POLL_EVERY_MS = 50;

export function serve(host: WorkerHost): (request: Request) => Promise<void> {
  let call: Call | undefined;
  let stopToken: unknown;
  let polledAt = 0;
  let stopped = false;

  function isAborted(): boolean {
    if (stopped || performance.now() < polledAt + POLL_EVERY_MS) return stopped;
    polledAt = performance.now();
    return (stopped = host.isRaised(stopToken));
  }

  async function createEngine(memoryMb: number): Promise<Call> {
    const made = await instantiate(
      await host.loadCode(),
      { initialMb: INITIAL_MB, maximumMb: memoryMb },
      { isAborted, onUpdate: (value) => host.send({ kind: 'update', value }) },
    );
    made('engine_create', memoryMb - INITIAL_MB);
    return made;
  }

  return async (request) => {
    try {
      call ??= await createEngine(request.memoryMb);
      [stopToken, stopped, polledAt] = [request.stopToken, false, 0];
      const value = call(request.name, ...request.args);
      host.send(stopped ? { kind: 'stopped' } : { kind: 'reply', value });
    } catch (error) {
      if (error instanceof KalahError)
        host.send({
          kind: 'refusal',
          message: error.message,
          status: error.status,
          clauses: error.clauses,
        });
      else host.send({ kind: 'crash', message: String(error) });
    }
  };
}
