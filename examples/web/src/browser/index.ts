import { start, type EngineWorker, type StopFlag } from '../host.js';
import type { Answer } from '../serve.js';
import { download } from './download.js';

export * from '../index.js';

function startWorker(
  onAnswer: (answer: Answer) => void,
  onFailure: (error: Error) => void,
): EngineWorker {
  const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
  worker.onmessage = (event: MessageEvent<Answer>) => onAnswer(event.data);
  worker.onerror = () => onFailure(new Error("the engine's worker could not be started"));
  return {
    send: (request) => worker.postMessage(request),
    setBusy: () => undefined,
    terminate: () => worker.terminate(),
  };
}

// Shared memory needs special headers from the server, and ending the worker would lose its tables.
// A blob's address needs neither: the worker can fetch it until it is revoked.
function newStopFlag(): StopFlag {
  const token = URL.createObjectURL(new Blob());
  return { token, raise: () => URL.revokeObjectURL(token) };
}

await start(
  { startWorker, newStopFlag },
  await download(new URL('../rules.wasm', import.meta.url)),
);
