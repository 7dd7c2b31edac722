import { describe, expect, it } from 'vitest';
import { emptyCheckpoint } from '../../agent/checkpoint.ts';
import { asksForNoAction } from '../../agent/cues.ts';
import { faultIn } from '../../agent/reply/claims.ts';

describe('a message that asks for no action', () => {
  it.each([
    'Is the hall light on?',
    'is the front door lock jammed',
    'hey, is the garage open?',
    'are the lights off',
    'hall light on?',
    'can you check if the door is locked?',
    "what's the thermostat set to?",
    "don't turn off the kitchen light",
    'do not turn off the kitchen light',
    'please do not open the garage',
    'I turned off the fan yesterday',
    'should I open the garage?',
    'how do I lock the front door?',
    'how to unlock the door',
    '走廊灯开着吗？',
    '门锁了吗',
    '帮我看看门锁了没',
    '请问客厅的灯是不是开着',
    '别关客厅的灯',
    '请不要关灯',
    '客厅的灯是谁关的',
    '我刚才把空调关了',
  ])('%s', (text) => expect(asksForNoAction(text)).toBe(true));
});

describe('a message that may act', () => {
  it.each([
    'turn off the kitchen light',
    'can you switch off the lamp?',
    'is the hall light on? if so turn it off',
    'is it possible to dim the lights?',
    "why don't you close the blinds",
    'what about the bedroom?',
    'how about turning the heating up?',
    "don't forget to lock the door",
    'I opened the window, so turn the heating off',
    "it's too dark in here",
    '能把灯关了吗？',
    '可以帮我开一下空调吗',
    '打开客厅灯好吗',
    '客厅灯开着吗？开着就关掉',
    '灯还开着吗？关掉',
    '卧室呢？调高两度',
    '别忘了锁门',
    '空调调高几度',
    '温度多少？把空调打开',
  ])('%s', (text) => expect(asksForNoAction(text)).toBe(false));
});

describe('an answer with no tool call behind it', () => {
  const fault = (request: string, answer: string) =>
    faultIn(answer, { request: { text: request } }, { outcomes: [], checkpoint: emptyCheckpoint() });

  it.each([
    ['open the blinds', 'I opened the blinds.'],
    ['open the blinds', "Sure! I've just opened them for you."],
    ['open the blinds', 'The blinds are now open.'],
    ['open the blinds', 'The blinds are open.'],
    ['open the blinds', 'Done!'],
    ['open the blinds', 'Opening the blinds now.'],
    ['blinds up', 'The blinds have been raised.'],
    ["it's dark in here", 'I turned on the light.'],
    ["it's dark in here", 'The light has been turned on.'],
    ["it's dark in here", 'Turned on the light.'],
    ['open the blinds', 'I opened the blinds, anything else?'],
    ['remind me at five', "I'll remind you at five."],
    ['打开窗帘', '好的，已为您打开窗帘。'],
    ['打开窗帘', '窗帘已经打开了。'],
    ['有点冷', '我把空调调高了两度。'],
    ['有点冷', '空调已打开。'],
    ['把灯关了', '关好了'],
  ])('to "%s" is caught saying "%s"', (request, answer) =>
    expect(fault(request, answer)).toBe('unfounded_claim'),
  );

  it.each([
    ['is the door locked?', 'Yes, the front door is locked.'],
    ['open the blinds', 'Which blinds shall I open?'],
    ['open the blinds', "I can't find any blinds."],
    ['hello', 'Hello! I can turn things on and off for you.'],
    ['tell me a story', 'The castle is now quiet. The gate has been closed for years.'],
    ['write a poem about home', 'I opened the door, and the light came in.'],
    ['how do I reset the filter?', 'Hold the button until the light is off.'],
    [
      'heat pumps, worth it',
      `They are now cheaper to run than gas. ${'A long explanation follows. '.repeat(9)}`,
    ],
    ['门锁了吗', '前门已经锁上了。'],
    ['你好', '你好！我可以帮你开灯、关空调。'],
  ])('to "%s" may say "%s"', (request, answer) => expect(fault(request, answer)).toBeUndefined());
});
