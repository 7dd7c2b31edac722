import { DateTime } from 'luxon';
import { expect, test } from 'vitest';
import { memoryRequestIn } from '../../../features/memory/phrases.ts';
import { labelsOfFact } from '../../../features/memory/topics.ts';
import { spanIn } from '../../../language/search/dates.ts';
import { utteranceOf } from '../../../language/utterance.ts';

test.each([
  ['remember I hid the present in the garage', 'I hid the present in the garage', false],
  ['Please remember that Anna is allergic to nuts.', 'Anna is allergic to nuts', false],
  ['remember for everyone: bin day is Tuesday', 'bin day is Tuesday', true],
  ["don't forget that the stopcock is under the sink", 'the stopcock is under the sink', false],
  ['记住，我对花生过敏。', '我对花生过敏', false],
  ['帮全家记住开门密码是1234', '开门密码是1234', true],
])('keeps %s', (sentence, text, shared) => {
  expect(memoryRequestIn(utteranceOf(sentence))).toEqual({ kind: 'remember', text, shared });
});

test.each([
  ['forget what I said about the present', { kind: 'forget', text: 'the present' }],
  ['把礼物的事忘掉吧', { kind: 'forget', text: '礼物' }],
  ['What do you remember about me?', { kind: 'list' }],
  ['你记得我什么？', { kind: 'list' }],
  ['what do you remember about the boiler?', { kind: 'search', text: 'the boiler' }],
])('understands %s', (sentence, wish) => {
  expect(memoryRequestIn(utteranceOf(sentence))).toEqual(wish);
});

test.each([
  'remember to take the bins out',
  'remember not to lock the back door',
  "don't forget the milk and eggs",
  'remember when we talked about Spain',
  'do you remember where the key is?',
  'remember I like it dim and turn off the lamp',
  'forget it',
  'forget everything',
  'I forget the wifi password',
  '记住明天要带伞',
  '记住关灯',
  '记住了吗',
  '记得八点提醒我吃药',
  '忘记wifi密码了',
])('leaves alone: %s', (sentence) => {
  expect(memoryRequestIn(utteranceOf(sentence))).toBeUndefined();
});

const clash = (older: string, newer: string, newerAuthor = 'a') =>
  labelsOfFact(older, 'a').some((label) => labelsOfFact(newer, newerAuthor).includes(label));

test.each([
  ['the wifi password is otter', 'The new Wi-Fi password is badger.'],
  ['I hid the present in the garage', 'the present is now in the attic'],
  ['the spare key is under the mat', 'I moved the spare key to the shed'],
  ['my favourite colour is blue', 'my favourite colour is green'],
  ['I drink coffee', "I don't drink coffee any more"],
  ['I like the bedroom at 19 degrees', 'I like the bedroom at 21 degrees'],
  ['bin day is Monday', 'bin day is Tuesday'],
  ['the spare key is under the blue pot', 'the spare key is with the neighbours'],
  ['the bins go out on Tuesday', 'the bins go out on Thursday now, not Tuesday'],
  ['备用钥匙在鞋柜里', '备用钥匙在邻居家'],
  ['周二倒垃圾', '改成周四倒垃圾，不是周二'],
  ['我的车位是B12', '我的车位改成C3了'],
  ['备用钥匙在鞋柜里', '我把备用钥匙放到车库了'],
  ['我喜欢喝咖啡', '我现在不喜欢喝咖啡了'],
])('"%s" may contradict "%s"', (older, newer) => {
  expect(clash(older, newer)).toBe(true);
});

test.each([
  ['Anna is allergic to nuts', 'Anna is allergic to cats'],
  ['I like tea', 'I like coffee'],
  ['the bins go out on Tuesday', 'the cleaner comes on Tuesday'],
  ['the wifi password is otter', 'the guest wifi password is badger'],
  ['the code for the shed is 1234', 'the code for the gate is 9876'],
  ['my car is red', 'my car is a Volvo'],
  ['I hid the present in the garage', 'I hid the cake in the garage'],
  ['the key is in the shed', 'the key is not in the drawer'],
  ['the piano lesson is in room 3', 'the piano lesson is on the 4th'],
  ['I take a pill at 8', 'I take a pill at 20'],
  ['I keep the heating at 20 in winter', 'I keep the heating on all night at weekends'],
  ['locker 12 is Anna’s', 'locker 14 is Anna’s'],
  ['我对花生过敏', '我对芒果过敏'],
  ['爸爸的生日是三月一日', '妈妈的生日是五月二日'],
])('"%s" stands beside "%s"', (older, newer) => {
  expect(clash(older, newer)).toBe(false);
});

test('"my" means someone else for another author', () => {
  expect(clash('my birthday is 3 May', 'my birthday is 9 June', 'b')).toBe(false);
  expect(clash('bin day is Monday', 'bin day is Friday', 'b')).toBe(true);
});

test.each([
  ['what did we say on 3 March?', '2026-03-03', '2026-03-03'],
  ['the plumber in November', '2025-11-01', '2025-11-30'],
  ['on May 8th, 2023', '2023-05-08', '2023-05-08'],
  ['上周聊的那本书', '2026-03-02', '2026-03-08'],
  ['十二月说过的', '2025-12-01', '2025-12-31'],
  ['2月14日的晚饭', '2026-02-14', '2026-02-14'],
  ['may I have 30 more', undefined, undefined],
])('reads the date in %s', (question, from, to) => {
  const zone = 'Asia/Shanghai';
  const span = spanIn(question, DateTime.fromISO('2026-03-10T07:00', { zone }));
  const day = (at?: number) => at && DateTime.fromMillis(at, { zone }).toISODate();
  expect([day(span?.from), day(span?.to)]).toEqual([from, to]);
});
