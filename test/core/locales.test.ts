import { describe, expect, it } from 'vitest';
import { hasCue } from '../../agent/cues.ts';
import { languageCalled, languageOfText, languages, messageLanguages } from '../../core/language.ts';
import { listOf, messagesOf, t } from '../../core/translate.ts';
import { wordOrder } from '../../home/actions/step-text.ts';

const PLURAL = /_(zero|one|two|few|many|other)$/;
/** English has these from Home Assistant's spelling or from its own grammar, so it lists few or none. */
const OPEN_ENDED = /^receipts\.(states|modes)\.|^resolver\.called\.|^everyday\.typed\./;
/** A translation may use these or not: a measure word, a number that its wording implies, its own name. */
const OPTIONAL = ['measure', 'count', 'language'];

function entriesOf(value: unknown, path: string[] = []): [string, string][] {
  if (!value || typeof value !== 'object') return [[path.join('.'), String(value)]];
  return Object.entries(value).flatMap(([key, inner]) => entriesOf(inner, [...path, key]));
}

/** Each message's placeholders, over all its plural forms. The dash is kept: without it Markdown is escaped twice. */
function placeholdersOf(language: string): Map<string, string[]> {
  const found = new Map<string, string[]>();
  for (const [path, text] of entriesOf(messagesOf(language))) {
    const key = path.replace(PLURAL, '');
    const names = Array.from(text.matchAll(/\{\{(.*?)\}\}/g), ([, name = '']) => name.replaceAll(' ', ''));
    found.set(key, [...new Set([...(found.get(key) ?? []), ...names])].sort());
  }
  return found;
}

const english = placeholdersOf('en');

it.each(languages)('%s has every message that English has', (language) => {
  const has = placeholdersOf(language);
  expect([...english.keys()].filter((key) => !has.has(key))).toEqual([]);
});

/** The dashboard is in English and Chinese. These two messages of its own go to a chat. */
const isForChat = (key: string) => !key.startsWith('dashboard.') || /\.plan_(cancelled|ended)$/.test(key);

it.each(['de', 'fr', 'es'])('%s has every message that a chat can show', (language) => {
  const has = placeholdersOf(language);
  expect([...english.keys()].filter((key) => isForChat(key) && !has.has(key))).toEqual([]);
});

it("writes a fraction with the language's decimal sign", () => {
  const step = { entityId: 'climate.a', service: 'climate.set_temperature', data: { temperature: 22.5 } };
  expect(wordOrder('de', step, 'A', '°C')).toContain('22,5°C');
  expect(wordOrder('en', step, 'A', '°C')).toContain('22.5°C');
  expect(t('fr', 'receipts:cannot.range', { what: 'A', min: 7.5, max: 3000 })).toMatch(/7,5.*3000/);
});

describe.each(messageLanguages.filter((code) => !languages.includes(code)))(
  'the messages in %s',
  (language) => {
    const translated = placeholdersOf(language);

    it('have no key that English lacks', () => {
      expect([...translated.keys()].filter((key) => !english.has(key) && !OPEN_ENDED.test(key))).toEqual([]);
    });

    it('have the placeholders of the English', () => {
      const needed = (names: string[] = []) => names.filter((name) => !OPTIONAL.includes(name));
      for (const [key, names] of translated) expect(needed(names), key).toEqual(needed(english.get(key)));
    });

    it('have a form for each everyday number', () => {
      const paths = entriesOf(messagesOf(language)).map(([path]) => path);
      const forms = [0, 1, 2, 5, 21].map((count) => new Intl.PluralRules(language).select(count));
      const wanted = paths
        .filter((path) => path.endsWith('_other') && paths.includes(path.replace(PLURAL, '_one')))
        .concat(paths.filter((path) => path.endsWith('_one')))
        .flatMap((path) => forms.map((form) => path.replace(PLURAL, `_${form}`)));
      expect(wanted.filter((path) => !paths.includes(path))).toEqual([]);
    });
  },
);

it('falls back to English whole, with its plurals and its lists', () => {
  expect(t('pl', 'receipts:offline', { what: listOf('pl', ['A', 'B']), count: 2 })).toBe(
    'A and B are offline.',
  );
  expect(t('de-CH', 'questions:deny')).toBe('Ablehnen');
});

it.each([
  ['de', 'Licht aus', 'de'],
  ['de', 'Schalte Living Room Lamp aus', 'de'],
  ['de', 'Schalte The Frame aus', 'de'],
  ['de', 'thanks', 'de'],
  ['de', 'turn on the kitchen light', 'en'],
  ['de', 'what is the temperature in the Wohnzimmer?', 'en'],
  ['nl', 'is de deur open', 'nl'],
  ['ru', 'включи Kitchen Light', 'ru'],
  ['ja', '寝室の電気を消して', 'ja'],
  ['zh', 'yes', 'zh'],
  ['zh', 'Living Room Lamp', 'zh'],
  ['zh', 'lights off', 'en'],
  ['zh', 'lock up', 'en'],
  ['zh', 'volume down', 'en'],
  ['zh', 'undo', 'en'],
  ['zh', 'open the door', 'en'],
  ['en', '开灯', 'zh'],
  ['fr', '80', 'fr'],
])('answers someone who uses %s and writes "%s" in %s', (usual, text, language) => {
  expect(languageOfText(text, usual)).toBe(language);
});

it.each([
  ['de', 'de'],
  ['de-AT', 'de'],
  ['pt_br', 'pt-BR'],
  ['deutsch', 'de'],
  ['Polish', 'pl'],
  ['עברית', 'he'],
  ['xx', undefined],
  ['constructor', undefined],
])('takes "%s" for the language %s', (text, code) => expect(languageCalled(text)).toBe(code));

it("takes a button's label, typed, for the answer", () => {
  expect(['Ja!', 'oui', 'si', 'nein', 'ja aber später'].filter((text) => hasCue('yes', text))).toEqual([
    'Ja!',
    'oui',
    'si',
  ]);
  for (const text of ['Ja, bitte', 'Vale.', 'd’accord']) expect(hasCue('yes', text), text).toBe(true);
  for (const text of ['Nein.', 'non, merci', 'cancela']) expect(hasCue('no', text), text).toBe(true);
});
