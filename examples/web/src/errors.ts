/** A part of a fault's message, in a form that can be translated. */
export interface Clause {
  /** The `kalah_fault_code` of the C library. */
  readonly code: number;
  /** An English template, such as "move %1$s: North's pit %2$s is empty". */
  readonly msgid: string;
  /** For `%1$s` onwards. They need no translation. */
  readonly values: readonly string[];
}

/** What the library found wrong, and where. */
export interface Fault {
  /** In English, such as "move 12: North's pit 3 is empty". */
  readonly cause: string;
  /** From 1; or 0 where the fault has no one place in a text. */
  readonly line: number;
  readonly column: number;
  /** One or more. Filled in and joined with nothing between them, they give `cause`. */
  readonly clauses: readonly Clause[];
}

/** Input that the library refuses. Its `message` is the library's own, in English. */
export class KalahError extends Error {
  override readonly name = 'KalahError';

  constructor(
    message: string,
    /** The `kalah_status` of the C library. */
    readonly status: number,
    /** For a text: where its fault is, from 1; otherwise 0. */
    readonly line = 0,
    readonly column = 0,
    /** The message as templates and values, for wording it in another language. */
    readonly clauses: readonly Clause[] = [],
  ) {
    super(message);
  }

  /** The `kalah_fault_code` of the C library, which is that of the first clause. */
  get code(): number {
    return this.clauses.at(0)?.code ?? 0;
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
