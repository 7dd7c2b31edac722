import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../../core/clock.ts';
import { asksToUndo } from '../../../features/actions/undo.ts';
import { utteranceOf } from '../../../language/utterance.ts';
import { type Household, startHousehold } from '../../support/household.ts';
import { order, why } from './asking.ts';

let house: Household;
beforeAll(async () => {
  house = await startHousehold({ env: { HEARTH_RESOLVER: 'off' }, now: '2026-03-10T09:00:00Z' });
});
beforeEach(async () => {
  await house.reset();
  await house.sql('delete from effects');
});
afterAll(() => house.close());

const attribute = (id: string, key: string) => house.home.state(id)?.attributes[key];

async function byHand(id: string, state: string, attributes?: Record<string, unknown>) {
  house.home.setState(id, state, attributes);
  await house.caughtUp();
}

describe('undo', () => {
  test('brings back what a scene changed, except what changed since', async () => {
    expect((await order(house, house.dad, 'scene.turn_on', 'scene.movie_mode')).text).toContain(
      'Activated Movie Mode.',
    );
    await byHand('light.floor_lamp', 'on', { brightness: 200 });
    const { text, buttons } = await house.dad.say('undo that');
    expect(text).toContain('Set Living Room Ceiling Light to 80% brightness');
    expect(text).toContain('I left Floor Lamp alone, because it has changed since.');
    expect(buttons).toEqual([]);
    expect([
      attribute('light.living_room_ceiling_light', 'brightness'),
      attribute('light.floor_lamp', 'brightness'),
      house.state('cover.living_room_curtains'),
      house.state('media_player.tv'),
    ]).toEqual([204, 200, 'open', 'off']);
  });

  test('works once, by button or by word', async () => {
    const receipt = await order(house, house.mum, 'climate.set_temperature', 'climate.bedroom_thermostat', {
      temperature_step: 2,
    });
    expect((await house.mum.say('撤销')).text).toBe('已将 Bedroom Thermostat 设为 20°C。');
    expect((await house.mum.tap('Undo', receipt)).text).toBe('这个操作已经撤销过了。');
    expect((await house.mum.say('/undo')).text).toBe('这个操作已经撤销过了。');
    expect(house.home.calls.map(({ data }) => data)).toEqual([{ temperature: 22 }, { temperature: 20 }]);
  });

  test('passes the policy: undoing a lock is an unlock', async () => {
    await byHand('lock.front_door', 'unlocked');
    await order(house, house.child, 'lock.lock', 'lock.front_door');
    await house.child.tap('Undo');
    expect(house.state('lock.front_door')).toBe('locked');
    await house.dad.tap('Approve');
    expect(house.state('lock.front_door')).toBe('unlocked');
  });

  test('takes an item off a list again', async () => {
    await order(house, house.dad, 'todo.add_item', 'todo.shopping_list', { item: 'Milk' });
    expect((await house.dad.tap('Undo')).text).toBe('Removed “Milk” from Shopping List.');
    expect(house.home.todoItems('todo.shopping_list').map(({ summary }) => summary)).toEqual([
      'Bread',
      'Rice',
    ]);
  });

  test("restores a group's members one by one", async () => {
    house.home.addGroup('light.both', 'Both', ['light.kitchen_light', 'light.hall_light']);
    await house.running.assistant?.runtime.home.reload();
    await order(house, house.dad, 'light.turn_off', 'light.both');
    expect(house.state('light.kitchen_light')).toBe('off');
    await house.dad.tap('Undo');
    expect([house.state('light.kitchen_light'), house.state('light.hall_light')]).toEqual(['on', 'off']);
  });

  test('can be tried again once an offline device is back', async () => {
    const receipt = await order(house, house.dad, 'switch.turn_on', 'switch.study_heater');
    await byHand('switch.study_heater', 'unavailable');
    expect((await house.dad.tap('Undo', receipt)).text).toBe('Study Heater is offline.');
    await byHand('switch.study_heater', 'on');
    expect((await house.dad.tap('Undo', receipt)).text).toBe('Turned off Study Heater.');
  });

  test('is not offered when nothing changed', async () => {
    expect((await order(house, house.dad, 'light.turn_on', 'light.porch_light')).buttons).toEqual([]);
    expect((await house.dad.say('undo')).text).toMatch(/nothing in that last action/);
  });

  test("is refused for someone else's action, and for an old one", async () => {
    const receipt = await order(house, house.dad, 'light.turn_off', 'light.kitchen_light');
    const data = receipt.buttons[0]?.[0]?.callback_data ?? '';
    const own = await house.child.say('/undo');
    expect((await house.child.does((chat) => chat.tapData(data, own))).text).toMatch(/^Only the person/);
    house.clock.advance(2 * HOUR);
    expect((await house.dad.say('undo')).text).toBe("There's nothing recent to undo.");
    house.clock.advance(DAY);
    expect((await house.dad.tap('Undo', receipt)).text).toMatch(/too long ago/);
    expect(house.state('light.kitchen_light')).toBe('off');
  });

  test('is asked for only by a whole message', () => {
    const asking = ['Undo that!', 'oops, undo', 'put it back please', '撤销刚才的操作', '不对，改回去吧'];
    const other = [
      "don't undo that",
      'undo that and lock the door',
      'how do I undo?',
      '别撤销',
      '撤销保洁的权限',
    ];
    expect([...asking, ...other].filter((text) => asksToUndo(utteranceOf(text)))).toEqual(asking);
  });
});

