import { serve, type Request } from '../serve.js';
import { download } from './download.js';

function isRevoked(address: unknown): boolean {
  const request = new XMLHttpRequest();
  try {
    request.open('GET', address as string, false);
    request.send();
    return false;
  } catch {
    return true;
  }
}

const handle = serve({
  loadCode: () => download(new URL('../engine.wasm', import.meta.url)),
  isRaised: isRevoked,
  send: (answer) => postMessage(answer),
});
onmessage = (event: MessageEvent<Request>) => handle(event.data);
