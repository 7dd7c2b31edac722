/**
 * Aborts with `signal`, or with a `TimeoutError` after `ms`. It uses a plain timer, because Node 20 can
 * collect an `AbortSignal.timeout` that only `AbortSignal.any` holds, which then never fires.
 */
export function withDeadline(signal: AbortSignal, ms: number): AbortSignal {
  const late = new AbortController();
  setTimeout(() => late.abort(new DOMException('No answer in time', 'TimeoutError')), ms).unref();
  return AbortSignal.any([signal, late.signal]);
}
