// Calls into a WebAssembly module of ../bridge. reply.h describes the other end.
import { KalahError, type Fault } from './errors.js';

/** A string is passed as a pointer, and bytes as a pointer and a size. */
export type Argument = number | bigint | boolean | string | Uint8Array;

/** Gives the reply that the export `name` built, or throws its failure. */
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
type Container = Record<string, unknown> | unknown[];

const PAGES_PER_MB = 16;
const WASI_BAD_FILE = 8;
const encoder = new TextEncoder();
const decoder = new TextDecoder();

export function encode(text: string): Uint8Array {
  return encoder.encode(text);
}

function readText(memory: WebAssembly.Memory, pointer: number): string {
  const bytes = new Uint8Array(memory.buffer, pointer >>> 0);
  return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
}

class ReplyBuilder {
  private open: Container[] = [{}];
  private readonly keys = new Map<number, string>();

  constructor(private readonly memory: WebAssembly.Memory) {}

  readonly imports = {
    put_number: (key: number, value: number): void => this.put(key, value),
    put_flag: (key: number, flag: number): void => this.put(key, flag !== 0),
    put_text: (key: number, text: number): void =>
      this.put(key, text ? readText(this.memory, text) : null),
    open_object: (key: number): void => this.begin(key, {}),
    open_list: (key: number): void => this.begin(key, []),
    close_value: (): void => void Object.freeze(this.open.pop()),
  };

  take(): unknown {
    const reply = this.open[0];
    this.open = [{}];
    return reply;
  }

  private begin(key: number, container: Container): void {
    this.put(key, container);
    this.open.push(container);
  }

  private put(key: number, value: unknown): void {
    const parent = this.open[this.open.length - 1];
    if (Array.isArray(parent)) return void parent.push(value);
    const name = this.keys.get(key) ?? readText(this.memory, key);
    this.keys.set(key, name);
    parent[name] = value;
  }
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
  const builder = new ReplyBuilder(memory);
  const instance = await WebAssembly.instantiate(module, {
    env: { memory },
    wasi_snapshot_preview1: systemCalls(module, memory),
    host: {
      ...builder.imports,
      is_aborted: (): boolean => listener?.isAborted() ?? false,
      send_update: (): void => listener?.onUpdate(builder.take()),
    },
  });
  const exports = instance.exports as Exports;
  exports._initialize();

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

  function failure(status: number, fault: Fault | undefined): KalahError {
    if (fault) return new KalahError(fault.cause, status, fault.line, fault.column);
    exports.describe_status(status);
    return new KalahError((builder.take() as { message: string }).message, status);
  }

  return (name, ...args) => {
    const allocated: number[] = [];
    try {
      const status = exports[name](...args.flatMap((value) => toWasm(value, allocated)));
      const reply = builder.take() as { fault?: Fault };
      if (status !== 0) throw failure(status, reply.fault);
      return reply;
    } finally {
      for (const pointer of allocated) exports.free(pointer);
    }
  };
}
