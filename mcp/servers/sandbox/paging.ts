import { exactJson, isMarked } from '../../../core/exact-numbers.ts';
import { isMapping } from '../../../core/json.ts';
import { ToolError } from '../../../core/tool-server.ts';
import { MAX_RESULT_CHARS } from '../../../core/tools.ts';

export function textOf(data: unknown): string {
  return typeof data === 'string' && !isMarked(data) ? data : exactJson(data);
}

/** The greatest number up to `most` that passes a test which all smaller numbers pass too; else 0. */
export function greatest(most: number, passes: (count: number) => boolean): number {
  let [low, high] = [0, most];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (passes(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}

export interface List {
  path: string;
  rows: unknown[];
  chars: number;
}

/** The lists near the top of a result, largest first. */
export function listsIn(value: unknown, path: string[] = []): List[] {
  if (Array.isArray(value)) return [{ path: path.join('.'), rows: value, chars: textOf(value).length }];
  if (!isMapping(value) || path.length >= 3) return [];
  return Object.entries(value)
    .flatMap(([key, item]) => listsIn(item, [...path, key]))
    .sort((a, b) => b.chars - a.chars);
}

/** Keys may hold dots themselves, as entity ids do. */
export function valueAt(value: unknown, path: string): unknown {
  if (path === '') return value;
  if (typeof value !== 'object' || value === null) return undefined;
  const entry = Object.entries(value)
    .filter(([key]) => path === key || path.startsWith(`${key}.`))
    .sort(([a], [b]) => b.length - a.length)[0];
  return entry && valueAt(entry[1], path.slice(entry[0].length + 1));
}

export interface PageRequest {
  path?: string;
  offset: number;
  limit?: number;
}

/** Rows of a list, or characters of anything else: as many as the model may be shown. */
export function pageOf(data: unknown, { path: asked, offset, limit }: PageRequest): unknown {
  const [largest] = listsIn(data);
  const path = asked ?? (largest && largest.chars * 2 > textOf(data).length ? largest.path : '');
  // A summary calls a bare list "items".
  const value = valueAt(data, path) ?? (path === 'items' && Array.isArray(data) ? data : undefined);
  if (value === undefined) throw new ToolError('bad_input', `The result has no "${path}". Leave path out.`);

  const whole = Array.isArray(value) ? value : textOf(value);
  const page = (count: number): unknown => ({
    total: whole.length,
    offset,
    next_offset: offset + count < whole.length ? offset + count : undefined,
    [Array.isArray(whole) ? 'rows' : 'text']: whole.slice(offset, offset + count),
  });
  const most = Math.min(
    (Array.isArray(whole) && limit) || MAX_RESULT_CHARS,
    Math.max(0, whole.length - offset),
  );
  const count = greatest(most, (size) => JSON.stringify(page(size)).length <= MAX_RESULT_CHARS);
  if (count > 0 || most === 0) return page(count);
  const rowPath = [value === data ? '' : path, offset].join('.').replace(/^\./, '');
  return {
    total: whole.length,
    next_offset: offset + 1,
    note: `This row is long: read it with path "${rowPath}".`,
  };
}
