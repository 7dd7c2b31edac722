import { afterAll, beforeAll, beforeEach, describe, expect, it, vi } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../../core/clock.ts';
import { AlertSettings } from '../../../db/alert-settings.ts';
import { Plans } from '../../../db/plans.ts';
import { fire } from '../../../features/plans/fire.ts';
import { Scheduler } from '../../../features/plans/scheduler.ts';
import { Watcher } from '../../../features/plans/watches/watcher.ts';
import { type Household, type Member, startHousehold } from '../../support/household.ts';
import { callTool } from '../../support/model/index.ts';

let house: Household;
let week = 0;
beforeAll(async () => {
  house = await startHousehold();
  // As the clock jumps, what was left on or unlocked would bring a nudge between the messages that are counted.
  const settings = new AlertSettings(house.running.runtime.storage.db);
  for (const { personId } of [house.dad, house.mum])
    await settings.change(personId, { unlocked: 'off', window: 'off', long_on: 'off' });
});
beforeEach(async () => {
  await house.sql('delete from plans');
  // Always a Tuesday afternoon, and never back in time.
  house.clock.set(Date.parse('2030-03-12T14:00:00Z') + 7 * DAY * week++);
  await house.reset();
});
afterAll(() => house.close());

/** Ticks two more schedulers beside Hearth's own, as a fleet would, and waits for what they set off. */
async function tick() {
  await house.caughtUp();
  const { storage, home, clock } = house.running.assistant?.runtime ?? expect.unreachable();
  const watchers = [0, 1].map(
    () => new Watcher(new Plans(storage.db, storage.bus), home, storage.bus, clock),
  );
  await Promise.all(watchers.map((watcher) => new Scheduler(storage, home, watcher, clock).tick()));
  for (const watcher of watchers) watcher.close();
  const due = `select from plans where due_at <= $1`;
  await expect.poll(() => house.sql(due, [new Date(house.clock.now())])).toEqual([]);
  await house.settled();
}

/** What the person hears while this much time passes. */
async function hears(who: Member, ms: number, meanwhile?: () => unknown) {
  const before = who.chat.texts.length;
  meanwhile?.();
  await tick();
  house.clock.advance(ms);
  await tick();
  return who.chat.texts.slice(before);
}

it.each([
  ['what is the fridge temperature', 'let me know if it goes above 8', 'Fridge Temperature is above 8'],
  ['turn on the study heater', 'tell me if it goes above 21', 'Study Temperature is above 21'],
])('watches what was just spoken of: "%s", "%s"', async (first, second, watched) => {
  await house.mum.say(first);
  expect((await house.mum.say(second)).text).toContain(watched);
});

it('refuses a watch that depends on the sun in a home that has none', async () => {
  const reply = await house.mum.say('when the back door opens after dark turn on the hall light');
  expect(reply.text).toContain("doesn't tell me when the sun rises or sets");
  expect(await house.sql('select from plans')).toEqual([]);
});

