import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { type Household, startHousehold } from '../support/household.ts';
import { callTool } from '../support/model/index.ts';

let house: Household;
beforeAll(async () => {
  house = await startHousehold({ now: '2026-03-10T09:00:00Z' });
});
afterAll(() => house.close());
beforeEach(() => house.reset());

async function set(id: string, state: string) {
  house.home.setState(id, state);
  await house.caughtUp();
}

const FAN = 'fan.bathroom_fan';

// It is 09:00 on a Tuesday. The study is at 18.4 °C and the bathroom at 23.1 °C and 68%. Dad and the child are home.
test.each([
  ['turn on the bathroom fan if it is above 23', true, '23.1°C'],
  ["turn on the bathroom fan if it's above 25", false, '23.1°C'],
  ['if the bathroom humidity is over 60% turn on the bathroom fan', true, '68%'],
  ['if the study temperature is between 18 and 20, turn on the bathroom fan', true, '18.4°C'],
  ['turn on the bathroom fan unless the bathroom window is open', true, 'Bathroom Window is closed'],
  ['turn on the bathroom fan if the study is above 25', false, '18.4°C'],
  ['turn on the bathroom fan unless Dad is home', false, 'Dad is at home'],
  ['turn on the bathroom fan if nobody is home', false, 'Dad is at home'],
  ['turn on the bathroom fan if Mum is away', true, 'Mum is at Work'],
  ["turn on the bathroom fan if it's off", true, 'Bathroom Fan is off'],
  ["turn on the bathroom fan if the TV isn't on", true, 'TV is off'],
  ['if the TV is on or the kitchen light is on, turn on the bathroom fan', true, 'Kitchen Light is on'],
  ['if the TV is on and the kitchen light is on, turn on the bathroom fan', false, 'TV is off'],
  ['if the hall light or the kitchen light is on then turn on the bathroom fan', true, 'Kitchen Light is on'],
  ['if the doors are locked, turn on the bathroom fan', true, 'Front Door is locked'],
  ['if no windows are open turn on the bathroom fan', true, 'Bathroom Window is closed'],
  ["if it's after 10pm, turn on the bathroom fan", false, '09:0'],
  ["if it's before noon and it's a weekday, turn on the bathroom fan", true, 'Tuesday'],
  ["turn on the bathroom fan if it's raining", false, 'cloudy'],
  ['turn on the bathroom fan if the porch light is off', false, "can't tell"],
  ['if the front door is locked and it is dark, turn on the bathroom fan', false, "can't tell"],
  ['如果浴室湿度高于60%就打开浴室风扇', true, '68%'],
  ['要是家里没人，就打开浴室风扇', false, 'Dad'],
  ['如果书房温度超过25度打开浴室风扇', false, '18.4°C'],
  ['厨房灯还开着的话就打开浴室风扇', true, 'Kitchen Light'],
  ['电视开着就打开浴室风扇', false, 'TV'],
  ['没人在家的话打开浴室风扇', false, 'Dad'],
  ['除非有人在家，否则打开浴室风扇', false, 'Dad'],
  ['浴室窗户开着吗？没关就打开浴室风扇', false, 'Bathroom Window'],
  ['浴室窗户关了吗？没关的话提醒我一下', false, 'Bathroom Window'],
  ['if nobodys home turn on the bathroom fan', false, 'Dad is at home'],
  ['if its above 23 in the bathroom put the fan on otherwise leave it', true, '23.1°C'],
  ['turn on the bathroom fan if it is above 23 unless the kitchen light is on', false, 'Kitchen Light is on'],
  ['if the bathroom humidity is above 60 run the fan for 20 minutes', true, '68%'],
  ['if the bathroom humidity is above 70 run the fan for 20 minutes', false, '68%'],
  ["bathroom fan for 10 mins unless it's going to rain", true, 'no rain is forecast for today'],
  ["turn on the bathroom fan if it's going to rain tomorrow", false, 'No rain is forecast for tomorrow'],
])('%s', async (text, acts, reading) => {
  const reply = await house.dad.say(text);
  expect(reply.text).toContain(reading);
  expect(house.state(FAN)).toBe(acts ? 'on' : 'off');
  expect(house.model.requests).toEqual([]);
});

test.each([
  'is the back door locked? if not, lock it',
  "check whether the back door is locked and if it isn't, lock it",
  'if the back door is unlocked, lock it',
  'if the back door is closed, lock it',
  '后门锁了吗？没锁就锁上',
])('%s', async (text) => {
  await set('lock.back_door', 'unlocked');
  await set('lock.front_door', 'unlocked');
  await house.dad.say(text);
  expect([house.state('lock.back_door'), house.state('lock.front_door')]).toEqual(['locked', 'unlocked']);
});

test.each([
  "turn on the bathroom fan and turn off the kitchen light if it's on",
  "unless someone's in the living room turn off the bathroom fan, otherwise turn it on",
  "if it's dark turn on the floor lamp, if not turn on the bathroom fan",
])('does not act on a wrong cut of "%s"', async (text) => {
  await house.dad.say(text);
  expect(house.state(FAN)).toBe('off');
});

test('takes the other branch', async () => {
  const reply = await house.dad.say(
    'if the TV is on, turn on the hall light, otherwise turn off the kitchen light',
  );
  expect([house.state('light.hall_light'), house.state('light.kitchen_light')]).toEqual(['off', 'off']);
  expect(reply.text).not.toContain('nothing');
});

test("decides the model's condition in code", async () => {
  const only_if = { entity_id: 'sensor.study_temperature', above: 23 };
  house.model.queue(
    callTool('call_service', { domain: 'fan', service: 'turn_on', entity_id: FAN, only_if }),
    'It is on.',
  );
  const reply = await house.dad.say('get some air moving if the study feels like more than 23');
  expect(house.state(FAN)).toBe('off');
  expect(reply.text).toContain("Study Temperature is at 18.4°C, so I've changed nothing.");
});

test('a condition on what the writer may not see is refused, and tells nothing', async () => {
  const only_if = { entity_id: 'person.mum', state: 'away' };
  house.model.queue(
    callTool('call_service', { domain: 'fan', service: 'turn_on', entity_id: FAN, only_if }),
    'Sorry.',
  );
  const reply = await house.teenager.say('get some air moving if the coast is clear');
  expect(house.state(FAN)).toBe('off');
  expect(reply.text).not.toContain('Work');
});

test('an approval looks at the condition again', async () => {
  await house.teenager.say('unlock the front door if the kitchen light is on');
  await set('light.kitchen_light', 'off');
  await house.dad.tap('Approve');
  expect(house.state('lock.front_door')).toBe('locked');
  expect(house.teenager.last.text).toContain('Kitchen Light is off');
});
