import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { looksLikeWayIn } from '../../../home/policy/ways-in.ts';
import { type Household, startHousehold } from '../../support/household.ts';

function looksSo(described: string, attributes = {}, id = 'x'): boolean {
  const [domain = '', name = ''] = described.split(': ');
  return looksLikeWayIn({ id: `${domain}.${id}`, domain, name, aliases: [], deviceClass: null, attributes });
}

test.each([
  ...['cover: Garage door', 'cover: Garage', 'cover: Driveway Left', 'cover: 车库卷帘门', 'cover: 車庫'],
  ...['switch: Front gate opener', 'switch: Garage Relay 2', 'switch: FrontDoor', 'switch: Side Gate'],
  ...['switch: 大门', 'switch: 道闸', 'switch: 车库开关', 'button: 单元门禁', 'button: Intercom buzz in'],
  'input_select: Gate opener',
  ...['input_boolean: Door strike', 'light: Gate opener', 'script: Open the side gate', 'scene: 打开院门'],
])('%s looks like a way in', (described) => expect(looksSo(described)).toBe(true));

test.each([
  ...['cover: Patio Door Blind', 'cover: Garage Window', 'cover: 阳台门帘', 'switch: Outdoor Socket'],
  ...[
    'switch: Garage Compressor',
    'switch: Gate Light',
    'switch: Front Door Motion Detection',
    'switch: Gateway',
  ],
  ...[
    'switch: Washer Child Lock',
    'switch: Fridge door alarm',
    'switch: 门口插座',
    'switch: 童锁',
    'switch: 阀门',
  ],
  ...[
    'switch: 车库灯',
    'light: Front Door',
    'light: Garage door opener light',
    'script: Close the garage door',
  ],
  ...['script: 打开门口灯', 'sensor: Gate opener'],
])('%s does not', (described) => expect(looksSo(described)).toBe(false));

test('an icon or an id counts, unless the name says what it is', () => {
  expect(looksSo('switch: Relay', { icon: 'mdi:garage-variant' })).toBe(true);
  expect(looksSo('switch: Relay', {}, 'front_gate')).toBe(true);
  expect(looksSo('switch: Porch Lamp', { icon: 'mdi:door' }, 'front_gate')).toBe(false);
});

describe('in the household', () => {
  let house: Household;
  beforeAll(async () => {
    house = await startHousehold();
    house.home.add({ entity_id: 'switch.opener', name: 'Front gate opener', state: 'off' });
    house.home.add({
      entity_id: 'cover.stairs',
      name: 'Stair Gate',
      state: 'closed',
      attributes: { supported_features: 3 },
    });
    house.home.add({ entity_id: 'switch.relay', name: 'Blue Relay', state: 'off' });
    await house.running.assistant?.runtime.home.reload();
  }, 180_000);
  afterAll(() => house.close());
  const stateOf = (id: string) => house.home.house.states.get(id)?.state;

  test('a child needs approval for what is named like a way in', async () => {
    await house.child.say('turn on the front gate opener');
    expect(stateOf('switch.opener')).toBe('off');
    expect(house.dad.chat.messages.at(-1)?.text).toContain('may be a way into the home');
    await house.dad.tap('Approve');
    await expect.poll(() => stateOf('switch.opener')).toBe('on');
  });

  test('an admin says what is a way in, and what is not', async () => {
    const { child, dad } = house;
    await child.say('/entrances remove Stair Gate');
    await child.say('open the stair gate');
    expect(stateOf('cover.stairs')).toBe('closed');
    for (const command of ['/entrances remove Stair Gate', '/entrances add Blue Relay']) {
      await dad.say(command);
      await dad.tap('Approve');
    }
    await child.say('open the stair gate');
    await child.say('turn on the blue relay');
    expect(stateOf('cover.stairs')).toMatch(/^open/);
    expect(stateOf('switch.relay')).toBe('off');
    await dad.say('/entrances');
    expect(dad.chat.messages.at(-1)?.text).toMatch(/need approval: .*Blue Relay.*nobody in: Stair Gate/s);
  });
});