describe('a timed action', () => {
  it('starts now and ends later, once, across a restart', async () => {
    const reply = await house.teenager.say('bathroom fan for 20 min');
    expect(reply.text).toBe('Turned on Bathroom Fan.\n\nToday at 14:20: Turn off Bathroom Fan.');
    expect(reply.buttons.flat().map(({ text }) => text)).toContain('Cancel');
    await house.restart();
    expect(await hears(house.teenager, 19 * MINUTE)).toEqual([]);
    expect(await hears(house.teenager, MINUTE)).toEqual(['Turned off Bathroom Fan.']);
    expect(house.home.calls).toHaveLength(2);
    expect(house.model.requests).toEqual([]);
  });

  it('can be cancelled by its owner alone', async () => {
    const reply = await house
      .inGroup(house.teenager)
      .say(`${house.telegram.mention} bathroom fan for 20 min`);
    expect((await house.inGroup(house.child).tap('Cancel', reply)).text).toBe(
      'That one belongs to someone else.',
    );
    expect((await house.inGroup(house.teenager).tap('Cancel', reply)).text).toMatch(/^Timer cancelled/);
    await hears(house.teenager, HOUR);
    expect(house.state('fan.bathroom_fan')).toBe('on');
  });

  it.each([
    ['off', /^Turned off Bathroom Fan\.\s+Timer cancelled/],
    ['on', /^Timer cancelled/],
  ])('loses its end when it is undone, if the fan was %s', async (before, reply) => {
    house.home.setState('fan.bathroom_fan', before);
    await house.caughtUp();
    await house.teenager.say('bathroom fan for 20 min');
    expect((await house.teenager.say('undo that')).text).toMatch(reply);
    expect(house.state('fan.bathroom_fan')).toBe(before);
    expect(await house.sql('select from plans')).toEqual([]);
  });

  it('loses its end when an admin undoes it', async () => {
    const reply = await house
      .inGroup(house.teenager)
      .say(`${house.telegram.mention} bathroom fan for 20 min`);
    await house.inGroup(house.dad).tap('Undo', reply);
    expect(house.state('fan.bathroom_fan')).toBe('off');
    expect(await house.sql('select from plans')).toEqual([]);
  });

  it('keeps its end when the undo cannot reach the device', async () => {
    await house.dad.say('study heater on for an hour');
    house.home.setState('switch.study_heater', 'unavailable');
    await house.caughtUp();
    expect((await house.dad.say('undo that')).text).toBe('Study Heater is offline.');
    expect(await house.sql('select from plans')).toHaveLength(1);
  });

  it('is extended by asking again', async () => {
    await house.dad.say('bathroom fan for 10 min');
    await house.dad.say('bathroom fan for 30 min');
    expect(await hears(house.dad, 15 * MINUTE)).toEqual([]);
    expect(await hears(house.dad, 15 * MINUTE)).toEqual(['Turned off Bathroom Fan.']);
  });

  it('puts a setting back', async () => {
    const target = () => house.home.state('climate.bedroom_thermostat')?.attributes.temperature;
    const before = target();
    await house.dad.say('set the bedroom thermostat to 25 for an hour');
    expect(target()).toBe(25);
    await hears(house.dad, HOUR);
    expect(target()).toBe(before);
  });

  it.each([
    ['turn off the study heater for 2 seconds', 'switch.study_heater', 'off'],
    ['close the sprinklers for 2 seconds', 'valve.sprinklers', 'closed'],
  ])('starts nothing afterwards: %s', async (text, id, state) => {
    house.home.setState(id, state);
    await house.caughtUp();
    await house.dad.say(text);
    expect(await hears(house.dad, MINUTE)).toEqual([]);
    expect(house.state(id)).toBe(state);
  });

  describe('on a setting', () => {
    const target = () => house.home.state('climate.air_conditioner')?.attributes.temperature;
    beforeEach(async () => {
      house.home.setState('climate.air_conditioner', 'cool', { temperature: 26 });
      await house.caughtUp();
      await house.dad.say('set the AC to 20 for 10 minutes');
    });

    it.each([
      [15, [18, 18, 26]],
      [5, [20, 26, 26]],
    ])('ends at the first value, after a second one of %d minutes', async (minutes, expected) => {
      await house.mum.say(`set the AC to 18 for ${minutes} minutes`);
      const seen = [];
      for (let step = 0; step < 3; step++) seen.push(await hears(house.dad, 6 * MINUTE).then(target));
      expect(seen).toEqual(expected);
    });

    it('keeps its end when the second one is undone', async () => {
      await house.dad.say('set the AC to 18 for 15 minutes');
      await house.dad.say('undo');
      expect([target(), await hears(house.dad, 10 * MINUTE).then(target)]).toEqual([20, 26]);
    });

    it('lets a later change stand', async () => {
      await house.mum.say('set the AC to 23');
      expect(await hears(house.dad, 10 * MINUTE)).toEqual([expect.stringContaining('changed since')]);
      expect(target()).toBe(23);
    });
  });

  it('ends after downtime, and after its owner has lost access', async () => {
    await house.teenager.say('study heater on for an hour');
    await house.sql(`update people set expires_at = $1 where name = 'Teenager'`, [
      new Date(house.clock.now()),
    ]);
    await house.restart(() => house.clock.advance(5 * HOUR));
    await tick();
    await house.sql('update people set expires_at = null');
    expect(house.state('switch.study_heater')).toBe('off');
  });

  it('keeps trying while the device is offline, and says so once', async () => {
    await house.dad.say('study heater on for an hour');
    const away = () => house.home.setState('switch.study_heater', 'unavailable');
    expect(await hears(house.dad, HOUR, away)).toEqual([expect.stringContaining("I'll keep trying")]);
    expect(await hears(house.dad, MINUTE)).toEqual([]);
    const back = () => house.home.setState('switch.study_heater', 'on');
    expect(await hears(house.dad, MINUTE, back)).toEqual(['Turned off Study Heater.']);
  });

  it('sets no timer for a device that is offline', async () => {
    expect((await house.dad.say('porch light on for 5 minutes')).text).toBe('Porch Light is offline.');
    expect(await house.sql('select from plans')).toEqual([]);
  });

  it('counts from its approval', async () => {
    await house.dad.say('unlock the front door for 5 minutes');
    expect(await hears(house.dad, 4 * MINUTE)).toEqual([]);
    await house.dad.tap('Approve');
    expect(await hears(house.dad, 4 * MINUTE)).toEqual([]);
    expect(await hears(house.dad, MINUTE)).toEqual(['Locked Front Door.']);
  });

  it('gives no way to unlock without approval', async () => {
    house.home.setState('lock.front_door', 'unlocked');
    await house.caughtUp();
    expect((await house.child.say('lock the front door for 5 minutes')).text).toContain('will need an OK');
    expect(await hears(house.child, 5 * MINUTE)).toEqual([expect.stringContaining("I've asked Dad and Mum")]);
    expect(house.state('lock.front_door')).toBe('locked');
  });

  it('does not unlock after the leave to unlock has ended', async () => {
    await house.dad.say('/rules add allow Child, Front Door, 14-15');
    await house.dad.tap('Approve');
    house.home.setState('lock.front_door', 'unlocked');
    await house.caughtUp();
    await house.child.say('lock the front door for 10 hours');
    const heard = await hears(house.child, 10 * HOUR);
    await house.dad.say('/rules remove 1');
    await house.dad.tap('Approve');
    expect(house.state('lock.front_door')).toBe('locked');
    expect(heard).toEqual([expect.stringContaining('I left Front Door alone')]);
  });

  it('can be made by the model', async () => {
    const calls = [{ domain: 'fan', service: 'turn_on', entity_id: 'fan.bathroom_fan' }];
    house.model.queue(callTool('schedule', { calls, for_seconds: '90' }), '');
    await house.dad.say('air the bathroom out a bit');
    await tick();
    expect(house.state('fan.bathroom_fan')).toBe('on');
    expect(await hears(house.dad, 90 * SECOND)).toEqual(['Turned off Bathroom Fan.']);
  });
});

