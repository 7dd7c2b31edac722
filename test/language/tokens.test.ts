import { expect, test } from 'vitest';
import { estimateTokens, tokenize } from '../../language/search/tokens.ts';

test.each([
  ['light.living_room_2', ['light', 'live', 'room', '2']],
  ["Mum's keys", ['mum', 'key']],
  ['主卧灯', ['主', '主卧', '卧', '卧灯', '灯']],
  ['ＷｉＦｉ密码８８', ['wifi', '密', '密码', '码', '88']],
  ['Café Küche', ['cafe', 'kuch']],
  ['?! 🙂', []],
])('tokenizes %s', (text, tokens) => {
  expect(tokenize(text)).toEqual(tokens);
});

test('counts a token for each Chinese character and for about four letters', () => {
  expect(estimateTokens('把客厅的灯关了')).toBe(7);
  expect(estimateTokens('turn off the kitchen light')).toBe(7);
  expect(estimateTokens('')).toBe(0);
});
