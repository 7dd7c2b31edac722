import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { HOUR, MINUTE } from '../../../core/clock.ts';
import { type Household, startHousehold } from '../../support/household.ts';
import { callTool } from '../../support/model/index.ts';

let house: Household;

beforeAll(async () => {
  house = await startHousehold({ now: '2026-03-10T10:00:00Z' });
}, 120_000);
afterEach(async () => {
  house.clock.set('2026-03-10T10:00:00Z');
  await house.reset();
});
afterAll(() => house.close());

const ask = async (text: string, who = house.dad) => (await who.say(text)).text;
const act = (action: string, entity_id: string, data?: object) => ({ action, target: { entity_id }, data });
const onMotion = [{ trigger: 'state', entity_id: 'binary_sensor.hall_motion', to: 'on' }];
const saved = () => [...house.home.house.authored].map((id) => house.home.house.registry.get(id)?.definition);

/** Has the model call one tool. Returns what it was told, and what the person was. */
async function modelCalls(name: string, args: object, who = house.dad) {
  let result = '';
  house.model.script(({ results }) => {
    result ||= results.at(-1) ?? '';
    return result ? 'I see.' : callTool(name, args);
  });
  const reply = await ask('see to the thing we spoke of', who);
  return { reply, result };
}

test.each([
  ['what does Evening Glow do?', /at 19:30[\s\S]*only if Dad is at home[\s\S]*Floor Lamp to 40% brightness/],
  ['/automations hall', /when Hall Motion detects motion/],
  ['Evening Glow 是做什么的', /19:30[\s\S]*40%/],
  ['what turns on the hall light?', /Welcome Home[\s\S]*Hall Light on Motion/],
  ['what turns the hall light off', /^No automation, script or scene/],
  ['which automations use the front door?', /Welcome Home.*controls Front Door/],
  ['what closes the living room curtains', /Movie Mode/],
  [
    "why didn't the porch light come on last night?",
    /Yesterday at 21:00 it ran, but Porch Light was offline/,
  ],
  [
    "why didn't Coffee for Guests run this morning?",
    /07:00 .* only if Guest Mode is on.* Guest Mode was off/,
  ],
  [
    "why didn't the hall automation fire yesterday afternoon",
    /never fired[\s\S]*Hall Motion was clear throughout/,
  ],
  ['为什么没有自动开灯', /21:00 它运行了，但 Porch Light 当时离线/],
  ['走廊的自动化是干什么的', /Hall Light on Motion 已启用/],
  ['the porch light did not come on last night', /Porch Light was offline/],
  ["why didn't the coffee machine start this morning?", /Guest Mode was off/],
  ['did Evening Glow run last night?', /19:30 it ran to the end/],
  ['有哪些自动化在运行', /^共有 \d+ 个自动化/],
  ['what scenes do we have?', /one scene:\n.*Movie Mode/],
  ['change Evening Glow to 8', /Added: runs at 20:00/],
  ['change Evening Glow to 60%', /Added: Set Floor Lamp to 60% brightness/],
  ['让走廊自动化只在天黑后运行', /加上：仅当时间在日落到日出之间/],
  ['why is the porch light not working', /Porch Light: offline for[\s\S]*Check its power/],
  ['门廊灯怎么不工作了', /Porch Light：已离线/],
  ['is anything broken?', /^Needs attention\n.*Low battery.*\n.*Offline: Porch Light$/],
  ['家里设备都正常吗', /离线：Porch Light$/],
  ['有没有掉线的设备', /^有，Porch Light/],
  ['why did the lamp come on yesterday?', /^Floor Lamp came on at 19:30 yesterday.*Evening Glow” did it.$/],
  ['why did the hall light come on yesterday?', /^Hall Light came on at 02:14 yesterday[^\n]*$/],
  ['why did the floor lamp come on this morning?', /no record of that for Floor Lamp in that time/],
  ['昨晚谁开的后门', /今天 02:16 打开的。传感器看不出/],
  ['why does the hall light keep turning on', /02:14 today[\s\S]*when Hall Motion detects motion/],
  ['which automations ran yesterday', /^3 automations ran(?![\s\S]*Coffee)[\s\S]*Glow: yesterday at 19:30/],
  ['pause the hall motion one til tomorrow morning', /Hall Light on Motion.*tomorrow at 06:00/],
  ['change evening glow to start 30 min earlier', /Added: runs at 19:00/],
  ['把 Evening Glow 推迟一小时', /加上：20:30/],
  ['把自动化都停了', /要停用这些自动化[\s\S]*Evening Glow/],
  ['How is Home Assistant doing?', /Porch Light: offline for at least 10 days[\s\S]*no update is waiting/],
])('%s is answered with no model', async (text, answer) => {
  expect(await ask(text)).toMatch(answer);
  expect(house.model.requests).toEqual([]);
});

