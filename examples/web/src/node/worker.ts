import { readFile } from 'node:fs/promises';
import { parentPort } from 'node:worker_threads';
import { serve, type Request } from '../serve.js';

const handle = serve({
  loadCode: () => readFile(new URL('../engine.wasm', import.meta.url)),
  isRaised: (token) => Atomics.load(token as Int32Array, 0) !== 0,
  send: (answer) => parentPort?.postMessage(answer),
});
parentPort?.on('message', (request: Request) => void handle(request));
