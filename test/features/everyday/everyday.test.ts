import { afterAll, beforeEach, describe, expect, it, onTestFinished } from 'vitest';
import { MINUTE } from '../../../core/clock.ts';
import { startHousehold } from '../../support/household.ts';

const NOW = '2030-03-12T23:30:00Z';
const house = await startHousehold({ model: false, now: NOW, home: { timeZone: 'Asia/Shanghai' } });
const { dad, mum, child, guest } = house;
afterAll(house.close);
beforeEach(async () => {
  await house.sql('delete from plans');
  await house.reset();
});

const say = async (text: string) => (await (/\p{sc=Han}/u.test(text) ? mum : dad).say(text)).text;
const plans = async () => (await house.sql('select from plans')).length;

describe('with no model', () => {
  it('offers to buy goods that are named after a device', async () => {
    const reply = await house.mum.say("we're out of bin bags and dishwasher tablets");
    expect(reply.text).toMatch(/Add “bin bags”[\s\S]*Add “dishwasher tablets”/);
  });

  it.each<[string, RegExp]>([
    ['Hello!', /^Hello!/],
    ['good morning', /^Hello!/],
    ['OK, thanks', /^You're welcome\.$/],
    ['謝謝', /^不客气。$/],
    ['What can you do?', /Turn off the kitchen light.*\/help/s],
    ['what time is it?', /^It's 07:3\d\.$/],
    ['今天星期几', /^今天是2030年3月13日，星期三。$/],
    ['will it rain tomorrow?', /^Tomorrow: [a-z ]+, up to \d+°C, down to \d°C, \d+% chance of rain/],
    ['will it be windy tomorrow?', /^Tomorrow: .*no forecast for wind/],
    ['明天风大吗', /^明天：.*没有风速/],
    ['how humid will it be tomorrow?', /^Tomorrow: .*humidity/],
    ['will it rain on Friday or Saturday?', /^• .*Fri.*\n• .*Sat.*$/],
    ['明天和后天哪天暖和', /^• 明天：.*\n• .*$/],
    ['will it rain on 30 March?', /^The forecast goes no further than/],
    ['quiet hours from 11pm to 6am on weekdays', /^Quiet hours are the same every day/],
    ['今晚九点以后别给我发消息', /^免打扰时段每天都一样/],
    ["skip tomorrow's briefing", /changed nothing.*stop my briefings/],
    ['这周不要简报了', /没有改动.*取消简报/],
    ['天气预报', /^• 今天：.*\n• 明天：.*\n• 3月15日（周五）：/],
    ["what's on tomorrow?", /^• Tomorrow at 16:00–17:00: Swimming lesson$/],
    ['今天有什么安排', /^今天日历上没有安排。$/],
    ['hi, kitchen light off', /^Turned off Kitchen Light\.$/],
    ['who unlocked the front door?', /^Front Door was unlocked at 07:50 yesterday\..*Dad/],
    ['who opened the back door?', /^Back Door Contact .*open.* at 02:16 today/],
  ])('%s', async (text, reply) => expect(await say(text)).toMatch(reply));

  it('offers an order that ends in a question mark', async () => {
    expect(await say('turn off the kitchen light?')).toBe('Turn off Kitchen Light?');
    expect(house.state('light.kitchen_light')).toBe('on');
    expect(await say('yes')).toMatch(/^Turned off Kitchen Light\./);
  });

  it("takes a button's label, typed, from the last reply only", async () => {
    await say('set a timer for 5 minutes');
    await say('set a timer for 9 minutes');
    await say('/plans');
    expect(await say('cancel 2')).toMatch(/^Cancelled.*9 minutes/);
    await say('cancel 1');
    expect(await plans()).toBe(1);
  });

  it.each([
    ['es', 'Vale.'],
    ['fr', "d'accord"],
  ])('takes agreement in %s for manners', async (language, text) => {
    await child.say(`/language ${language}`);
    onTestFinished(async () => void (await child.say('/language en')));
    expect((await child.say(text)).text).toBe('👍');
  });

  it('tells no value of a password, present or past', async () => {
    const entity_id = 'input_text.password';
    house.home.add({ entity_id, name: 'Password', state: 'otter', attributes: { mode: 'password' } });
    house.home.add({ entity_id: 'input_text.motto', name: 'Motto', state: '' });
    const before = house.home.state(entity_id)?.context.id;
    house.home.setState(entity_id, 'badger');
    // The mirror never holds the value, so only the context shows that it has caught up.
    const mirrored = () => house.running.assistant?.runtime.home.entities.get(entity_id)?.contextId ?? before;
    await expect.poll(mirrored, { timeout: 30_000 }).not.toBe(before);
    await expect
      .poll(() => house.running.assistant?.runtime.home.entities.get('input_text.motto')?.exposed, {
        timeout: 30_000,
      })
      .toBe(true);
    expect(await say('what is the password?')).toBe('Password is kept secret.');
    expect(await say('who changed the password?')).toContain('changed to ••••');
    expect(await say('what is the motto?')).toBe('Motto is empty.');
  });

  it('gives a guest the same answer for what is hidden and what does not exist', async () => {
    const { text } = await guest.say('turn on the hall light');
    expect(text).toContain('/me shows what you can use');
    expect((await guest.say('turn on the attic light')).text).toBe(text);
    expect((await guest.say("what's on the calendar?")).text).not.toContain('Swimming');
  });

  it('confirms which way it arms the alarm, and a child cannot disarm it', async () => {
    expect(await say('arm the alarm')).toContain('away mode');
    expect(house.home.calls).toEqual([]);
    await say('yes');
    await child.say('turn off the alarm');
    expect(house.state('alarm_control_panel.alarm')).toBe('armed_away');
  });
});

describe('second thoughts', () => {
  it.each([
    ['AC off in two minutes', 'cancel'],
    ['tell me when the washer finishes', 'undo that'],
    ['两分钟后关空调', '算了'],
  ])('%s / %s', async (wish, retraction) => {
    await say(wish);
    expect(await plans()).toBe(1);
    await say(retraction);
    expect(await plans()).toBe(0);
  });

  it('cancels nothing once the talk or the time has moved on, and never the end of a timed action', async () => {
    for (const text of ['AC off in two hours', 'hall light on', 'cancel']) await say(text);
    for (const text of ['keep the study heater on for an hour', 'cancel']) await say(text);
    await say('remind me in an hour to stretch');
    house.clock.advance(15 * MINUTE);
    await say('cancel');
    expect(await plans()).toBe(3);
  });

  it("does not take a heater's timer for the kitchen timer", async () => {
    await say('study heater on for an hour');
    expect(await say('set a timer')).toBe('For how long?');
    expect(await say('10 minutes')).toContain('your timer for 10 minutes ends');
    expect(await say('cancel the timer')).toMatch(/^Cancelled: .*your timer for 10 minutes/);
    expect(await say('/plans')).toContain('Turn off Study Heater');
    await say('timer 5 min');
    await say('bathroom fan for 20 min');
    expect(await say('cancel the timer')).toMatch(/^Which one/);
    expect(await plans()).toBe(3);
  });

  it('asks when a reminder is for, and drops the question for anything else', async () => {
    await say('提醒我吃药');
    expect(await say('晚上八点')).toBe('好的。今天 20:00：提醒你“吃药”。');
    await say('remind me to call the school');
    expect(await say('hall light on')).toBe('Turned on Hall Light.');
    await say('remind me to call the school');
    expect(await say('kitchen light off in 5 minutes')).toContain('Turn off Kitchen Light');
  });
});

it('leaves small talk to a model, when there is one', async () => {
  await house.restart(undefined, house.model.env);
  house.model.queue('Morning, Dad!');
  expect(await say('good morning')).toBe('Morning, Dad!');
});
