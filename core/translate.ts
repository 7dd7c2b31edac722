import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { createInstance, type ResourceLanguage } from 'i18next';
import { z } from 'zod';
import { DEFAULT_LANGUAGE, messageLanguageOf, messageLanguages, readLanguageFile } from './language.ts';
import { escapeMarkdown } from './markdown.ts';
import { packageFile } from './package-file.ts';
import { EDGE, spaced, withEdges } from './spacing.ts';

type Values = Record<string, string | number>;

export function messagesOf(language: string): ResourceLanguage {
  const files = readdirSync(packageFile('locales', language, 'messages'));
  const schema = z.record(z.string(), z.unknown());
  return Object.fromEntries(
    files.map((file) => [basename(file, '.yaml'), readLanguageFile(language, `messages/${file}`, schema)]),
  );
}

const i18n = createInstance({
  resources: Object.fromEntries(
    messageLanguages.map((language) => [language, withEdges(messagesOf(language))]),
  ),
  fallbackLng: DEFAULT_LANGUAGE,
  initAsync: false,
  // Unless these are given, every key is examined for whether it is a sentence.
  nsSeparator: ':',
  keySeparator: '.',
  interpolation: { escape: escapeMarkdown },
});
void i18n.init();

/**
 * Words `file:key` from `locales/<language>/messages/<file>.yaml`, as Markdown.
 * `{{name}}` is escaped; `{{- name}}` takes Markdown as it is; `count` picks `key_one` or `key_other`.
 */
export function t(language: string, key: string, values: Values = {}): string {
  return spaced(i18n.t(key, optionsOf(language, values)));
}

function optionsOf(lng: string, values: Values): { lng: string; count?: number; replace: Values } {
  const shown = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === 'number' ? figure(lng, value) : value,
  ]);
  return { lng, count: values.count as number | undefined, replace: Object.fromEntries(shown) };
}

/** A value as text. A fraction gets the language's own decimal sign. */
export function figure(language: string, value: unknown): string {
  if (typeof value !== 'number' || Number.isInteger(value)) return String(value);
  return value.toLocaleString(language, { maximumFractionDigits: 20, useGrouping: false });
}

/** As `t`, with nothing escaped: for button labels and other plain text. */
export function label(language: string, key: string, values: Values = {}): string {
  return spaced(i18n.t(key, { ...optionsOf(language, values), interpolation: { escapeValue: false } }));
}

export function hasMessage(language: string, key: string): boolean {
  return i18n.exists(key, { lng: language });
}

/** What people type for something, in a language that has no grammar and lists it among its messages instead. */
export function typedFor(language: string, what: string): string[] {
  const key = `everyday:typed.${what}`;
  return hasMessage(language, key) ? label(language, key).split(',') : [];
}

/** "a, b and c" */
export function listOf(
  language: string,
  items: string[],
  type: 'conjunction' | 'disjunction' = 'conjunction',
): string {
  const written = messageLanguageOf(language);
  const parts = new Intl.ListFormat(written === 'en' ? 'en-GB' : written, { type }).formatToParts(items);
  return spaced(parts.map(({ value }) => value).join(EDGE));
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