describe('a delayed action', () => {
  beforeEach(async () => {
    house.home.setState('climate.air_conditioner', 'cool');
    await house.caughtUp();
  });

  it('does nothing now, and reports in the language it was asked in', async () => {
    expect((await house.mum.say('两分钟后关空调')).text).toMatch(
      /^好的。今天 14:02：关闭 Air Conditioner。$/,
    );
    expect(house.home.calls).toEqual([]);
    await house.mum.say('is the kitchen light on?');
    expect(await hears(house.mum, 2 * MINUTE)).toEqual([expect.stringMatching(/^已关闭 Air Conditioner。$/)]);
  });

  it('is not run after downtime; its owner is told', async () => {
    await house.dad.say('AC off in two minutes');
    await house.restart(() => house.clock.advance(HOUR));
    await tick();
    expect(house.dad.last.text).toMatch(
      /^This was due today at 14:02. I got to it too late, so I haven't done it/,
    );
    expect(house.home.calls).toEqual([]);
  });

  it.each([
    [MINUTE, 'Turned off Air Conditioner.'],
    [6 * MINUTE, expect.stringMatching(/didn't come back in time.*Turn off Air Conditioner/s)],
  ])('waits %d ms for a Home Assistant that is starting', async (ms, last) => {
    await house.dad.say('AC off in two minutes');
    const starting = () => house.home.setState('climate.air_conditioner', 'unavailable', { restored: true });
    const before = house.dad.chat.texts.length;
    await hears(house.dad, 2 * MINUTE, starting);
    await tick();
    house.home.setState('climate.air_conditioner', 'cool', { restored: false });
    await house.caughtUp();
    house.clock.advance(ms);
    await tick();
    expect(house.dad.chat.texts.slice(before)).toEqual([
      expect.stringMatching(/keep trying.*Air Conditioner/s),
      last,
    ]);
  });

  it('leaves no second try behind an attempt that never commits, since the next attempt may act', async () => {
    await house.dad.say('AC off in two minutes');
    const [{ plan }] = await house.sql('delete from plans returning body as plan');
    house.home.setState('climate.air_conditioner', 'unavailable', { restored: true });
    await house.caughtUp();
    const { storage, home, clock } = house.running.assistant?.runtime ?? expect.unreachable();
    const deps = { home, clock, plans: new Plans(storage.db, storage.bus) };
    const turn = { id: 'abandoned', person: { expiresAt: null }, startedAt: clock.now() };
    const reply = await fire(deps, { plan, dueAt: clock.now() }, { turn, enqueue: () => {} });
    expect(reply?.text).toContain('keep trying');
    expect(await house.sql('select from plans')).toEqual([]);
    house.home.setState('climate.air_conditioner', 'off', { restored: false });
  });

  it('is ruled on when it fires', async () => {
    await house.teenager.say('AC off in two minutes');
    await house.sql(`update people set role = 'guest' where name = 'Teenager'`);
    await hears(house.teenager, 2 * MINUTE);
    await house.sql(`update people set role = 'member' where name = 'Teenager'`);
    expect(house.home.calls).toEqual([]);
  });

  it('asks which, when several fit', async () => {
    await house.dad.say('turn on the lamp in 5 minutes');
    expect((await house.dad.tap('Table Lamp')).text).toBe('OK. Today at 14:05: Turn on Table Lamp.');
  });
});

describe('reminders and schedules', () => {
  it('reminds in the words given, as text', async () => {
    await house.dad.say('remind me at 5 to buy *milk* <b>');
    expect(await hears(house.dad, 3 * HOUR)).toEqual(['⏰ buy *milk* <b>']);
  });

  it('checks a condition on school nights, and is listed and cancelled', async () => {
    const rule = "Sunday to Thursday at 22:00, if Garage Door is open, I'll tell you.";
    expect((await house.dad.say('on school nights tell me if the garage is open at 10')).text).toBe(
      `OK. ${rule}`,
    );
    expect(await hears(house.dad, 8 * HOUR)).toEqual([]);
    house.home.setState('cover.garage_door', 'open');
    const nights = [];
    for (let night = 0; night < 5; night++) nights.push((await hears(house.dad, DAY)).join());
    expect(nights).toEqual([
      '🔔 Garage Door is open.',
      '🔔 Garage Door is open.',
      '',
      '',
      '🔔 Garage Door is open.',
    ]);

    expect((await house.dad.say('/plans')).text).toContain(`1. ${rule}`);
    await house.dad.tap('Cancel 1');
    expect((await house.dad.say('what timers do I have?')).text).toMatch(/^You have no/);
  });

  it('reads a condition through the gateway, and does nothing if it cannot', async () => {
    await house.dad.say('at 15:00, if the garage is open, close it');
    const away = () => house.home.setState('cover.garage_door', 'unavailable');
    expect(await hears(house.dad, HOUR, away)).toEqual([expect.stringMatching(/^I couldn't check/)]);
    const latest = `select tools from turns where lane = 'plans' order by started_at desc limit 1`;
    expect(await house.sql(latest)).toEqual([{ tools: ['check_state'] }]);
  });

  it('asks which half of the day, by button or in words', async () => {
    await house.dad.say('coffee machine on at 6:45 on weekdays');
    expect((await house.dad.tap('Morning, 06:45')).text).toBe(
      'OK. On weekdays at 06:45: Turn on Coffee Machine.',
    );
    await house.dad.say('remind me tomorrow at 7 to call Sam');
    expect((await house.dad.say('pm')).text).toContain('Tomorrow at 19:00');
  });

  it('asks for the day or the time that is missing', async () => {
    await house.dad.say('remind me next week at 10am to renew');
    expect((await house.dad.say('Friday')).text).toMatch(/^OK. On Fri .* at 10:00: remind you “renew”/);
    await house.dad.say('remind me to book the table for 7 pm tomorrow');
    expect((await house.dad.say('in an hour')).text).toContain(
      '15:00: remind you “book the table for 7 pm tomorrow”',
    );
  });

  it('asks whether a day in its text is the day that it is due', async () => {
    await house.dad.say('remind me at 5pm that the plumber comes tomorrow');
    expect((await house.dad.tap('Today at 17:00')).text).toContain('“the plumber comes tomorrow”');
  });

  it('takes another time as the answer to which half of the day', async () => {
    await house.dad.say('remind me tomorrow at 11 to ring');
    await house.dad.say('actually make that half 11');
    expect((await house.dad.tap('Morning, 11:30')).text).toContain('Tomorrow at 11:30');
  });

  it('asks whether a repeat in its text is its own', async () => {
    const asked = await house.dad.say('remind me at 4pm to check if the shop is open every Sunday');
    expect(asked.buttons.flat().map(({ text }) => text)).toEqual(['Today at 16:00', 'Every Sunday at 16:00']);
    expect((await house.dad.tap('Today at 16:00')).text).toContain(
      '“check if the shop is open every Sunday”',
    );
  });

  it('does not take a request of its own for the answer to "When?"', async () => {
    await house.dad.say('remind me at 3pm to ring the dentist');
    await house.dad.say('remind me to move swimming to Monday');
    expect((await house.dad.say('move the dentist reminder to tomorrow')).text).toBe(
      'OK. Tomorrow at 15:00: remind you “ring the dentist”.',
    );
  });

  it.each([
    [
      'add haircut to the calendar on Thursday at 2pm and remind me the day before',
      'Tomorrow at 14:00: remind you “Haircut (Thu 14:00)”',
    ],
    [
      'add haircut to the calendar tomorrow at 11am and remind me at 9am',
      'Tomorrow at 09:00: remind you “Haircut”',
    ],
    ['remind me at 5pm to pay, and add haircut to the calendar on Friday at 2pm', '17:00: remind you “pay”'],
    ['把明天下午三点看牙加到日历，提前一小时提醒我', '明天 14:00：提醒你“看牙（15:00）”'],
  ])('does both halves of "%s"', async (text, reminder) => {
    expect((await house.dad.say(text)).text).toContain(reminder);
    expect(house.home.calls).toMatchObject([{ service: 'calendar.create_event' }]);
  });

  it('tells someone, and keeps the reminder out of it', async () => {
    const { text } = await house.dad.say("tell Mum I'm late and remind me at 5pm to buy flowers");
    expect(text).toMatch(/Mum: “I'm late”.*17:00: remind you “buy flowers”/s);
    expect((await house.dad.say("remind me at 6pm to call and tell Mum I'm late")).text).toBe(
      "OK. Today at 18:00: remind you “call and tell Mum I'm late”.",
    );
  });

  it('leaves to the model two requests that it cannot do together', async () => {
    await house.dad.say('remember that Tom is allergic to nuts, remind me at 5pm');
    expect(house.model.requests).not.toEqual([]);
    expect(await house.sql('select from plans')).toEqual([]);
  });

  it('sends a late reminder for someone else, marked as late', async () => {
    await house.teenager.say('remind Dad at 3pm to move the lesson to Friday');
    await hears(house.teenager, 2 * HOUR);
    await expect
      .poll(() => house.dad.chat.texts.at(-1))
      .toContain('move the lesson to Friday (late: it was due today at 15:00)');
  });

  it('snoozes what has just gone off', async () => {
    await house.dad.say('remind me in 20 to stretch');
    await hears(house.dad, 20 * MINUTE);
    await house.dad.say('snooze 5');
    expect(await hears(house.dad, 5 * MINUTE)).toEqual(['⏰ stretch']);
  });

  it.each([
    '2 more minutes',
    'another 2 minutes',
    'add 2 minutes to the tea timer',
    '再来两分钟',
    '推迟两分钟',
  ])('gives "%s" to the timer that has just rung', async (text) => {
    for (const timer of ['3 minute tea timer', '40 minute bread timer']) await house.dad.say(timer);
    await hears(house.dad, 3 * MINUTE);
    expect((await house.dad.say(text)).text).toMatch(/14:05.*tea/);
  });

  // Each ends in these plans, soonest first. It is Tuesday at 14:00.
  it.each<[string[], string[]]>([
    [['remind me at 4pm to ring Gran', 'push the Gran reminder back an hour'], ['Today at 17:00']],
    [['remind me at 4pm to ring Gran', 'make it 10 minutes later'], ['Today at 16:10']],
    [['remind me every day at 9pm to rest', 'bring it forward by half an hour'], ['Every day at 20:30']],
    [['后天上午九点提醒我打疫苗', '把打疫苗的提醒提前一天'], ['明天 09:00']],
    [['bathroom fan on for 30 minutes', 'make that 10 minutes'], ['Today at 14:10']],
    [['晚上八点开加湿器，开一个小时', '改成两个小时'], ['持续2小时']],
    [
      ['remind me every other Monday at 7pm to recycle', 'move it to Friday'],
      ['Every 2 weeks on Friday at 19:00'],
    ],
    [['每周一三五晚上七点提醒我练瑜伽', '周三的不要了'], ['每周一和周五 19:00']],
    [
      ['coffee machine on at 7am every day', 'not on Saturday', 'make it 9am at weekends'],
      ['On weekdays at 07:00: Turn on', 'At weekends at 09:00, except Sat'],
    ],
    [
      ['coffee machine on at 7am every day', "don't turn off the coffee machine tomorrow"],
      ['07:00: Turn on'],
    ],
    [['remind me tomorrow at 9am to pay', 'wake me at 7am tomorrow', "cancel tomorrow's alarm"], ['“pay”']],
    [['remind me at 5pm to pay and at 6pm to cook', 'cancel the pay and cook reminders'], []],
    [
      ['remind me at 5pm to pay and at 6pm to cook', 'cancel the pay and piano reminders'],
      ['“pay”', '“cook”'],
    ],
    [['remind me at 5pm to pay and at 6pm to cook', 'Cancel 2'], ['“pay”']],
    [['提醒我明天交电费，后天还信用卡', '除了信用卡的，其他提醒都取消'], ['信用卡']],
    [['bathroom fan for 20 min', '12 minute pasta timer', 'cancel the timer'], ['Bathroom Fan']],
    [['定个十五分钟的闹钟', '还剩多久', '取消吧'], []],
    [['timer 15 min', 'how long left?', 'never mind'], ['15 minutes']],
  ])('%j', async (texts, plans) => {
    for (const text of texts) await house.dad.say(text);
    const lines = (await house.dad.say('/plans')).text.split('\n').filter((line) => /^\d/.test(line));
    expect(lines).toEqual(plans.map((plan) => expect.stringContaining(plan)));
  });

  it.each([
    'not tomorrow',
    'cancel the coffee machine for Wednesday',
    "don't turn on the coffee machine tomorrow",
    '明天别开咖啡机了',
  ])('leaves out one day of a repeat: "%s"', async (text) => {
    await house.dad.say('coffee machine on at 2:30pm every day');
    await house.dad.say(text);
    const days = [
      await hears(house.dad, 30 * MINUTE),
      await hears(house.dad, DAY),
      await hears(house.dad, DAY),
    ];
    expect(days.map((heard) => heard.some((each) => each.includes('Coffee Machine')))).toEqual([
      true,
      false,
      true,
    ]);
  });

  it('changes and cancels a plan by its name', async () => {
    await house.mum.say('每天晚上八点提醒我吃维生素');
    expect((await house.mum.say('周末就不用了')).text).toContain('每个工作日 20:00');
    expect((await house.mum.say('吃维生素那个改到八点半')).text).toContain('每个工作日 20:30');
    await house.mum.say('把吃维生素那个取消');
    expect(await house.sql('select from plans')).toEqual([]);
  });

  it('repeats every other week, until it ends', async () => {
    await house.dad.say('remind me every other Tuesday at 3pm, 2 times, to water the cactus');
    const weeks = [await hears(house.dad, HOUR)];
    for (let count = 0; count < 2; count++) weeks.push(await hears(house.dad, 7 * DAY));
    week += 2;
    expect(weeks).toEqual([['⏰ water the cactus'], [], ['⏰ water the cactus']]);
    expect(await house.sql('select from plans')).toEqual([]);
  });

  it("follows the sun from the home's place", async () => {
    house.home.add({
      entity_id: 'zone.home',
      name: 'Home',
      state: '0',
      attributes: { latitude: 0, longitude: 0 },
    });
    await house.running.assistant?.runtime.home.reload();
    const { text } = await house.dad.say('turn on the hall light 30 minutes before sunset every day');
    expect(text).toMatch(/Every day 30 minutes before sunset.*The first is today at 17:[1-5]\d/s);
  });

  it('pauses the kitchen timer without asking about timers that cannot be paused', async () => {
    await house.dad.say('bathroom fan for 20 min');
    await house.dad.say('set a pasta timer for 10 minutes');
    const { text } = await house.dad.say('pause the timer');
    expect(text).toMatch(/pasta.*paused/is);
  });

  it('keeps named timers', async () => {
    const say = async (text: string) => (await house.dad.say(text)).text;
    await say('set a pasta timer for 10 minutes');
    expect(await say('make that 8')).toContain('14:08');
    await say('5 minute egg timer');
    await say('pause the egg timer');
    await say('add 2 minutes to the pasta timer');
    expect(await say('how long is left on the pasta timer?')).toMatch(
      /^(10 minutes|9 minutes, \d+ seconds) left/,
    );
    expect(await hears(house.dad, 10 * MINUTE)).toEqual(["⏰ Time's up: pasta (10 minutes)"]);
    await say('resume the timer');
    expect(await hears(house.dad, 5 * MINUTE)).toEqual(["⏰ Time's up: egg (5 minutes)"]);
  });

  it('cancels all after one confirmation, and brings them back', async () => {
    for (const text of ['timer 5 min', 'timer 6 min', 'remind me at 5 to go']) await house.dad.say(text);
    expect((await house.dad.say('cancel all timers')).text).toContain('Cancel all 2');
    await house.dad.tap('Approve');
    expect(await house.sql('select from plans')).toHaveLength(1);
    await house.dad.tap('Undo');
    expect(await hears(house.dad, 6 * MINUTE)).toHaveLength(2);
  });

  it('has a Cancel button for each of many', async () => {
    await house.dad.say('remind me at 5 to go');
    await house.sql(`insert into plans (id, person_id, kind, body, due_at)
      select 'copy' || n, person_id, kind, jsonb_set(body, '{id}', to_jsonb('copy' || n)), due_at
      from plans, generate_series(1, 44) as n`);
    await house.dad.say('/plans');
    for (const label of ['More', 'More', 'Cancel 45']) await house.dad.tap(label);
    expect(await house.sql('select from plans')).toHaveLength(44);
  });

  it('does not list private plans in a group', async () => {
    await house.dad.say('remind me tomorrow to wrap the present');
    expect((await house.inGroup(house.dad).say('/plans')).text).not.toContain('present');
    expect(house.dad.last.text).toContain('wrap the present');
  });
});

describe('a watch', () => {
  const washer = (state: string) => () => house.home.setState('binary_sensor.washer', state);
  const study = (reading: number) => () => house.home.setState('sensor.study_temperature', String(reading));

  it('tells once when the washer finishes, and not when it drops offline', async () => {
    expect((await house.mum.say('洗衣机洗完了告诉我')).text).toMatch(
      /^好的。等 ?Washer ?运行结束，我就告诉你。$/,
    );
    expect(await hears(house.mum, MINUTE, washer('unavailable'))).toEqual([]);
    expect(await hears(house.mum, MINUTE, washer('on'))).toEqual([]);
    expect(await hears(house.mum, MINUTE, washer('off'))).toEqual([
      expect.stringMatching(/^🔔 Washer ?运行结束。$/),
    ]);
    await hears(house.mum, MINUTE, washer('on'));
    expect(await hears(house.mum, MINUTE, washer('off'))).toEqual([]);
    expect(house.model.requests).toEqual([]);
  });

  it('sees what changed while Home Assistant was away', async () => {
    await house.dad.say('tell me when the washer finishes');
    house.home.hang();
    washer('off')();
    house.home.hang(false);
    await house.dad.chat.waitFor('🔔 Washer is finished.');
  });

  it('waits for a state to hold', async () => {
    const garage = (state: string) => () => house.home.setState('cover.garage_door', state);
    await house.dad.say('tell me if the garage is open for 10 minutes');
    expect(await hears(house.dad, 9 * MINUTE, garage('open'))).toEqual([]);
    expect(await hears(house.dad, 9 * MINUTE, garage('closed'))).toEqual([]);
    expect(await hears(house.dad, 10 * MINUTE, garage('open'))).toEqual([
      '🔔 Garage Door has been open for 10 minutes.',
    ]);
    expect(await hears(house.dad, HOUR)).toEqual([]);
  });

  it('does not flap around a threshold', async () => {
    await house.dad.say('tell me whenever the study temperature goes above 25');
    const heard = [];
    for (const reading of [25.1, 24.9, 25.2, 24.8, 25.1, 23, 26])
      heard.push((await hears(house.dad, 15 * MINUTE, study(reading))).length);
    expect(heard).toEqual([1, 0, 0, 0, 0, 0, 1]);
  });

  const set = (id: string, state: string) => () => house.home.setState(id, state);

  it('alerts on smoke, and not when it clears', async () => {
    expect((await house.dad.say('alert me if the smoke detector goes off')).text).toContain(
      'Right now, Smoke Detector is clear',
    );
    const news = async (state: string) =>
      (await hears(house.dad, 2 * MINUTE, set('binary_sensor.smoke_detector', state))).filter((text) =>
        text.startsWith('🔔'),
      );
    expect([await news('on'), await news('off')]).toEqual([['🔔 Smoke Detector is detecting smoke.'], []]);
  });

  it('waits after it has happened, whatever happens meanwhile', async () => {
    await house.dad.say('turn on the hall light 5 minutes after the garage opens');
    expect(await hears(house.dad, MINUTE, set('cover.garage_door', 'open'))).toEqual([]);
    expect(await hears(house.dad, 4 * MINUTE, set('cover.garage_door', 'closed'))).toEqual([
      'Turned on Hall Light.\n\n🔔 Garage Door was open 5 minutes ago.',
    ]);
  });

  it('asks which half of the day its hours begin in', async () => {
    await house.dad.say('tell me if the garage opens between 11 and 6');
    expect((await house.dad.tap('Evening, 23:00')).text).toContain('between 23:00 and 06:00');
  });

  it('makes what it told of the "it" of the next order', async () => {
    await house.dad.say('tell me when the garage opens');
    await house.dad.say('turn on the hall light');
    await hears(house.dad, SECOND, set('cover.garage_door', 'open'));
    expect((await house.dad.say('ok close it')).text).toContain('Garage Door');
  });

  it('watches each of several, in its hours', async () => {
    await house.dad.say('tell me if any door is unlocked after 3pm');
    expect(await hears(house.dad, MINUTE, set('lock.front_door', 'unlocked'))).toEqual([]);
    expect(await hears(house.dad, HOUR)).toEqual([expect.stringContaining('Front Door is unlocked')]);
    expect(await hears(house.dad, MINUTE, set('lock.back_door', 'unlocked'))).toEqual([
      '🔔 Back Door is unlocked.',
    ]);
  });

  it('watches both when "Both" is tapped', async () => {
    for (const lamp of ['floor', 'table']) house.home.setState(`light.${lamp}_lamp`, 'on');
    await house.caughtUp();
    await house.dad.say('tell me when the lamp turns off');
    await house.dad.tap('Both');
    expect(await hears(house.dad, MINUTE, set('light.table_lamp', 'off'))).toEqual(['🔔 Table Lamp is off.']);
  });

  it('sends a picture when the doorbell rings, and counts the rings in its quiet time', async () => {
    const attributes = { device_class: 'doorbell', event_types: ['ring'] };
    house.home.add({ entity_id: 'event.doorbell', name: 'Doorbell', state: 'unknown', attributes });
    const mirror = house.running.assistant?.runtime.home;
    await expect.poll(() => mirror?.entities.get('event.doorbell')?.exposed).toBe(true);
    expect((await house.dad.say('send me a picture whenever the doorbell rings')).text).toContain(
      'Whenever Doorbell rings',
    );
    const ring = () => house.home.setState('event.doorbell', new Date(house.clock.now()).toISOString());
    expect(await hears(house.dad, SECOND, ring)).toContainEqual(
      expect.stringMatching(/^Driveway Camera.*🔔 Doorbell rang\./s),
    );
    expect(await hears(house.dad, SECOND, ring)).toEqual([]);
    expect(await hears(house.dad, MINUTE, ring)).toContainEqual(
      expect.stringContaining('Doorbell rang 2 times'),
    );
  });

  it('cannot be set on what the person may not read', async () => {
    house.model.queue(callTool('watch', { entity_id: 'person.mum', state: 'home' }), "I can't see that.");
    await house.child.say('tell me when mum gets home');
    expect(await house.sql('select from plans')).toEqual([]);
  });
});

describe("one's own whereabouts", () => {
  const moves = (state: string) =>
    hears(house.teenager, SECOND, () => house.home.setState('person.teenager', state));
  const OWN = 'remind me to charge my headphones when I get home';

  // It is of no use until an admin has given the name.
  beforeAll(async () => {
    expect((await house.teenager.say(OWN)).text).toContain("I can't see where you are");
    await house.dad.say('/people name Teenager, Teenager');
    await house.dad.tap('Approve');
    await vi.waitFor(async () => expect((await house.teenager.say(OWN)).text).toMatch(/^OK/), 30 * SECOND);
  });

  it.each([
    [OWN, 'charge my headphones'],
    ['我到家的时候提醒我给耳机充电', '给耳机充电'],
  ])('can be waited for by a member: %s', async (text, message) => {
    await house.teenager.say(text);
    expect(await moves('School')).toEqual([]);
    expect(await moves('home')).toEqual([expect.stringContaining(message)]);
  });

  it('can be a condition', async () => {
    await house.teenager.say("if I'm home at 2:10pm, remind me to feed the cat");
    await moves('home');
    expect(await hears(house.teenager, 10 * MINUTE)).toEqual([expect.stringContaining('feed the cat')]);
  });

  it.each([
    [{ entity_id: 'me', state: 'home' }, 1],
    [{ entity_id: 'person.mum', state: 'home' }, 0],
    [{ entity_id: 'person.teenager', attribute: 'latitude', above: 50 }, 0],
  ])('is all that the model may watch for a member: %j', async (args, stored) => {
    house.home.setState('person.teenager', 'not_home', { latitude: 49 });
    await house.caughtUp();
    house.model.queue(callTool('watch', args), 'Very well.');
    await house.teenager.say('keep an eye on that arrival business');
    expect(await house.sql('select from plans')).toHaveLength(stored);
  });
});

describe('a routine', () => {
  it('runs while the model is down, and names the one lock that failed', async () => {
    await house.mum.say('以后我说晚安的时候，关掉厨房的灯，锁上所有的门');
    house.model.script(() => ({ error: { status: 503 } }));
    for (const door of ['front', 'back']) house.home.setState(`lock.${door}_door`, 'unlocked');
    house.home.jam('lock.back_door');
    await house.caughtUp();
    const { text } = await house.mum.say('晚安！');
    expect(['light.kitchen_light', 'lock.front_door'].map(house.state)).toEqual(['off', 'locked']);
    expect(text).toMatch(/Back Door 卡住了/);
    expect(house.model.requests).toEqual([]);
  });

  it('is offered for other words, and comes back when its replacement is undone', async () => {
    await house.dad.say('when I say good night, turn on the bathroom fan');
    expect((await house.dad.say('when I say good night, turn on the hall light')).text).toContain(
      'This replaces',
    );
    await house.dad.tap('Undo');
    expect((await house.dad.say('night night')).text).toBe('Run your “good night” routine?');
    expect((await house.dad.tap('Yes')).text).toBe('Turned on Bathroom Fan.');
  });

  it("is shared only from an admin, and runs with the speaker's rights", async () => {
    await house.child.say('when I say pyjamas, turn off the study light');
    await house.dad.say('when I say open sesame, unlock the front door');
    house.model.queue('Cosy!');
    await house.dad.say('pyjamas');
    expect((await house.child.say('Open sesame')).text).toContain("I've asked Dad and Mum");
    expect(house.home.calls).toEqual([]);
  });
});

it('makes no model call in an idle day with 100 schedules and watches', async () => {
  for (let at = 0; at < 50; at++) {
    await house.dad.say(
      `every day at ${(at % 12) + 1}:${String(at).padStart(2, '0')}${at % 24 < 12 ? 'am' : 'pm'} remind me to stretch`,
    );
    await house.mum.say(`tell me when the study temperature goes above ${19 + at}`);
  }
  expect(await house.sql('select from plans')).toHaveLength(100);
  // Whatever their setting-up set off is not the idle day's.
  house.model.reset();
  const before = house.dad.chat.texts.length;
  for (let hour = 0; hour < 24; hour++)
    await hears(house.dad, HOUR, () =>
      house.home.setState('sensor.study_temperature', String(18 + hour / 4)),
    );
  expect(
    house.dad.chat.texts.slice(before).filter((text) => text.includes('stretch')).length,
  ).toBeGreaterThanOrEqual(50);
  expect(await house.sql(`select from plans where kind = 'state'`)).toHaveLength(45);
  expect(house.model.requests).toEqual([]);
});
