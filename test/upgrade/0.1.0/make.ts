/**
 * Had release 0.1.0 (commit 6409cc5) write the data folder beside this file, on a Friday evening:
 *   npx tsx test/upgrade/0.1.0/make.ts CHECKOUT
 * CHECKOUT is that commit, after `npm ci`. No later version may ever write this folder.
 */
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { pack } from '../archive.ts';
import { type SavedMessage, startScene } from '../scene.ts';

const here = (name: string) => fileURLToPath(new URL(name, import.meta.url));
const [, , checkout] = process.argv;
if (!checkout) throw new Error('Name the built checkout of release 0.1.0.');

const scene = await startScene('06T18:00');
const { dad, mum, teenager, child, say } = scene;

try {
  const hearth = await scene.start(resolve(checkout));

  for (const [person, role] of [
    [mum, 'admin'],
    [teenager, 'member'],
    [child, 'child'],
  ] as const) {
    const invite = await say(dad, `/invite ${role}`, /start=/);
    await say(person, `/start ${/start=([\w-]+)/.exec(invite.text)?.[1]}`, /./);
  }
  dad.tap('Approve', await say(dad, '/rules add deny children, Games Console, on', /Games Console/));
  await say(dad, '/rules', /Games Console/);

  await say(dad, 'remember I hid the present in the garage', /present/);
  await say(dad, 'remember for everyone that bin day is Tuesday', /Tuesday/);
  await say(mum, '记住，“小太阳”是Study Heater', /小太阳/);
  await say(mum, '以后我说晚安的时候，关掉厨房的灯', /晚安/);
  await say(dad, 'every day at 7am turn on the hall light', /Hall Light/);
  await say(dad, 'every weekday at 7am turn on the coffee machine', /Coffee Machine/);
  await say(teenager, 'remind me in 40 minutes to feed the cat', /feed the cat/);
  await say(teenager, 'garden pump for 30 min', /Garden Pump/);
  await say(mum, '洗衣机洗完了告诉我', /Washer/);
  await say(dad, 'what shall we cook for Aunt Ottilie?', /Dumplings/);
  await say(teenager, 'unlock the front door', /asked/);
  await Promise.all([dad, mum].map((admin) => admin.waitFor(/Front Door/)));

  await hearth.stop();
  pack(scene.folder, here('data.tar.br'));
  const saved: SavedMessage[] = scene.telegram.messages.map(({ id, chatId, text, buttons }) => ({
    id,
    chatId,
    text,
    buttons,
  }));
  writeFileSync(here('chats.json'), JSON.stringify(saved));
  for (const { chatId, text } of saved) console.log(chatId, text);
} finally {
  await scene.close();
}
