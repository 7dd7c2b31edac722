import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { detectLanguage } from '../../core/language.ts';
import { escapeMarkdown, plainText } from '../../core/markdown.ts';
import { packageFile } from '../../core/package-file.ts';
import { Secrets } from '../../core/secrets.ts';
import { decodeText } from '../../core/text-file.ts';
import { hasMessage, messagesOf, t } from '../../core/translate.ts';

describe('escaping', () => {
  it('leaves outside text as it reads', () => {
    const markup = fc.string({
      unit: fc.constantFrom(...'*_`[]()<>~|\\#-+.!&;1ab温 ', 'http://a.test', 'www.a.test'),
      maxLength: 16,
    });
    const property = fc.property(markup, (text) => {
      expect(plainText(escapeMarkdown(text.trim()))).toBe(text.trim());
    });
    fc.assert(property, { seed: 7, numRuns: 2000 });
  });

  it('applies to values in messages', () => {
    expect(plainText(t('en', 'questions:approved_by', { name: '[x](http://a.test) *b* $t(x) {{y}}' }))).toBe(
      '[x](http://a.test) *b* $t(x) {{y}} said yes.',
    );
  });
});

describe('languages', () => {
  it.each([
    ['turn off the light', 'en'],
    ['查一下家里的温度', 'zh'],
    ['打开 Living Room Lamp', 'zh'],
    ['please turn on the 小太阳 for me now', 'en'],
    ['80', undefined],
    ['OK', undefined],
  ])('reads %s as %s', (text, language) => expect(detectLanguage(text)).toBe(language));

  it('has every message that the source names', () => {
    const files = Object.keys(messagesOf('en')).join('|');
    const used = ['core', 'dispatcher', 'agent', 'mcp', 'worker', 'cli']
      .flatMap((folder) =>
        readdirSync(packageFile(folder), { recursive: true }).map((file) => `${folder}/${file}`),
      )
      .filter((file) => file.endsWith('.ts'))
      .flatMap((file) => [
        ...readFileSync(packageFile(file), 'utf8').matchAll(
          new RegExp(`\\b(?:t|label|say|tell)\\((?:[\\w.]+, )?'((?:${files}):[\\w.]+)'`, 'g'),
        ),
      ])
      .map(([, key]) => key);
    expect(used.length).toBeGreaterThan(20);
    expect(used.filter((key) => !hasMessage('en', key) && !hasMessage('en', `${key}_other`))).toEqual([]);
  });
});

describe('text files', () => {
  it.each([
    ['GBK', Buffer.from('bfcdccfcb5c6', 'hex'), '客厅灯'],
    ['Windows-1252', Buffer.from('4bfc636865209380943a', 'hex'), 'Küche “€”:'],
    ['UTF-16 without a mark', Buffer.from('a: 灯\r\n', 'utf16le'), 'a: 灯\n'],
    ['Windows-1252 that is also valid GBK', Buffer.from('Größe: 60 cm', 'latin1'), 'Größe: 60 cm'],
    ['Shift-JIS', Buffer.from('8354834383593a20363020636d', 'hex'), 'サイズ: 60 cm'],
    ['Windows-1251', Buffer.from('d0e0e7ece5f03a20363020f1ec', 'hex'), 'Размер: 60 см'],
    ['Big5', Buffer.from('a843a4bbadd3a4eba7f3b4aba440a6b8c26fbaf4a143', 'hex'), '每六個月更換一次濾網。'],
    ['big-endian UTF-16', Buffer.from('\uFEFF灯', 'utf16le').swap16(), '灯'],
  ])('decodes %s', (_name, bytes, text) => expect(decodeText(bytes)).toBe(text));

  it.each([
    ['UTF-8', Buffer.from('每六个月更换一次滤网。灯').subarray(0, -1)],
    ['UTF-8', Buffer.concat([Buffer.from('Größe für '), Buffer.from('Türen', 'latin1')])],
    ['Big5', Buffer.from('a7f3b4abc26fbaf4', 'hex')],
  ])('names %s and the fix when a character is in doubt', (encoding, bytes) => {
    expect(() => decodeText(bytes)).toThrow(new RegExp(`like ${encoding}.*Save it as UTF-8`));
  });
});

describe('secrets', () => {
  it('hides known values and known shapes, and keeps JSON valid', () => {
    const secrets = new Secrets();
    secrets.add('sk-"quoted"-key', 'demo');
    const line = JSON.stringify({
      key: 'sk-"quoted"-key',
      url: 'postgres://hearth:hunter22@db/hearth',
      picture: '/api/camera_proxy/camera.door?token=abc123',
      word: 'demo',
    });
    expect(JSON.parse(secrets.redact(line))).toEqual({
      key: '[redacted]',
      url: 'postgres://hearth:[redacted]@db/hearth',
      picture: '/api/camera_proxy/camera.door?token=[redacted]',
      word: 'demo',
    });
  });
});
