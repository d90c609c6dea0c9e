// What differs between browsers and Node.js. Each has an entry point that provides it.
import { encode, instantiate, type Argument, type Call } from './module.js';
import type { Rules } from './position.js';
import type { Answer, Request } from './serve.js';

/** A worker in the middle of a search reads no messages, so it polls `token` instead. */
export interface StopFlag {
  readonly token: unknown;
  raise(): void;
}

export interface EngineWorker {
  send(request: Request): void;
  /** An idle worker must not keep a process alive. */
  setBusy(busy: boolean): void;
  terminate(): void;
}

export interface Host {
  startWorker(onAnswer: (answer: Answer) => void, onFailure: (error: Error) => void): EngineWorker;
  newStopFlag(): StopFlag;
}

export interface About {
  readonly version: string;
  readonly ruleSets: readonly Rules[];
  readonly maxPits: number;
  readonly maxStones: number;
  readonly maxLevel: number;
  /** In turns. */
  readonly maxDepth: number;
  /** In stones. Two estimates that differ by less count as equal. */
  readonly scoreTolerance: number;
  /** The longest record, or other text, that the library reads. */
  readonly maxTextBytes: number;
}

export let host: Host;
export let callRules: Call;
/** The library's version, rule sets and limits. */
export let about: About;

export async function start(provided: Host, rulesCode: BufferSource): Promise<void> {
  host = provided;
  callRules = await instantiate(rulesCode, { initialMb: 1, maximumMb: 16 });
  about = callRules('describe_library') as About;
}

/** The bytes of a text. One that is too long is cut one byte past the limit, and still refused. */
export function textArgument(text: string | Uint8Array): Argument {
  const bytes = typeof text === 'string' ? encode(text) : text;
  if (!(bytes instanceof Uint8Array)) throw new TypeError('text must be a string or a Uint8Array');
  return bytes.subarray(0, about.maxTextBytes + 1);
}