test('"it" is the automation in a question about its runs, and never in an order that fits a device', async () => {
  await ask("why didn't it run?");
  expect((await house.dad.tap('Coffee for Guests')).text).toContain('Guest Mode was off');
  house.model.script(() => 'Which device?');
  await ask('turn it off');
  expect(house.state('automation.coffee_for_guests')).toBe('on');
});

test('who turned the TV on is not who paused it', async () => {
  await ask('turn on the tv', house.mum);
  house.clock.advance(10 * MINUTE);
  await ask('pause the tv');
  expect(await ask('who turned the tv on')).toBe('TV came on at 10:00 today. Mum asked me for it.');
  expect(await ask('who paused the tv')).toBe('TV changed to paused at 10:10 today. You asked me for it.');
});

test('a device that reports a fault is among what is broken', async () => {
  house.home.setState('vacuum.robot_vacuum', 'error');
  await house.caughtUp();
  expect(await ask("what's broken?")).toContain('Reporting a fault: Robot Vacuum');
});

test('with no trace of a run, a condition that was false is still named', async () => {
  house.clock.advance(24 * HOUR);
  expect(await ask('why didnt coffee for guests run')).toMatch(
    /only if Guest Mode is on, and today at 07:00/,
  );
});

test('the automation behind a device can then be changed or paused', async () => {
  await ask('why does the hall light keep coming on');
  expect(await ask('make the hall light stay on for 5 mins instead')).toMatch(
    /Turn on Hall Light\n.*Wait 5 minutes\n.*Turn off Hall Light/,
  );
  await ask('走廊的灯怎么老是自己亮', house.mum);
  expect(await ask('把那个自动化先停两天', house.mum)).toMatch(/Hall Light on Motion.*3月12日/);
});

test('all automations are paused only after a yes', async () => {
  const states = () => ['automation.hall_light_on_motion', 'automation.evening_glow'].map(house.state);
  expect(await ask('pause all automations for 2 hours')).toMatch(/today at 12:00[\s\S]*Evening Glow/);
  await house.dad.tap('No');
  expect(states()).toEqual(['on', 'on']);
  await ask('pause all automations for 2 hours');
  await house.dad.tap('Yes');
  expect(states()).toEqual(['off', 'off']);
  await ask('resume all automations');
  await ask('yes');
  expect(states()).toEqual(['on', 'on']);
});

test('an update that only a sensor tells of counts too', async () => {
  expect(await ask('are there any updates?')).toMatch(/^No\./);
  house.home.add({
    entity_id: 'binary_sensor.hub',
    name: 'Hub Firmware',
    state: 'on',
    attributes: { device_class: 'update' },
  });
  await house.running.assistant?.runtime.home.reload();
  expect(await ask('are there any updates?')).toMatch(/^Yes\.[\s\S]*Hub Firmware/);
});

test('others learn only of what they may read, and write nothing', async () => {
  house.home.addAutomation('automation.watch', 'Watch', {
    triggers: [{ trigger: 'state', entity_id: 'person.mum', to: 'home' }],
    actions: [
      act('light.turn_on', 'light.hall_light'),
      { action: 'notify.mum', data: { message: 'Key under the mat' } },
    ],
  });
  await expect
    .poll(() => house.running.assistant?.runtime.home.entities.get('automation.watch')?.exposed)
    .toBe(true);
  const explained = await ask('what does Watch do', house.teenager);
  expect(explained).toContain('Turn on Hall Light');
  expect(explained).not.toMatch(/mum|mat\b/i);
  expect(await ask('list the automations', house.teenager)).not.toContain('Evening Glow');
  expect(await ask('/automations Evening Glow', house.teenager)).toContain('I know of no automation');
  expect(await ask('make an automation: turn on the hall light at 8pm', house.teenager)).toContain(
    'Only an admin',
  );
  await modelCalls(
    'save_automation',
    { alias: 'In', triggers: onMotion, actions: [act('lock.unlock', 'lock.front_door')] },
    house.teenager,
  );
  expect(saved()).toEqual([]);
});

test('what is not exposed is not told in a group', async () => {
  const inGroup = await house.inGroup(house.dad).say(`${house.telegram.mention} what does Evening Glow do?`);
  expect(inGroup.text).not.toContain('19:30');
  expect(house.dad.last.text).toContain('19:30');
});