describe('a device that is still moving', () => {
  async function closeCurtains() {
    house.home.slowCovers(HOUR);
    const receipt = await order(house, house.dad, 'cover.close_cover', 'cover.living_room_curtains');
    expect(receipt.text).toBe('Living Room Curtains are closing…');
    return receipt;
  }

  test('has its receipt rewritten in place, across a restart', async () => {
    const receipt = await closeCurtains();
    await house.restart(() =>
      house.home.setState('cover.living_room_curtains', 'closed', { current_position: 0 }),
    );
    await expect.poll(() => receipt.text).toBe('Closed Living Room Curtains.');
    expect(house.dad.last).toBe(receipt);
    await house.dad.tap('Undo', receipt);
    expect(house.state('cover.living_room_curtains')).toBe('opening');
  });

  test('is unconfirmed if it never arrives', async () => {
    const receipt = await closeCurtains();
    house.clock.advance(3 * MINUTE);
    await expect.poll(() => receipt.text).toMatch(/^Living Room Curtains haven't confirmed/);
  });
});

describe('why a device changed', () => {
  const HALL = 'light.hall_light';

  test('names the automation, in Chinese', async () => {
    expect(await why(house, house.mum, HALL, 'on', '走廊灯为什么自己亮了？')).toBe(
      'Hall Light 是今天 02:14 打开的。是自动化“Hall Light on Motion”执行的。',
    );
  });

  test('names who asked and who approved, also after a later change', async () => {
    await order(house, house.teenager, 'lock.unlock', 'lock.front_door');
    await house.mum.tap(/批准|同意|Approve/);
    await byHand('lock.front_door', 'locked');
    expect(await why(house, house.dad, 'lock.front_door', 'unlocked')).toMatch(
      /^Front Door was unlocked at \d\d:\d\d today\. Teenager asked me for it, and Mum approved\.$/,
    );
  });

  test('names the scene that someone asked for', async () => {
    await order(house, house.dad, 'scene.turn_on', 'scene.movie_mode');
    expect(await why(house, house.dad, 'light.floor_lamp')).toContain('You asked me for “Movie Mode”');
  });

  test('names a Home Assistant account only to those who may see its owner', async () => {
    expect(await why(house, house.dad, 'cover.garage_door', 'open')).toContain(
      "from Mum's Home Assistant account",
    );
    expect(await why(house, house.child, 'cover.garage_door', 'open')).toContain('Someone did it');
  });

  test('does not blame Hearth for a switch pressed just after it', async () => {
    await order(house, house.dad, 'light.turn_on', HALL);
    await byHand(HALL, 'off');
    await byHand(HALL, 'on');
    expect(await why(house, house.dad, HALL, 'on')).toContain('The cause is unknown');
  });

  test('tells a guest nothing, and invents no change', async () => {
    expect(await why(house, house.guest, HALL)).not.toContain('Motion');
    expect(await why(house, house.dad, 'light.table_lamp', 'on')).toMatch(/no record/);
  });
});

test('"undo" said to a question takes back nothing earlier', async () => {
  await house.dad.say('remember that the spare key is under the blue pot');
  await house.dad.say('remember that the spare key is with the neighbours');
  expect((await house.dad.say('forget about the spare key')).text).toContain('Which one');
  expect((await house.dad.say('undo')).text).toBe("OK, I've left it as it is.");
  expect((await house.dad.say('undo')).text).toContain('Forgotten');
});
