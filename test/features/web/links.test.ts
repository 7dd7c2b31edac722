import { expect, test } from 'vitest';
import { keepLinks, markdownLink } from '../../../agent/sources/links.ts';
import { isHomeCommand, isVague } from '../../../agent/sources/wording.ts';

const known = ['https://a.test/pump', 'https://a.test/Pump_(heat)'];

test.each([
  'See [this](https://a.test/pump/#top).',
  'See https://a.test/pump, then [that [1]](https://a.test/Pump_(heat) "Title").',
  '见 https://a.test/pump。',
  markdownLink({ title: 'A [b] *c*', url: 'https://a.test/Pump_(heat)' }),
])('a link that was returned stays: %s', (text) => {
  expect(keepLinks(text, known)).toBe(text);
});

test.each([
  ['See [this](https://b.test/x).', 'See this.'],
  ['See ![this](https://a.test/pump?secret=1).', 'See this.'],
  ['See [https://b.test](https://b.test).', 'See .'],
  ['See [me](tg://user?id=1).', 'See me.'],
  ['See <https://b.test/x> or www.b.test.', 'See or.'],
  ['See [this][a].\n\n[a]: https://b.test', 'See [this][a].\n\n[a]:'],
])('any other goes: %s', (text, kept) => {
  expect(keepLinks(text, known)).toBe(kept);
});

test.each(['', 'look it up', 'find something please', '帮我查一下', '研究一下这个'])(
  '%j is vague',
  (text) => {
    expect(isVague(text)).toBe(true);
  },
);

test.each(['heat pumps', 'lock brands', 'open source routers', '热泵', '开关品牌哪个好'])(
  '%j is a subject',
  (text) => {
    expect([isVague(text), isHomeCommand(text)]).toEqual([false, false]);
  },
);

test.each(['turn off the lamp', 'kitchen light on', 'can you lock the door?', '关灯', '把空调关了'])(
  '%j is for the home',
  (text) => {
    expect(isHomeCommand(text)).toBe(true);
  },
);
