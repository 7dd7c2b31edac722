import i18next from 'i18next';
import { spaced, withEdges } from '../../../core/spacing.ts';
import type english from '../languages/en.json';

type Singular<Key> = Key extends `${infer Base}_${'one' | 'other'}` ? Base : Key;
export type TextKey = Singular<keyof typeof english>;

const STORED_AS = 'hearth.language';
const files = import.meta.glob<Record<string, string>>('../languages/*.json', {
  eager: true,
  import: 'default',
});
const resources = Object.fromEntries(
  Object.entries(files).map(([path, translation]) => [
    path.replace(/^.*\/|\.json$/g, ''),
    { translation: withEdges(translation) },
  ]),
);

export const languages = Object.entries(resources).map(([code, { translation }]) => ({
  code,
  name: translation.language ?? code,
}));

const preferred = [localStorage.getItem(STORED_AS) ?? '', ...navigator.languages]
  .map((tag) => tag.split('-')[0] ?? '')
  .find((code) => code in resources);

void i18next.init({
  resources,
  lng: preferred ?? 'en',
  fallbackLng: 'en',
  keySeparator: false,
  nsSeparator: false,
  initAsync: false,
  // React escapes what it shows.
  interpolation: { escapeValue: false },
});
document.documentElement.lang = language();

export function language(): string {
  return i18next.language;
}

/** Reloads, because the server words some of what is on the page. */
export function chooseLanguage(code: string): void {
  localStorage.setItem(STORED_AS, code);
  location.reload();
}

export function t(key: TextKey, values: Record<string, string | number> = {}): string {
  return spaced(i18next.t(key, values));
}

/** The word for a value from an open set, such as a route. One that has no word stands for itself. */
export function wordFor(group: string, value: string): string {
  const key = `${group}.${value}`;
  return i18next.exists(key) ? i18next.t(key) : value;
}
