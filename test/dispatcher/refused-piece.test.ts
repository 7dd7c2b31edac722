/** A long text goes out in several messages, and Telegram may refuse some of them for good. */
import { expect, test } from 'vitest';
import { conversationOf } from '../../core/conversation.ts';
import { chatOf, scenes } from './harness.ts';

const { quiet } = scenes();
const PIECES = ['a', 'b', 'c'].map((letter) => letter.repeat(3000));
const REFUSAL = { code: 400, description: 'Bad Request: something new' };

test.each([
  ['the first', [0]],
  ['the middle', [1]],
  ['the last', [2]],
  ['more than one', [0, 2]],
  ['every', [0, 1, 2]],
])('when %s piece is refused, the rest arrives and the writer is told once', async (_, places) => {
  const { ann, telegram, storage, start, turnOf, answer, settled, inbox } = await quiet();
  const refused = PIECES.filter((_piece, at) => places.includes(at));
  const taken = PIECES.filter((piece) => !refused.includes(piece));
  telegram.fail('sendMessage', REFUSAL, {
    times: Infinity,
    when: ({ params }) => refused.includes(String(params.text).trim()),
  });
  await start();
  const turn = await turnOf(ann);
  const ifUndelivered = { conversation: conversationOf(chatOf(ann), 'tg:1'), name: 'missed', payload: 7 };
  await answer(turn, { text: PIECES.join('\n\n'), ifUndelivered });
  // The notice is queued before the reply is settled, so this waits for both.
  await settled();

  expect(ann.texts.map((text) => text.trim())).toEqual([
    ...taken,
    expect.stringContaining("Telegram wouldn't accept it"),
  ]);
  expect(await storage.db.query('select failure from outbox where turn_id = $1', [turn.turnId])).toEqual([
    { failure: expect.stringContaining('something new') },
  ]);
  // Only a reply of which nothing arrived counts as undelivered.
  const events = (await inbox()).filter(({ input }) => input.kind === 'event');
  expect(events).toHaveLength(taken.length === 0 ? 1 : 0);
});
