import { jsonrepair } from 'jsonrepair';
import { endOfJson } from '../../agent/model/end-of-json.ts';
import { isMapping, type Mapping } from '../../core/json.ts';

/** The object in a model's answer, however it is wrapped, quoted or cut short, with keys in lower case. */
export function objectIn(answer: string): Mapping | undefined {
  const start = answer.indexOf('{');
  if (start < 0) return undefined;
  try {
    const value: unknown = JSON.parse(jsonrepair(answer.slice(start, endOfJson(answer, start))));
    if (!isMapping(value)) return undefined;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key.toLowerCase(), item]));
  } catch {
    return undefined;
  }
}

/** The first `limit` different strings in a list, a lone string, or a list of objects such as `{query}`. */
export function stringsIn(value: unknown, limit: number): string[] {
  const strings = [value]
    .flat()
    .map((item) =>
      isMapping(item) ? (item.query ?? Object.values(item).find((field) => typeof field === 'string')) : item,
    )
    .flatMap((item) => (typeof item === 'string' ? item.trim().slice(0, 200) : []))
    .filter((item) => /[\p{L}\p{N}]/u.test(item) && !/^(none|null|n\/a)$/i.test(item));
  return [...new Set(strings)].slice(0, limit);
}
