// Calls into a WebAssembly module of ../bridge. reply.h describes the other end.
import { KalahError, type Fault } from './errors.js';

/** A string is passed as a pointer, and bytes as a pointer and a size. */
export type Argument = number | bigint | boolean | string | Uint8Array;

/** Calls the export `name`. Returns its reply, or throws a KalahError. */
export type Call = (name: string, ...args: Argument[]) => unknown;

export interface Listener {
  isAborted(): boolean;
  onUpdate(update: unknown): void;
}

export interface MemorySize {
  /** What the module's data and stack take. */
  readonly initialMb: number;
  readonly maximumMb: number;
}

type Exports = Record<string, (...args: (number | bigint)[]) => number>;

const PAGES_PER_MB = 16;
const WASI_BAD_FILE = 8;
const encoder = new TextEncoder();

export function encode(text: string): Uint8Array {
  return encoder.encode(text);
}

/** A loop, since a game's tree may nest too deeply for recursion. */
function deepFreeze(value: unknown): unknown {
  const pending = [value];
  for (const item of pending)
    if (typeof item === 'object' && item !== null)
      for (const child of Object.values(Object.freeze(item))) pending.push(child);
  return value;
}

/** The C library gets a clock, and no files. */
function systemCalls(
  module: WebAssembly.Module,
  memory: WebAssembly.Memory,
): WebAssembly.ModuleImports {
  const refusals = WebAssembly.Module.imports(module).map(
    ({ name }) => [name, (): number => WASI_BAD_FILE] as const,
  );
  return {
    ...Object.fromEntries(refusals),
    clock_time_get(_clock: number, _precision: bigint, result: number): number {
      const ns = BigInt(Math.round(performance.now() * 1e6));
      new DataView(memory.buffer).setBigUint64(result >>> 0, ns, true);
      return 0;
    },
  };
}

export async function instantiate(
  code: BufferSource,
  size: MemorySize,
  listener?: Listener,
): Promise<Call> {
  const module = await WebAssembly.compile(code);
  const memory = new WebAssembly.Memory({
    initial: size.initialMb * PAGES_PER_MB,
    maximum: size.maximumMb * PAGES_PER_MB,
  });
  const decoder = new TextDecoder();
  let replyText = '';
  const instance = await WebAssembly.instantiate(module, {
    env: { memory },
    wasi_snapshot_preview1: systemCalls(module, memory),
    host: {
      receive_reply(pointer: number, size: number): void {
        const bytes = new Uint8Array(memory.buffer, pointer >>> 0, size);
        replyText += decoder.decode(bytes, { stream: true });
      },
      is_aborted: (): boolean => listener?.isAborted() ?? false,
      send_update: (): void => listener?.onUpdate(takeReply()),
    },
  });
  const exports = instance.exports as Exports;
  exports._initialize();
  exports.begin_reply();

  /** Ends the reply so far, and begins the next. */
  function takeReply(): unknown {
    exports.end_reply();
    const text = replyText;
    replyText = '';
    exports.begin_reply();
    return deepFreeze(JSON.parse(text));
  }

  function copyIn(bytes: Uint8Array, allocated: number[]): number {
    const pointer = exports.malloc(bytes.length + 1) >>> 0;
    if (!pointer) throw new RangeError(`no room for ${bytes.length} bytes of input`);
    allocated.push(pointer);
    const copy = new Uint8Array(memory.buffer, pointer, bytes.length + 1);
    copy.set(bytes);
    copy[bytes.length] = 0;
    return pointer;
  }

  function toWasm(value: Argument, allocated: number[]): (number | bigint)[] {
    if (value instanceof Uint8Array) return [copyIn(value, allocated), value.length];
    if (typeof value !== 'string') return [typeof value === 'bigint' ? value : Number(value)];
    if (value.includes('\0')) throw new RangeError('a name or value cannot hold a zero byte');
    return [copyIn(encode(value), allocated)];
  }

  function faultOf(status: number): Fault {
    exports.describe_status(status);
    return takeReply() as Fault;
  }

  return (name, ...args) => {
    const allocated: number[] = [];
    try {
      const status = exports[name](...args.flatMap((value) => toWasm(value, allocated)));
      const reply = takeReply() as { fault?: Fault };
      if (status === 0) return reply;
      const { cause, line, column, clauses } = reply.fault ?? faultOf(status);
      throw new KalahError(cause, status, line, column, clauses);
    } finally {
      for (const pointer of allocated) exports.free(pointer);
    }
  };
}
