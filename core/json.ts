import { markNumbers } from './exact-numbers.ts';

export type Mapping = Record<string, unknown>;

export function isMapping(value: unknown): value is Mapping {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Nothing, blank text, or a list or object of only such values. */
export function isEmpty(value: unknown): boolean {
  if (typeof value === 'string') return value.trim() === '';
  return value === undefined || (typeof value === 'object' && Object.values(value ?? {}).every(isEmpty));
}

/** Undefined if the text is not JSON. No number is rounded: write the value out with `exactJson`. */
export function parsedJson(text: string): unknown {
  try {
    return JSON.parse(markNumbers(text));
  } catch {
    return undefined;
  }
}
