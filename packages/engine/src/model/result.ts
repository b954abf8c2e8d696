/** Why a request cannot be met, and what to ask for instead. `code` is stable; the words may improve. */
export interface Refusal {
  readonly code: string;
  readonly message: string;
  readonly help: string;
}

/** A value, or the reason that there is none. The engine returns bad input this way instead of throwing. */
export type Result<T> = { readonly ok: true; readonly value: T } | { readonly ok: false; readonly error: Refusal };

/** An answer that is not a `Result`. For a bad argument it is empty, and `error` says why. */
export type OrEmpty<T> = T & { readonly error?: Refusal };

/** Wraps a value as a successful result. */
export function ok<T>(value: T): Result<T> {
  return { ok: true, value };
}

/** Makes a failed result. */
export function refuse(code: string, message: string, help: string): Result<never> {
  return { ok: false, error: { code, message, help } };
}
