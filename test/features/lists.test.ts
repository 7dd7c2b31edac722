import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { type Household, startHousehold } from '../support/household.ts';

const LIST = 'todo.shopping_list';
const START = [
  'Rice',
  'Bin bags',
  '6 eggs',
  'Tomatoes',
  'Peanut butter',
  'Oat milk',
  'Soy milk',
  '两瓶啤酒',
  '酱油',
];
let house: Household;
beforeAll(async () => {
  house = await startHousehold({ model: false, now: '2026-03-10T09:00:00Z' });
});
afterAll(() => house.close());
beforeEach(async () => {
  await house.reset();
  house.home.setState(LIST, '9', { todo_items: START.map((summary) => ({ summary })) });
  await house.caughtUp();
});

const say = async (text: string): Promise<string> => (await house.dad.say(text)).text;

/** What has left the list, what is new on it, and whether the hall light came on. */
function changes(): string {
  const open = house.home
    .todoItems(LIST)
    .flatMap(({ summary, status }) => (status === 'completed' ? [] : summary));
  return [
    ...START.filter((item) => !open.includes(item)).map((item) => `-${item}`),
    ...open.filter((item) => !START.includes(item)).map((item) => `+${item}`),
    ...(house.state('light.hall_light') === 'on' ? ['light'] : []),
  ].join(' ');
}

test.each([
  ['remove the rice from the shopping list', '-Rice'],
  ['tick off the bin bag on the shopping list', '-Bin bags'],
  ['tick off a TOMATO and the eggs', '-6 eggs -Tomatoes'],
  ['take the eggs off', '-6 eggs'],
  ['got the rice, tick it off', '-Rice'],
  ['把啤酒和酱油划掉', '-两瓶啤酒 -酱油'],
  ['购物清单加拖把和牛奶', '+拖把 +牛奶'],
  ['take the rice off the list and add brown rice', '-Rice +brown rice'],
  ['把酱油从购物清单删掉，再加一瓶醋', '-酱油 +一瓶醋'],
  ['put the hall light on and add tea and jam to the shopping list', '+tea +jam light'],
  ['add light bulbs to the list and turn on the hall light', '+light bulbs light'],
  ['打开走廊灯，再把鸡蛋加到购物清单', '+鸡蛋 light'],
])('%s', async (text, changed) => {
  await say(text);
  expect(changes()).toBe(changed);
});

test.each([
  ['tick off butter', 'yes', '-Peanut butter'],
  ['tick off butter', 'no', ''],
  ['remove milk from the list', 'Soy milk', '-Soy milk'],
  ["I've got the bin bags", 'yes', '-Bin bags'],
  ['啤酒买好了', '是的', '-两瓶啤酒'],
  ['tick off rice and caviar', 'yes', '-Rice'],
  ['add batteries to my to-do list', 'yes', '+batteries'],
  ['把电池加到待办', '是的', '+电池'],
  ["we're out of washing up liquid", 'yes', '+washing up liquid'],
  ['洗衣机清洁剂用完了', '是的', '+洗衣机清洁剂'],
])('"%s" waits for "%s"', async (text, answer, changed) => {
  await say(text);
  expect(changes()).toBe('');
  await say(answer);
  expect(changes()).toBe(changed);
});

test.each([
  'put the kettle on and add tea to the shopping list',
  'add soap to the shopping list and stamps to the to-do list',
  'add milk to the list, sorry, add cream to the list',
  'remove the rice from the shopping list and add a reminder',
  'turn on the hall light and remove caviar from the shopping list',
  'tick off rice, no wait, eggs',
  'tick off everything except the rice',
  "don't take the rice off",
  'take the rice off the stove',
  'take the rice off tomorrow',
  '别把酱油删掉',
  '购物清单加抹布，打开走廊灯',
])('changes nothing unasked: %s', async (text) => {
  await say(text);
  expect(changes()).toBe('');
});

test.each([
  ['is coffee on the shopping list?', "No. “coffee” isn't on Shopping List."],
  ['are there any eggs on the list', 'Yes. Shopping List has “6 eggs”.'],
  ['do we have butter on the list?', 'Shopping List has “Peanut butter”.'],
  ['购物清单里有啤酒吗', '有。Shopping List 里有“两瓶啤酒”。'],
])('%s', async (text, answer) => expect(await say(text)).toBe(answer));

test('undo brings an item back as it was spelled', async () => {
  await say('remove rice from the shopping list');
  await say('undo');
  expect(changes()).toBe('');
});

test('of two lists, the one that has the item is meant, and a to-do may sound like an order', async () => {
  const attributes = { supported_features: 15, todo_items: [{ summary: 'Rice' }] };
  house.home.add({ entity_id: 'todo.chores', name: 'Chores', state: '1', attributes });
  const isExposed = () => house.running.assistant?.runtime.home.entities.get('todo.chores')?.exposed;
  await expect.poll(isExposed, { timeout: 30_000 }).toBe(true);
  expect(await say('tick off the eggs')).toBe('Ticked off “6 eggs” on Shopping List.');
  expect(await say('tick off rice')).toBe('Which one: Rice (Shopping List) or Rice (Chores)?');
  expect(await say('add to my to-do list: shop, vacuum the hall')).toBe(
    'Added “shop” and “vacuum the hall” to Chores.',
  );
});

test.each([
  '清单上有什么',
  '购物清单里有啥吗',
  '购物清单上有哪些东西',
  'are there any items on the shopping list?',
])('a word for any item is not looked for on the list: %s', async (text) =>
  expect(await say(text)).not.toMatch(/isn't on|没有“/),
);

test('a weight or a dozen leaves an item short enough to stand alone', async () => {
  await say('add 2 dozen rolls and 500g of mince to the list');
  expect(changes()).toBe('+2 dozen rolls +500g of mince');
});
