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

const LARGEST_UINT32 = 2 ** 32 - 1;

/** WebAssembly would round or wrap any other number without a word. */
export function whole(name: string, value: number, most = LARGEST_UINT32, least = 0): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  const shown = typeof value === 'string' ? JSON.stringify(value) : value;
  throw new RangeError(`${name} must be a whole number from ${least} to ${most}, not ${shown}`);
}

/** For callers that TypeScript does not check. */
export function expectType(holds: boolean, expectation: string): void {
  if (!holds) throw new TypeError(expectation);
}

export function whole64(name: string, value: number): bigint {
  return BigInt(whole(name, value, Number.MAX_SAFE_INTEGER));
}
