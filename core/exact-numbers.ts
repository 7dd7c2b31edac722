import { isSafeNumber } from 'lossless-json';

/**
 * A number that a double cannot hold, such as a 64-bit id, is kept as its digits behind this mark. That is plain
 * JSON, so it survives caches, checkpoints and approvals. Unicode reserves the character for a program's own use.
 */
export const NUMBER_MARK = '\ufdd0';

const NUMBER = String.raw`-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?`;
const WHOLE_NUMBER = new RegExp(`^${NUMBER}$`);
const MARKED = new RegExp(`^${NUMBER_MARK}${NUMBER}$`);
const MARKED_IN_JSON = new RegExp(String.raw`(?<!\\)"${NUMBER_MARK}(${NUMBER})"(?!:)`, 'g');
/** Strings are matched too, so that the digits inside them are passed over. */
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"?|-?\d[\d.eE+-]*/g;
const MAY_BE_INEXACT = /[\d.]{16}|\d[eE][+-]?\d{3}/;

export function isMarked(value: unknown): value is string {
  return typeof value === 'string' && MARKED.test(value);
}

/** The value of a number as JSON writes it, marked if a double would change it. */
export function exactNumber(digits: string): number | string {
  return isSafeNumber(digits) ? Number(digits) : NUMBER_MARK + digits;
}

/** Rewrites JSON text so that `JSON.parse` rounds nothing. */
export function markNumbers(json: string): string {
  if (!MAY_BE_INEXACT.test(json)) return json;
  return json.replace(TOKEN, (token) =>
    WHOLE_NUMBER.test(token) && !isSafeNumber(token) ? `"${NUMBER_MARK}${token}"` : token,
  );
}

/** Turns the marked numbers of JSON text back into numbers. */
export function unmarkNumbers(json: string): string {
  return json.replace(MARKED_IN_JSON, '$1');
}

/** JSON for a model, a person or another program. */
export function exactJson(value: unknown): string {
  return unmarkNumbers(JSON.stringify(value ?? null));
}

/** A copy of a JSON value, with `convert` applied to the digits of each marked number. */
export function convertMarked<T>(value: T, convert: (digits: string) => unknown): T {
  return JSON.parse(JSON.stringify(value), (_key, item) => (isMarked(item) ? convert(item.slice(1)) : item));
}
