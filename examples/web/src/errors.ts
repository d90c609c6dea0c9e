/** Where in a text the library found something wrong. */
export interface Fault {
  /** In English, such as "move 12: North's pit 3 is empty". */
  readonly cause: string;
  /** From 1; or 0 where the fault has no one place. */
  readonly line: number;
  readonly column: number;
}

/** Input that the library refuses, with the library's own message. */
export class KalahError extends Error {
  override readonly name = 'KalahError';

  constructor(
    message: string,
    /** The `kalah_status` of the C library. */
    readonly status: number,
    /** For a text: where its fault is, from 1; otherwise 0. */
    readonly line = 0,
    readonly column = 0,
  ) {
    super(message);
  }
}

const MAX_UINT32 = 2 ** 32 - 1;

/** Returns `value` if it is an integer in range. WebAssembly would silently round or wrap it. */
export function checkedInteger(name: string, value: number, max = MAX_UINT32, min = 0): number {
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  const shown = typeof value === 'string' ? JSON.stringify(value) : value;
  throw new RangeError(`${name} must be a whole number from ${min} to ${max}, not ${shown}`);
}

/** For callers that TypeScript does not check. */
export function expectType(holds: boolean, expectation: string): void {
  if (!holds) throw new TypeError(expectation);
}

export function checkedBigInt(name: string, value: number): bigint {
  return BigInt(checkedInteger(name, value, Number.MAX_SAFE_INTEGER));
}
