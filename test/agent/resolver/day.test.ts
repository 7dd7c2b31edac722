import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { type Household, startHousehold } from '../../support/household.ts';
import { callTool } from '../../support/model/index.ts';

let house: Household;
beforeAll(async () => {
  house = await startHousehold({ model: false, now: '2026-03-10T14:00:00Z' });
});
beforeEach(() => house.reset());
afterAll(() => house.close());

async function set(id: string, state: string) {
  house.home.setState(id, state);
  await house.caughtUp();
}

describe('with no model', () => {
  it('lists one temperature for each room, then follows on in the writer’s own bedroom', async () => {
    const { text } = await house.mum.say('查一下家里的温度');
    expect(text.match(/°C/g)).toHaveLength(7);
    expect(text).toContain('Kitchen：22.3°C');
    expect(text).not.toMatch(/4\.1|58|27\.4/);
    const steps = (await house.trace()).flatMap((event) =>
      event.type === 'resolver_step' ? event.step : [],
    );
    expect(steps).toEqual([
      'parse_intent',
      'match_attributes',
      'locate_ontologies',
      'plan_tasks',
      'execute',
      'finalize',
    ]);

    expect((await house.mum.say('卧室呢？调高两度')).text).toMatch(/22°C[\s\S]*19\.6°C/);
    expect(house.home.state('climate.bedroom_thermostat')?.attributes.temperature).toBe(22);
    await house.mum.say('再调高十度');
    expect(house.home.state('climate.bedroom_thermostat')?.attributes.temperature).toBe(28);
  });

  it('leaves the speed of a running purifier alone', async () => {
    expect((await house.mum.say('put the purifier back on')).text).toContain('already on');
    expect(house.home.calls).toEqual([]);
  });

  it('undoes the pausing of a television that was merely on', async () => {
    await house.mum.say('tv on');
    await house.mum.say('pause it');
    await house.mum.say('undo that');
    expect(house.state('media_player.tv')).toBe('playing');
  });

  it('says which mode came on, and where a remedy is', async () => {
    expect((await house.mum.say('ac on 19')).text).toContain('Air Conditioner (heat mode)');
    await set('climate.air_conditioner', 'off');
    expect((await house.teenager.say('my room is boiling')).text).toContain("(Parents' Bedroom)");
  });

  it('forgives a child’s spelling', async () => {
    await house.child.say('turn of my lite');
    expect(house.state('light.child_bedroom_light')).toBe('off');
    expect(house.home.calls).toHaveLength(1);
  });

  it('previews a sweep before it runs', async () => {
    await set('cover.garage_door', 'open');
    await house.dad.say('everything off downstairs except the aquarium');
    expect(house.home.calls).toEqual([]);
    await house.dad.tap(/Approve|Yes|Confirm/);
    const ids = [
      'light.kitchen_light',
      'switch.aquarium',
      'light.child_bedroom_light',
      'cover.garage_door',
      'lock.front_door',
    ];
    expect(ids.map(house.state)).toEqual(['off', 'on', 'on', 'open', 'locked']);
  });

  it('keeps jammed and offline apart from locked', async () => {
    await set('lock.front_door', 'jammed');
    await set('lock.back_door', 'unavailable');
    expect((await house.mum.say('门锁了吗？')).text).toMatch(/Front Door 卡住了[\s\S]*Back Door 离线/);
  });

  it('locks the door just named', async () => {
    await set('lock.back_door', 'unlocked');
    expect((await house.mum.say('门锁了吗？')).text).toContain('Back Door 没锁');
    await house.mum.say('锁上');
    expect(house.state('lock.back_door')).toBe('locked');
    expect(house.home.calls).toHaveLength(1);
  });

  it('lists low batteries with the total and the unknowns', async () => {
    const { text } = await house.dad.say('which batteries are under 20%?');
    expect(text).toMatch(
      /^2 of 5:[\s\S]*Back Door Battery: 12%[\s\S]*Smoke Detector Battery: 18%[\s\S]*Leak Sensor Battery/,
    );
  });

  it('adds two items once each, and reads the list', async () => {
    await house.mum.say('购物清单加牛奶和鸡蛋');
    expect(house.home.todoItems('todo.shopping_list').map(({ summary }) => summary)).toEqual([
      'Bread',
      'Rice',
      '牛奶',
      '鸡蛋',
    ]);
    expect((await house.dad.say("what's on the shopping list?")).text).toMatch(/4 items[\s\S]*鸡蛋/);
  });

  it('learns a name for everyone, and forgets it', async () => {
    expect((await house.child.say('Sunny is the study heater')).text).not.toContain('Got it');
    expect((await house.mum.say('记住，“小太阳”是书房的取暖器')).text).toContain('记住了');
    await house.dad.say('turn on 小太阳');
    expect(house.state('switch.study_heater')).toBe('on');
    expect((await house.dad.say('remember "off" is the study heater')).text).toContain('already means');
    expect((await house.dad.say('/names')).text).toContain('“小太阳” is Study Heater');
    await house.dad.tap(/Forget/);
    expect((await house.mum.say('关掉小太阳')).text).toContain('什么都没动');
  });

  it("answers from a fact only if it is that person's", async () => {
    await house.dad.say("remember Teenager's shoe size is 9");
    await house.dad.say("remember Mum's present is in the loft");
    expect((await house.dad.say("what's Teenager's shoe size?")).text).toContain('is 9');
    expect((await house.dad.say("what's Mum's shoe size?")).text).not.toContain('is 9');
    expect((await house.dad.say("where is Mum's present?")).text).toContain('in the loft');
  });

  it('takes no humidity from a thermostat that measures none', async () => {
    expect((await house.dad.say("what's the humidity?")).text).toMatch(/46%[\s\S]*68%|68%[\s\S]*46%/);
    expect((await house.dad.say("what's the humidity in the bedroom?")).text).toContain(
      "couldn't find that reading",
    );
  });

  it('learns from a yes, but not that several rooms are one', async () => {
    await house.dad.say('turn on the lights in the living rooms');
    expect((await house.dad.tap('Yes')).text).not.toContain('Next time');
    expect(house.state('light.floor_lamp')).toBe('on');
    await house.dad.say('i want to watch tv');
    expect((await house.dad.tap('Yes')).text).toContain('Next time');
  });

  it("shows an admin who types yes how to answer someone else's request", async () => {
    await house.child.say('unlock the front door');
    const card = house.dad.last;
    expect((await house.dad.say('yes')).text).toContain("Child's request, use the buttons");
    expect([house.state('lock.front_door'), card.buttons.flat().length]).toEqual(['locked', 2]);
    await house.child.say('no');
  });

  it('offers a choice in the group, and takes a correction', async () => {
    const teenager = house.inGroup(house.teenager);
    const { buttons } = await teenager.say(`${house.telegram.mention} lamp on`);
    expect(buttons.flat().map(({ text }) => text)).toEqual(['Floor Lamp', 'Table Lamp', 'Both']);
    await teenager.tap('Floor Lamp');
    expect(house.state('light.floor_lamp')).toBe('on');
    await teenager.say(`${house.telegram.mention} no, the other one`);
    expect(['light.floor_lamp', 'light.table_lamp'].map(house.state)).toEqual(['off', 'on']);
  });

  it('follows on from a reply to its last message, and not from a reply to an older one', async () => {
    const older = await house.dad.say('hall light on');
    const latest = await house.dad.say('floor lamp on');
    await house.dad.say('turn it off', { replyTo: latest });
    expect(house.state('light.floor_lamp')).toBe('off');
    await house.dad.say('turn it on', { replyTo: older });
    expect(house.state('light.floor_lamp')).toBe('off');
  });

  it('asks whether 所有灯 is the room or the home', async () => {
    await house.mum.say('打开所有灯');
    await house.mum.tap("Parents' Bedroom");
    expect(['light.parents_bedroom_light', 'light.hall_light'].map(house.state)).toEqual(['on', 'off']);
    await house.mum.say('把灯都关了');
    await house.mum.say('全屋');
    expect(['light.parents_bedroom_light', 'light.kitchen_light'].map(house.state)).toEqual(['off', 'off']);
  });

  it('drops a question for an unrelated message', async () => {
    await house.dad.say('lamp on');
    await house.dad.say('hall light on');
    await house.dad.say('the floor one');
    expect(['light.hall_light', 'light.floor_lamp'].map(house.state)).toEqual(['on', 'off']);
  });

  it('runs a scene by its name, names a cause, and finds the coldest room', async () => {
    await house.dad.say('movie mode');
    expect(house.state('cover.living_room_curtains')).toBe('closed');
    expect((await house.mum.say('走廊灯为什么自己亮了？')).text).toContain('Hall Light on Motion');
    expect((await house.dad.say('which room is coldest?')).text).toBe(
      'The lowest temperature is 18.4°C, in Study.',
    );
  });

  it('blames no word of a "don\'t" or a report, and quotes whole words after a greeting', async () => {
    for (const text of ["don't turn the aquarium off", 'I just locked the back door'])
      expect((await house.dad.say(text)).text).toMatch(/^That didn't sound like something for me to do/);
    const { text } = await house.dad.say('Hi there! Frobnicate the aquarium pump at 7pm');
    expect(text).toContain('“Frobnicate”');
  });

  it('says what it could not read, with the nearest options and no code', async () => {
    expect((await house.dad.say('turn on the attic fan')).text).toBe(
      "I couldn't find that device or room. The closest I have: Bathroom Fan.",
    );
    const { text } = await house.dad.say('turn on the bathroom fan gradually');
    expect(text).toMatch(/^I couldn't read “gradually”, so I changed nothing.*Bathroom Fan.*language model/s);
  });

  it('ticks off an item without being told its list', async () => {
    await house.dad.say('mark bread as done');
    expect(house.home.todoItems('todo.shopping_list')[0]).toMatchObject({
      summary: 'Bread',
      status: 'completed',
    });
  });

  it('takes "them" for the lamps of the last two messages', async () => {
    for (const text of ['floor lamp on', 'table lamp on', 'turn them off']) await house.dad.say(text);
    expect(['light.floor_lamp', 'light.table_lamp'].map(house.state)).toEqual(['off', 'off']);
  });

  it('follows the operator’s file, and keeps the last good one', async () => {
    const path = join(house.env.HEARTH_DATA_DIR, 'ontology.yaml');
    writeFileSync(
      path,
      'classes:\n  treats: { words: [treats, 好东西], entities: [switch.coffee_machine] }\n',
    );
    await house.mum.say('打开好东西');
    expect(house.state('switch.coffee_machine')).toBe('on');
    writeFileSync(path, 'classes: [');
    await house.dad.say('treats off');
    rmSync(path);
    expect(house.state('switch.coffee_machine')).toBe('off');
  });

  it('does not read old states as live', async () => {
    house.home.hang();
    house.home.dropConnections();
    await expect.poll(() => house.running.assistant?.runtime.home.connected, { timeout: 30_000 }).toBe(false);
    expect((await house.dad.say('is the front door locked?')).text).toContain("can't reach Home Assistant");
  });
});

describe('with a model', () => {
  it('resumes a question in words after a restart', async () => {
    await house.dad.say('lamp on');
    await house.restart(undefined, house.model.env);
    await house.dad.say('the table one');
    expect(house.state('light.table_lamp')).toBe('on');
    expect(house.model.requests).toEqual([]);
  });

  it('uses its summary of an analysis, unless that fails or invents a figure', async () => {
    house.model.queue('The study is coldest, at 18.4°C.', 'The study, at 12°C.');
    const ask = async () => (await house.dad.say('which room is coldest?')).text;
    expect(await ask()).toBe('The study is coldest, at 18.4°C.');
    expect([await ask(), await ask()]).toEqual(Array(2).fill('The lowest temperature is 18.4°C, in Study.'));
  });

  it('shows nobody a code while it is down', async () => {
    house.model.queue({ error: { status: 400 } });
    expect((await house.dad.say('turn on the attic fan')).text).toMatch(/closest I have: Bathroom Fan\.$/);
  });

  it('lets the model search by a taught name', async () => {
    await house.dad.say('Sunny is the study heater');
    house.model.queue(callTool('search_entities', { keyword: 'Sunny' }), 'It is the heater.');
    await house.dad.say('write me a rhyme about Sunny');
    expect(JSON.stringify(house.model.requests.at(-1)?.body.messages.at(-1))).toContain(
      'switch.study_heater',
    );
  });

  it('passes a miss on, and then knows what "it" is', async () => {
    house.model.queue(
      callTool('call_service', { domain: 'light', service: 'turn_on', entity_id: 'light.hall_light' }),
      'There you go.',
    );
    await house.dad.say('too gloomy by the stairs, do something');
    expect(house.state('light.hall_light')).toBe('on');
    await house.dad.say('turn it off');
    expect(house.state('light.hall_light')).toBe('off');
  });
});
