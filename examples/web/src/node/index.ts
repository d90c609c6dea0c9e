import { readFile } from 'node:fs/promises';
import { Worker } from 'node:worker_threads';
import { start, type EngineWorker, type StopFlag } from '../host.js';
import type { Answer } from '../serve.js';

export * from '../index.js';

function startWorker(
  onAnswer: (answer: Answer) => void,
  onFailure: (error: Error) => void,
): EngineWorker {
  // A worker refuses some of the options that it would inherit, such as --input-type.
  const worker = new Worker(new URL('./worker.js', import.meta.url), { execArgv: [] });
  worker.on('message', onAnswer).on('error', onFailure);
  return {
    send: (request) => worker.postMessage(request),
    setBusy: (busy) => (busy ? worker.ref() : worker.unref()),
    terminate: () => void worker.terminate(),
  };
}

function newStopFlag(): StopFlag {
  const token = new Int32Array(new SharedArrayBuffer(4));
  return { token, raise: () => Atomics.store(token, 0, 1) };
}

await start(
  { startWorker, newStopFlag },
  await readFile(new URL('../rules.wasm', import.meta.url)),
);
