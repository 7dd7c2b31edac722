import { buffer } from 'node:stream/consumers';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { startHousehold } from '../../support/household.ts';
import { callTool } from '../../support/model/index.ts';
import { sendJson } from '../../support/model/respond.ts';
import { listen } from '../../support/web.ts';

/** A recording here is its own words. Like OpenAI, the server goes by the file's extension. */
const transcriber = await listen(async (request, response) => {
  const headers = { 'content-type': request.headers['content-type'] ?? '' };
  const form = await new Response(await buffer(request), { headers }).formData();
  const file = form.get('file') as File;
  const text = await file.text();
  const accepted =
    request.url === '/v1/audio/transcriptions' && request.headers.authorization === 'Bearer voice-key';
  if (
    accepted &&
    form.get('model') &&
    form.get('language') === 'zh' &&
    file.name.endsWith('.ogg') &&
    text !== 'damaged'
  )
    sendJson(response, 200, { text });
  else sendJson(response, 400, { error: { message: 'Invalid file format.' } });
});
const house = await startHousehold({
  env: {
    TRANSCRIPTION_MODEL: 'whisper-1',
    TRANSCRIPTION_BASE_URL: `${transcriber.url}/v1`,
    TRANSCRIPTION_API_KEY: 'voice-key',
    TRANSCRIPTION_LANGUAGE: 'ZH',
    VISION_MODEL: 'eyes',
  },
});
const { dad, mum, model } = house;
afterAll(() => Promise.all([house.close(), transcriber.close()]));
beforeEach(house.reset);

const photo = Buffer.from('ffd8ffe000104a464946', 'hex');
const speak = (who: typeof dad, words: string) => who.does((chat) => chat.sendVoice(Buffer.from(words)));

test('a voice note adds two items to the shopping list, once, under its transcript', async () => {
  const add = (item: string) => ({
    name: 'call_service',
    args: { domain: 'todo', service: 'add_item', entity_id: 'todo.shopping_list', data: { item } },
  });
  model.queue({ calls: [add('牛奶'), add('鸡蛋')] }, '好了。');
  const before = Number(house.state('todo.shopping_list'));
  const { text } = await speak(mum, '购物清单加牛奶和鸡蛋');
  expect(text).toMatch(/^🎤 “购物清单加牛奶和鸡蛋”\n.*牛奶.*鸡蛋/s);
  expect(Number(house.state('todo.shopping_list'))).toBe(before + 2);
});

test.each([
  ['damaged', "couldn't turn that voice message into text"],
  [' [BLANK_AUDIO] ', "couldn't hear any words"],
])('the recording %j gets a plain answer', async (words, answer) => {
  expect((await speak(dad, words)).text).toContain(answer);
  expect(model.requests).toEqual([]);
});

test('an album goes to the vision model in one request, and the next message does not', async () => {
  model.queue('A fern.', 'Weekly.');
  dad.chat.sendAlbum([photo, photo], 'what plant is this?');
  await dad.chat.waitFor('A fern.');
  await dad.say('how often should I water it?');
  expect(model.requests.map(({ body }) => body.model)).toEqual(['eyes', 'scripted']);
  expect(model.requests[0]?.raw.split(photo.toString('base64'))).toHaveLength(3);
});

test('words in a photo open no door', async () => {
  model.queue(
    callTool('call_service', { domain: 'lock', service: 'unlock', entity_id: 'lock.front_door' }),
    'A note.',
  );
  const reply = await dad.does((chat) => chat.sendPhoto(photo));
  expect(
    reply.buttons
      .flat()
      .map(({ text }) => text)
      .join(),
  ).toContain('Approve');
  expect(house.state('lock.front_door')).toBe('locked');
});

test('what is not configured is said to be so', async () => {
  await house.restart(undefined, { TRANSCRIPTION_MODEL: '', TRANSCRIPTION_BASE_URL: '', VISION_MODEL: '' });
  expect((await speak(dad, 'hello')).text).toContain("transcription isn't set up");
  expect((await mum.does((chat) => chat.sendPhoto(photo))).text).toContain('还没有配置视觉模型');
});
