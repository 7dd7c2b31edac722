import { describe, expect, it } from 'vitest';
import { asksForNoAction } from '../../agent/cues.ts';

describe('a message that asks for no action', () => {
  it.each([
    'Is the hall light on?',
    'is the front door lock jammed',
    'hey, is the garage open?',
    'are the lights off',
    'hall light on?',
    'can you check if the door is locked?',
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
    'What I need is some light in the kitchen',
    'is there any chance of some light?',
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
