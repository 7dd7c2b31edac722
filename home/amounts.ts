/** Reads 21, "21" and "40%". */
export function numberOf(value: unknown): number | undefined {
  if (typeof value === 'number') return Number.isFinite(value) ? value : undefined;
  const digits = typeof value === 'string' && /^\s*([+-]?\d*\.?\d+)\s*[%°]?\s*$/.exec(value)?.[1];
  return digits ? Number(digits) : undefined;
}

export function brightnessPercent(brightness: number): number {
  return brightness > 0 ? Math.max(1, Math.round(brightness / 2.55)) : 0;
}

/** A limit that is no number does not bind. */
export function clamp(value: number, min: unknown, max: unknown): number {
  const within = Math.min(numberOf(max) ?? Infinity, Math.max(numberOf(min) ?? -Infinity, value));
  return Math.round(within * 100) / 100;
}

/** Moves at least one notch, or a small change would round back to where it began. */
export function notched(from: number, by: number, notch: number): number {
  const notches = Math.sign(by) * Math.max(1, Math.round(Math.abs(by) / notch));
  return (Math.round(from / notch) + notches) * notch;
}

/** Devices round to their own steps, so each number has some slack. Undefined if nothing is reported. */
export function near(actual: unknown, wanted: unknown, slack: number): boolean | undefined {
  return actual === undefined
    ? undefined
    : Math.abs((numberOf(actual) ?? Number.NaN) - Number(wanted)) <= slack;
}
