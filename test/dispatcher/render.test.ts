import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { escapeMarkdown } from '../../core/markdown.ts';
import { type Formatted, unformatted } from '../../dispatcher/render/formatted.ts';
import { render } from '../../dispatcher/render/markdown.ts';
import { split } from '../../dispatcher/render/split.ts';
import { readContent } from '../support/telegram/content.ts';

const marks = ({ text, entities }: Formatted) =>
  entities.map(({ type, offset, length }) => `${type}:${text.slice(offset, offset + length)}`);
const visible = (text: string) => text.replace(/\s/g, '');
const seeded = { seed: 20261225, numRuns: 200 };

describe('Markdown', () => {
  it.each([
    '20~25°C by day, 30~35°C at noon',
    '2*3*4 = 24 and 2**8 = 256, 2**9 = 512',
    '3米*4米*2米',
    '#',
    'light.hall_lamp and sensor.co2_level',
    '<b>not bold</b> & <script>alert(1)</script>',
    'a < b > c, AT&T, ?a=1&copy=2',
    '**never closed, `nor this',
    '[1]: https://example.com/source',
    'https://example.com/_a_/b_c?x=1&y=2',
    '[call](tel:123) [app](tg://user?id=1) [run](javascript:alert(1))',
    '3. third\n7. seventh',
    'one\ntwo\n\nthree',
    'C:\\Users\\ann',
  ])('leaves %j as it is', (text) => {
    expect(render(text)).toEqual({ text, entities: [] });
  });

  it.each<[string, string, string[]]>([
    ['**温度：**21度', '温度：21度', ['bold:温度：']],
    ['客厅**“主灯”**已打开', '客厅“主灯”已打开', ['bold:“主灯”']],
    ['见https://example.com。**注意**', '见https://example.com。注意', ['bold:注意']],
    [
      '😀 **a *b* c** ~~d~~ `e*f`',
      '😀 a b c d e*f',
      ['bold:a b c', 'italic:b', 'strikethrough:d', 'code:e*f'],
    ],
    ['\\*lamp\\* \\_1\\_ \\<x\\> \\&amp; &amp; &#8451;', '*lamp* _1_ <x> &amp; & ℃', []],
    ['*one* and **2**', 'one and 2', ['italic:one', 'bold:2']],
    ['# Title\ntext', 'Title\ntext', ['bold:Title']],
    ['Lights:\n- a\n  - b\n- [x] c\n\nDone', 'Lights:\n• a\n   • b\n☑ c\n\nDone', []],
    ['```js\na < b\n```', 'a < b', ['pre:a < b']],
    ['> a\n> > b', 'a\nb', ['blockquote:a\nb']],
    ['[docs](https://example.com/a)', 'docs', ['text_link:docs']],
    ['see ![the chart](https://example.com/x.png?secret=1)', 'see the chart', []],
    [
      '| 房间 | 温度 |\n|---|--:|\n| 客厅 | **21** |\n| a\\|b | | extra |',
      '房间 · 温度\n客厅 · 21\na|b · – · extra',
      ['bold:房间 · 温度', 'bold:21'],
    ],
  ])('renders %j', (markdown, text, expected) => {
    const rendered = render(markdown);
    expect([rendered.text, marks(rendered)]).toEqual([text, expected]);
  });

  it('shows escaped outside text exactly, also in bold', () => {
    const unit = fc.constantFrom(...'*_`[]()<>~|\\&#+-!.:1a灯 ', '&amp;', '**');
    fc.assert(
      fc.property(fc.string({ unit, minLength: 1, maxLength: 12 }), (raw) => {
        const name = raw.trim() || 'x';
        expect(render(`Off: ${escapeMarkdown(name)}.`)).toEqual({ text: `Off: ${name}.`, entities: [] });
        expect(marks(render(`**${escapeMarkdown(name)}**已关`))).toEqual([`bold:${name}`]);
      }),
      { ...seeded, numRuns: 500 },
    );
  });

  it('keeps the address of a link in plain text', () => {
    const plain = unformatted(render('[a](https://a.example) and **[b](https://b.example)**'));
    expect(plain).toEqual({ text: 'a (https://a.example) and b (https://b.example)', entities: [] });
  });

  it('survives nesting too deep to parse', () => {
    expect(render(`${'>'.repeat(20_000)} deep`).text).toContain('deep');
  });
});

describe('splitting', () => {
  const unit = fc.constantFrom(
    'word',
    '温度',
    '👨‍👩‍👧',
    '😀',
    ' ',
    '\n',
    '\n\n',
    '。',
    '**',
    '*',
    '`',
    '```',
    '~',
    '- ',
    '> ',
    '|',
    '<',
    '\\',
    '[x](https://a.example)',
  );
  const markdown = fc.string({ unit, maxLength: 300, size: 'max' });

  it('gives pieces that Telegram accepts, with no text or formatting dropped or changed', () => {
    fc.assert(
      fc.property(markdown, fc.integer({ min: 10, max: 200 }), (source, limit) => {
        const whole = render(source);
        const pieces = split(whole, limit);
        for (const { text, entities } of pieces) {
          expect(readContent('message', text, undefined, entities)).toEqual({ text, entities });
          expect(text.length).toBeLessThanOrEqual(limit);
        }
        const covered = (parts: Formatted[], type: string) =>
          visible(
            parts
              .flatMap(marks)
              .filter((mark) => mark.startsWith(type))
              .map((mark) => mark.slice(type.length))
              .join(''),
          );
        expect(visible(pieces.map(({ text }) => text).join(''))).toBe(visible(whole.text));
        for (const type of ['bold:', 'code:', 'pre:', 'text_link:'])
          expect(covered(pieces, type)).toBe(covered([whole], type));
        // The rest of a fence's opening line names a language, and is not shown.
        if (/```|~~~/.test(source)) return;
        expect(whole.text.match(/word|温度|😀/g)).toEqual(source.match(/word|温度|😀/g));
      }),
      seeded,
    );
  });

  it('cuts between paragraphs where it can, and never inside an emoji', () => {
    const paragraph = `${'word '.repeat(600)}end.`;
    expect(split(render(`${paragraph}\n\n${paragraph}`)).map(({ text }) => text.trim())).toEqual([
      paragraph,
      paragraph,
    ]);
    for (const { text } of split(render('👨‍👩‍👧'.repeat(1000).concat('x')), 4095))
      expect(text).toMatch(/^(👨‍👩‍👧)+x?$/u);
  });

  it('starts a new piece before the hundred-and-first entity', () => {
    const pieces = split(render('**a** '.repeat(250)));
    expect(pieces.map(({ entities }) => entities.length)).toEqual([100, 100, 50]);
  });
});
