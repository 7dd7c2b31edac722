import { isMapping } from '../../core/json.ts';
import { ToolError } from '../../core/tool-server.ts';
import { numberOf } from '../../home/amounts.ts';
import { rounded } from '../../mcp/servers/home-assistant/rows.ts';
import { listsIn, valueAt } from '../../mcp/servers/sandbox/paging.ts';
import type { Plotted } from './picture.ts';

export const MOST_ROWS = 1000;
const MOST_SERIES = 6;
/** Up to this many, every name is written out. Dates and numbers can be skipped at any count. */
const MOST_NAMED = 24;

export interface TableRequest {
  kind: 'bar' | 'line';
  unit?: string;
  path?: string;
  columns?: string[];
}

/** Plots rows of a label and its numbers, given as lists, as objects, or as one mapping. */
export function plotTable(data: unknown, { kind, unit, path, columns }: TableRequest): Plotted {
  const rows = rowsIn(data, path);
  if (rows.length > MOST_ROWS)
    throw new ToolError('bad_input', `Give at most ${MOST_ROWS} rows. Sum them first.`);
  const [first] = rows;
  const keys = isMapping(first) ? (columns ?? Object.keys(first)) : undefined;
  const table = rows.map((row, at): unknown[] => {
    if (Array.isArray(row)) return row;
    return isMapping(row) ? (keys ?? []).map((key) => row[key]) : [at + 1, row];
  });
  const names = keys ?? columns ?? [];
  const series = Array.from({ length: Math.min(table[0]?.length ?? 0, 50) }, (_, at) => ({
    name: names[at] ?? String(at),
    values: table.map((row) => numberOf(row[at]) ?? null),
  }))
    .slice(1)
    .filter(({ values }) => values.some((value) => value !== null));
  if (series.length === 0)
    throw new ToolError('bad_input', 'No numbers to draw. Each row is a label, then numbers.');
  if (series.length > MOST_SERIES)
    throw new ToolError('bad_input', `Give at most ${MOST_SERIES} columns of numbers.`);

  const labels = table.map(([name]) => String(name ?? '').slice(0, 60));
  const figures = series.map(({ name, values }) => {
    const numbers = values.filter((value) => value !== null);
    const extreme = (value: number): unknown[] => [labels[values.indexOf(value)], rounded(value)];
    return {
      name,
      count: numbers.length,
      lowest: extreme(Math.min(...numbers)),
      highest: extreme(Math.max(...numbers)),
    };
  });
  const named = kind === 'bar' && labels.length <= MOST_NAMED && !labels.every((name) => /\d/.test(name));
  return { panels: [{ kind, unit, labels, series, named }], figures };
}

function rowsIn(data: unknown, path = ''): unknown[] {
  const value = valueAt(data, path);
  if (value === undefined) throw new ToolError('bad_input', `The result has no "${path}".`);
  return listsIn(value)[0]?.rows ?? (isMapping(value) ? Object.entries(value) : []);
}