test('a sentence becomes an automation that works', async () => {
  const draft = await ask(
    'make an automation: kitchen light off when there is motion in the hall before 11am, on after 5 minutes',
  );
  expect(draft).toContain('In the last 7 days it would have fired 7 times.');
  expect(saved()).toEqual([]);
  await house.dad.tap('Approve');
  house.home.setState('binary_sensor.hall_motion', 'on');
  expect(house.state('light.kitchen_light')).toBe('off');
  house.clock.advance(5 * MINUTE);
  await expect.poll(() => house.state('light.kitchen_light')).toBe('on');
});

test.each([
  [
    'hall light on when there is motion after sunset, off after 5 minutes',
    /Hall Motion detects motion[\s\S]*between sunset and sunrise[\s\S]*Wait 5 minutes\n.*Turn off Hall Light/,
  ],
  [
    'close the living room curtains 20 minutes before sunset',
    /20 minutes before sunset[\s\S]*Close Living Room Curtains/,
  ],
  [
    'every weekday at 7am turn on the coffee machine if Dad is home',
    /07:00[\s\S]*a weekday\n.*Dad is at home[\s\S]*fired 5 times/,
  ],
  [
    'when the garage door is open for 10 minutes, close it',
    /has been open for 10 minutes[\s\S]*Close Garage Door[\s\S]*not have fired/,
  ],
  [
    'turn on the bathroom fan for 20 minutes when the bathroom humidity is above 70',
    /rises above 70%[\s\S]*Wait 20 minutes/,
  ],
  [
    'when everyone leaves, lock the back door',
    /Child leaves home[\s\S]*Mum is not at home[\s\S]*Lock Back Door/,
  ],
  [
    'when the front door opens and it is dark, turn on the light',
    /sunset and sunrise[\s\S]*Turn on Hall Light\n/,
  ],
  ['when the front door opens turn on my light', /Turn on Parents' Bedroom Light/],
  ["when the back door opens, turn off the aquarium if I'm not home", /only if Dad is not at home/],
  ['when I get home turn on the hall light and notify me', /Dad comes home[\s\S]*Hall Light\n.*tell “Dad”/],
  ['hall light on when there is motion and turn on the floor lamp', /Turn on Hall Light and Floor Lamp/],
  ['floor lamp on at sunset, off at 11', /at sunset:\n.*Turn on Floor Lamp\n.*at 23:00:\n.*Turn off/],
  ['coffee machine on at 7am and off at 7:30 on weekdays', /only if it is a weekday[\s\S]*fired 10 times/],
  [
    'bathroom fan on when the bathroom humidity is above 70 and off when it drops below 60',
    /Humidity falls below 60%:\n.*Turn off Bathroom Fan/,
  ],
  ['when the TV turns on, close the curtains', /when TV turns on \([\s\S]*Close Living Room Curtains/],
  ['run welcome home when Dad arrives home', /can let someone in.*unlock Front Door/],
])('“%s” is read back', async (sentence, words) => {
  expect(await ask(`make an automation: ${sentence}`)).toMatch(words);
  expect(house.model.requests).toEqual([]);
});

test('Chinese is read, and an unclear device is asked about', async () => {
  expect(await ask('创建自动化：走廊有人时打开走廊灯，5分钟后关掉', house.mum)).toMatch(
    /Hall Motion[\s\S]*等待5分钟\n.*关闭 Hall Light/,
  );
  await ask('make an automation: turn on the lamp at 8pm');
  expect((await house.dad.tap('Table Lamp')).text).toMatch(/at 20:00[\s\S]*Turn on Table Lamp/);
});

test.each([
  'turn on the hall light tomorrow at 8pm',
  'on weekdays floor lamp on at 10pm and off at 6am',
  'when the front door opens turn on the hall light and lock the back door if nobody is home',
  'turn on the hall light when there is motion unless we have visitors',
])('“%s” is left to the model, and not saved in part', async (sentence) => {
  house.model.script(() => 'Tell me more.');
  expect(await ask(`make an automation: ${sentence}`)).toContain('Tell me more.');
});

test.each<[string, RegExp]>([
  [
    'pause Evening Glow and Hall Light on Motion for two days',
    /^[^•]*• Evening Glow\n• Hall Light on Motion$|^[^•]*• Hall Light on Motion\n• Evening Glow$/,
  ],
  ['pause all automations except the hall one for 3 hours', /^(?!.*Hall Light).*• Evening Glow/s],
  ['change Evening Glow to 9pm only on weekends', /21:00/],
  ['把 Evening Glow 改成只在周末晚上九点', /21:00/],
  ['change Evening Glow to 9pm on weekends', /Tell me more\.$/],
  ['rename Evening Glow to Dusk and pause it', /Tell me more\.$/],
  ['把 Evening Glow 改名为黄昏，然后暂停', /Tell me more\.$/],
  ['rename Evening Glow to Warm and Cosy', /Warm and Cosy/],
])('“%s” is read whole, or left to the model', async (sentence, reply) => {
  house.model.script(() => 'Tell me more.');
  expect(await ask(sentence)).toMatch(reply);
});

test.each<[object, string]>([
  [{ actions: [act('light.turn_on', 'switch.aquarium')] }, 'does nothing to switch.aquarium'],
  [{ actions: [act('light.turn_on', 'light.hall_light', { brightness_pct: 400 })] }, 'is not a value'],
  [{ actions: [act('light.turn_on', 'light.hall_light', { glow: 1 })] }, 'has no field'],
  [{ actions: [{ action: 'light.turn_on', target: { area_id: 'attic' } }] }, 'no area_id'],
  [{ actions: [act('light.turn_on', '{{ states.light | first }}')] }, 'holds a template'],
  [{ actions: [{ event: 'open_sesame' }] }, "I don't write automations that use"],
  [
    { triggers: [{ trigger: 'state', entity_id: 'binary_sensor.front_door_contact', to: 'open' }] },
    'is never',
  ],
])("a model's draft with %j is refused", async (parts, cause) => {
  const draft = {
    alias: 'Draft',
    triggers: onMotion,
    actions: [act('light.turn_on', 'light.hall_light')],
    ...parts,
  };
  expect((await modelCalls('save_automation', draft)).result).toContain(cause);
  expect(saved()).toEqual([]);
});

test('each of two times leads to its own steps, and the other run is not given as a cause', async () => {
  await ask('make an automation: floor lamp on at 10:30am, off at 11am');
  await house.dad.tap('Approve');
  house.clock.advance(45 * MINUTE);
  await expect.poll(() => house.state('light.floor_lamp')).toBe('on');
  expect(await ask("why didn't the floor lamp turn off?")).toContain('only if it was set off at 11:00');
  house.clock.advance(30 * MINUTE);
  await expect.poll(() => house.state('light.floor_lamp')).toBe('off');
  expect(await ask("why didn't the floor lamp turn off?")).not.toContain('another reason');
});

test('a pause is read in Chinese, and what is paused is listed', async () => {
  expect(await ask('暂停走廊自动化到明天', house.mum)).toContain('明天 00:00');
  expect(await ask('which automations are paused?')).toMatch(/^One automation[\s\S]*Hall Light on Motion/);
  await ask('恢复它', house.mum);
  expect(house.state('automation.hall_light_on_motion')).toBe('on');
});

test('a door code reaches neither the model nor the chat, and survives a change', async () => {
  const lock = act('lock.lock', 'lock.front_door', { code: '8642' });
  house.home.addAutomation('automation.night', 'Night', { triggers: onMotion, actions: [lock] });
  await house.running.assistant?.runtime.home.reload();
  const { result } = await modelCalls('read_automation', { automation: 'Night' });
  expect(result).toContain('lock.front_door');
  const { version, config } = JSON.parse(result);
  const { reply } = await modelCalls('save_automation', {
    automation: 'Night',
    version,
    actions: [{ delay: 5 }, ...config.actions],
  });
  await house.dad.tap('Approve');
  expect(reply).toContain('Added: Wait 5 seconds');
  expect(JSON.stringify([reply, house.model.requests])).not.toContain('8642');
  expect(saved()).toMatchObject([{ actions: [{ delay: 5 }, lock] }]);
});

test('a deleted automation comes back on Undo', async () => {
  await ask('delete the Evening Glow automation');
  await house.dad.tap('Approve');
  expect(house.state('automation.evening_glow')).toBeUndefined();
  await house.dad.tap('Undo');
  expect(saved()).toMatchObject([{ alias: 'Evening Glow', triggers: [{ at: '19:30:00' }] }]);
});

test('a pause outlasts a restart, and ends on time', async () => {
  expect(await ask('pause the hall automation until tomorrow')).toContain('resume it tomorrow at 00:00');
  expect(await ask("why didn't it run?")).toContain('It is paused');
  await house.restart(() => house.clock.advance(15 * HOUR));
  await expect.poll(() => house.dad.last.text, { timeout: 20_000 }).toContain('The pause is over');
  expect(house.state('automation.hall_light_on_motion')).toBe('on');
}, 90_000);

test('"that" is the plan which was just made, among several', async () => {
  await ask('every day at 10pm turn off the hall light');
  await ask('every day at 11pm turn off the study light');
  expect(await ask('make that an automation')).toMatch(
    /^Create the automation.*It runs at 23:00.*Study Light/s,
  );
});
