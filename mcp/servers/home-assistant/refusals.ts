import type { Receipt } from '../../../core/receipt.ts';
import { hasMessage, label, t } from '../../../core/translate.ts';
import { kindOf } from '../../../home/kinds/index.ts';
import type { HomeError } from './session.ts';

const DOTTED = /\b[a-z_]+\.[a-z0-9_]+\b/g;
const MOST_CHARS = 200;

export function isAbout(error: HomeError, entityId: string): boolean {
  return error.message.match(DOTTED)?.some((id) => id === entityId) ?? false;
}

/** Home Assistant's reason as Markdown, with names for ids. It may mention a device that the person cannot see. */
export function wordRefusal(
  error: HomeError,
  { entityId, name, service }: Receipt,
  language: string,
): string {
  const known = [error.reason, error.code]
    .map((key) => `receipts:refusals.${key}`)
    .find((key) => /^[\w:.]+$/.test(key) && hasMessage(language, key));
  if (known) return t(language, known);
  const plain = (id: string): string => {
    if (id === entityId) return name;
    return id === service || kindOf(id).domains.length === 0
      ? id
      : label(language, 'receipts:refusals.unseen');
  };
  const text = error.message.replace(/^Validation error: /, '').replace(DOTTED, plain);
  if (!text.trim()) return t(language, 'receipts:refusals.blank');
  return t(language, 'receipts:refusals.other', { text: text.slice(0, MOST_CHARS) });
}
