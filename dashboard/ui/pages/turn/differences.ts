import { isRecord, pretty, unwrapped } from '../../lib/json.ts';

export interface Difference {
  path: string;
  /** As JSON, so that "80" differs from 80. Absent where that side has no such field. */
  before?: string;
  after?: string;
}

function leaves(value: unknown, path = ''): [path: string, json: string][] {
  if (value === undefined) return [];
  if (!isRecord(value)) return [[path, JSON.stringify(value)]];
  const entries = Object.entries(value);
  if (entries.length === 0) return path ? [[path, pretty(value)]] : [];
  return entries.flatMap(([key, inner]) => leaves(inner, path ? `${path}.${key}` : key));
}

/** Every argument of a call, as it was asked for and as it was sent. */
export function compareArguments(raw: unknown, sanitised: unknown): Difference[] {
  const before = new Map(leaves(unwrapped(raw)));
  const after = new Map(leaves(sanitised));
  const paths = new Set([...before.keys(), ...after.keys()]);
  return [...paths].map((path) => ({ path, before: before.get(path), after: after.get(path) }));
}

export function isChanged({ before, after }: Difference): boolean {
  return before !== after;
}

/** Filling in a default and putting one value into a list are routine, and no cause of anything. */
export function isNotable({ before, after }: Difference): boolean {
  return before !== undefined && before !== after && `[${before}]` !== after;
}
