import { isMapping } from '../core/json.ts';
import { patternFor } from './vocabulary.ts';

/** Stands where a code or password was. */
export const HIDDEN = '••••';

/** A state as it may be kept or told. Home Assistant reports and records a password-mode text in the clear. */
export function withoutPassword(state: string, attributes: Record<string, unknown> = {}): string {
  return attributes.mode === 'password' && state !== 'unavailable' ? HIDDEN : state;
}

const ORDER = new RegExp(patternFor('codes', 'orders'), 'iu');
const CODE = new RegExp(
  `(${patternFor('codes', 'before')})([\\s\\p{P}=]{0,3})\\p{Nd}(?:[ -]?\\p{Nd}){3,11}`,
  'giu',
);

/** "Disarm the alarm, code 1234" without its code. Any other number stays. */
export function withoutCode(text: string): string {
  return ORDER.test(text) ? text.replace(CODE, `$1$2${HIDDEN}`) : text;
}

/** A call's arguments or a script's definition, without the digits of any `code` in it. */
export function withoutCodes(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutCodes);
  if (!isMapping(value)) return value;
  const entries = Object.entries(value).map(([key, held]) => {
    const isCode = (key === 'code' || key === 'pin') && /^\d{3,12}$/.test(String(held));
    return [key, isCode ? HIDDEN : withoutCodes(held)];
  });
  return Object.fromEntries(entries);
}
