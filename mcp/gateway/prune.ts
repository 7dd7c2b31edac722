import { exactJson, isMarked } from '../../core/exact-numbers.ts';
import { isMapping } from '../../core/json.ts';
import { MAX_RESULT_CHARS } from '../../core/tools.ts';
import { greatest, listsIn, textOf } from '../servers/sandbox/paging.ts';

const NOTE =
  'Too long: this is only a sample. Page through it with read_result, or compute over it with python_sandbox.';

/** Room for the fields that stand beside a list, such as its total and its unit. */
const FIELDS = 12;
const DEEPEST = 6;

export function truncate(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

function sampleOf(value: unknown, items: number, chars: number, depth = 0): unknown {
  if (typeof value === 'string' && !isMarked(value)) return truncate(value, chars);
  if (typeof value !== 'object' || value === null) return value;
  if (depth >= DEEPEST) return '…';
  const inner = (item: unknown): unknown => sampleOf(item, items, chars, depth + 1);
  if (Array.isArray(value)) {
    // A row of a table is a list too, and means nothing without its last columns.
    const isRow =
      depth > 0 && value.length <= FIELDS && value.every((item) => typeof item !== 'object' || !item);
    return (isRow ? value : value.slice(0, items)).map(inner);
  }
  const fields = Object.entries(value).slice(0, Math.max(items, FIELDS));
  return Object.fromEntries(fields.map(([key, item]) => [truncate(key, 80), inner(item)]));
}

/** Valid JSON of at most `MAX_RESULT_CHARS`: the handle, the true counts and as large a sample as fits. */
export function summaryOf(data: unknown, handle: string, ignored?: string): string {
  const lists = listsIn(data).slice(0, 4);
  const counts = {
    ...Object.fromEntries(lists.map(({ path, rows }) => [truncate(path, 60) || 'items', rows.length])),
    ...(isMapping(data) && Object.keys(data).length > FIELDS && { keys: Object.keys(data).length }),
    chars: textOf(data).length,
  };
  const summary = (items: number, chars: number): string =>
    exactJson({
      ignored,
      handle,
      note: NOTE,
      counts,
      sample: items ? sampleOf(data, items, chars) : undefined,
    });
  const fits = (items: number, chars: number): boolean => summary(items, chars).length <= MAX_RESULT_CHARS;

  // Rows come first, with their texts kept short; whatever room is left lengthens the texts.
  const shortest = fits(1, 200) ? 200 : 20;
  const items = greatest(300, (count) => fits(count, shortest));
  return summary(
    items,
    greatest(MAX_RESULT_CHARS, (chars) => chars <= shortest || fits(items, chars)),
  );
}
