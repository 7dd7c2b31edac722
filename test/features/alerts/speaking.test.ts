import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { HOUR, MINUTE } from '../../../core/clock.ts';
import { type ApiClient, startApi } from '../../support/api.ts';
import type { Household, Member } from '../../support/household.ts';

let house: Household;
let api: ApiClient;
let day = 10;
const lastOf = (who: Member) => expect.poll(() => who.chat.messages.at(-1)?.text ?? '');

beforeAll(async () => {
  ({ house, api } = await startApi({ model: false, now: '2026-03-10T12:00:00Z' }));
});
afterAll(() => house.close());
beforeEach(async () => {
  // What an earlier test left to ring would do so as the clock jumps, in the middle of this one.
  await house.settled();
  await house.sql('delete from plans; delete from alert_settings');
  house.clock.set(Date.UTC(2026, 2, ++day, 12, 0));
  await house.reset();
});

describe('notices', () => {
  test('go to the admins as plain text, once for a key', async () => {
    const body = { message: '*not bold* [x](http://a.example)', title: 'Washer', key: 'k1' };
    expect(await api.call('notify', { body })).toMatchObject({ to: ['Dad', 'Mum'], duplicate: false });
    expect((await api.call('notify', { body })).duplicate).toBe(true);
    await house.settled();
    expect(house.dad.chat.messages.map(({ text }) => text)).toEqual([`Washer\n${body.message}`]);
  });

  test.each([
    [{ message: 'hi', to: 'Bob' }, /Bob/],
    [{ message: 'x'.repeat(4001) }, /message/],
    [{ message: 'hi', too: 'Dad' }, /too/],
  ])('are refused with the cause', async (body, cause) => {
    const response = await api.raw('notify', { body });
    expect([response.status, await response.text()]).toEqual([400, expect.stringMatching(cause)]);
  });

  test('bring a picture to those who may see the camera', async () => {
    await api.call('notify', {
      body: { message: 'Ding dong', to: 'everyone', camera: 'camera.driveway_camera' },
    });
    await house.settled();
    expect([house.dad.last.file?.kind, house.child.last.file, house.child.last.text]).toEqual([
      'photo',
      undefined,
      'Ding dong',
    ]);
    expect(house.guest.chat.messages).toEqual([]);
  });

  test('wait for the end of quiet hours', async () => {
    await house.teenager.say('quiet hours from 11am to 2pm');
    await api.call('notify', { body: { message: 'Bins tonight', to: 'member' } });
    await house.settled();
    expect(house.teenager.last.text).toContain('From 11:00 to 14:00');
    house.clock.advance(2 * HOUR);
    await lastOf(house.teenager).toBe('Bins tonight');
  });

  test('from an event that names nobody are explained to the admins', async () => {
    house.home.house.fire('hearth_notify', { message: 'hi', to: 'Bob' });
    await lastOf(house.dad).toContain('Nobody here is called “Bob”');
  });
});

describe('the family', () => {
  test.each([
    ['tell Dad that dinner is ready', 'dad', 'Teenager: dinner is ready'],
    ["let dad know I'll be home at 7", 'dad', "Teenager: I'll be home at 7"],
    ['please tell the kids to turn off the TV', 'child', 'Teenager: turn off the TV'],
    ['告诉妈妈我晚点回来', 'mum', '我晚点回来'],
  ] as const)('%s', async (text, who, message) => {
    expect((await house.teenager.say(text)).text).toMatch(/Delivered|已送达/);
    expect(house[who].last.text).toContain(message);
  });

  test.each([
    ['teenager', "I'm staying at Jake's till 10, let mum and dad know", "I'm staying at Jake's till 10"],
    ['child', 'im scared', 'im scared'],
  ] as const)('%s: "%s" is sent after a tap', async (who, text, message) => {
    expect((await house[who].say(text)).text).toMatch(/^Tell (Dad and Mum|Mum and Dad) /);
    await house[who].tap('Yes');
    expect(house.dad.last.text).toContain(message);
  });

  test.each(['ask mum if she wants anything from the shop', '问问妈妈要不要买菜'])(
    'a question is passed on once it is confirmed: %s',
    async (text) => {
      const count = house.mum.chat.messages.length;
      const offer = await house.dad.say(text);
      expect(house.mum.chat.messages).toHaveLength(count);
      await house.dad.tap(offer.buttons.flat()[0]?.text ?? '');
      expect(house.mum.last.text).toContain(text);
    },
  );

  test.each([
    ['dont message me between 10pm and 6am unless its urgent', /22:00 to 06:00/],
    ['晚上十一点以后别给我发消息', /23:00 到 07:00/],
  ])('quiet hours: %s', async (text, hours) => expect((await house.dad.say(text)).text).toMatch(hours));

  test('a call for help breaks quiet hours, and a reply is offered back', async () => {
    await house.dad.say('quiet hours from 11am to 3pm');
    expect((await house.child.say("there's a fire, help")).text).toMatch(/Delivered[\s\S]*get out first/);
    expect(house.dad.last.text).toBe("💬 Child: there's a fire, help");
    expect((await house.dad.say('coming right now', { replyTo: house.dad.last })).text).toMatch(
      /^Tell Child /,
    );
    await house.dad.tap('Yes');
    expect(house.child.last.text).toBe('💬 Dad: coming right now');
  });

  test('a reminder for others asks which 8, and is a plan', async () => {
    await house.dad.say('remind the kids tomorrow at 8 to water the cress');
    await house.dad.tap(/^Child$/);
    await house.dad.tap('20:00');
    expect((await house.dad.say('/plans')).text).toContain('remind Child “water the cress”');
    house.clock.set(Date.UTC(2026, 2, ++day, 20, 0));
    await lastOf(house.child).toBe('⏰ From Dad: water the cress');
    await lastOf(house.dad).toContain('Delivered to Child');
  });

  test('what may be meant for Hearth is not passed on unasked', async () => {
    const count = house.mum.chat.messages.length;
    await house.dad.say('tell Mum dinner is ready and turn off the kitchen light');
    await house.dad.say('tell Mum when the washer finishes');
    expect(house.mum.chat.messages).toHaveLength(count);
  });

  const hearers = async (work: () => Promise<unknown>) => {
    const everyone = ['dad', 'mum', 'teenager', 'child'] as const;
    const before = everyone.map((who) => house[who].chat.messages.length);
    await work();
    return everyone.filter((who, at) =>
      house[who].chat.messages.slice(before[at]).some(({ text }) => text?.startsWith('💬')),
    );
  };

  test.each([
    ['dad', 'tell everyone but Mum that her present is in the shed', ['teenager', 'child']],
    ['dad', 'tell the family, not Mum, that the party is on', ['teenager', 'child']],
    ['dad', 'let everyone except mum and the child know the cake is here', ['teenager']],
    ['dad', 'tell everyone (apart from the teenager): we leave at 6', ['mum', 'child']],
    ['mum', '告诉所有人除了爸爸，蛋糕在车库', ['teenager', 'child']],
    ['mum', '通知除了爸爸以外的所有人蛋糕在车库', ['teenager', 'child']],
    ['dad', 'tell everyone not to touch the oven', ['mum', 'teenager', 'child']],
    ['dad', 'tell everyone the shop is open every day except Sunday', ['mum', 'teenager', 'child']],
    ['dad', "tell Mum I bought the puppy, don't tell the kids", ['mum']],
    ['dad', 'tell everyone except the wife that her present is in the shed', []],
    ['dad', "tell everyone about the party, but don't tell the birthday girl", []],
    ['dad', 'tell everyone except Mum and little Sam that the cake is here', []],
    ['dad', "tell everyone we leave at 6, don't be late", ['mum', 'teenager', 'child']],
    ['dad', 'tell everyone the cake is here, Mum made it', ['mum', 'teenager', 'child']],
    ['dad', "tell Mum I'm late, sorry, start without me", ['mum']],
    ['mum', '告诉爸爸我晚点回来，不用等我', ['dad']],
    ['dad', 'tell Child the tooth fairy is me, oops, I mean tell Mum', []],
    ['dad', 'tell Mum the test was fine, sorry, that was meant for Teenager', []],
    ['dad', "tell Teenager he's grounded, never mind", []],
    ['dad', "tell Mum I've booked it, but wait until 5pm to send it", []],
    ['dad', "tell Mum I'm leaving and remember the car is in bay 4", []],
    ['dad', 'tell Teenager to tidy up, and Child too', []],
    ['mum', '告诉爸爸生日快乐，明天早上再发', []],
    ['mum', '告诉爸爸买点水果，算了不用了', []],
    ['mum', '告诉大家除了我老公，蛋糕在车库', []],
  ] as const)('%s: "%s" reaches %j', async (who, text, expected) => {
    expect(await hearers(() => house[who].say(text))).toEqual(expected);
  });

  test.each([
    ['dad', "tell everyone apart from the kids that we're getting a puppy", /^Mum$/, ['mum']],
    [
      'dad',
      "tell everyone the cake is in the shed, but don't tell Mum",
      /^Teenager and Child$/,
      ['teenager', 'child'],
    ],
    [
      'dad',
      "tell everyone Mum's present is here, it's a surprise",
      /^Teenager and Child$/,
      ['teenager', 'child'],
    ],
    ['dad', 'tell everyone that we all like fish except Mum', /Mum/, ['mum', 'teenager', 'child']],
    [
      'dad',
      "tell everyone Grandad is ill, Child doesn't need to know",
      /^Mum and Teenager$/,
      ['mum', 'teenager'],
    ],
    [
      'dad',
      "tell everyone we're buying Mum a bike, obviously not her",
      /^Teenager and Child$/,
      ['teenager', 'child'],
    ],
    ['dad', 'tell everyone the party is on Friday. Only the adults', /^Mum$/, ['mum']],
    ['dad', 'tell the grown-ups the bill came', /^Mum$/, ['mum']],
    ['mum', '告诉大家外公住院了，只发给大人', /^Dad$/, ['dad']],
    ['mum', '通知全家明天停水，爸爸就不用了', /^Teenager.{1,3}Child$/, ['teenager', 'child']],
    ['mum', '告诉大家礼物在车库，别告诉孩子', /^Dad$/, ['dad']],
  ] as const)('%s: "%s" asks who should get it', async (who, text, choice, expected) => {
    expect(await hearers(() => house[who].say(text))).toEqual([]);
    expect(await hearers(() => house[who].tap(choice))).toEqual(expected);
  });

  test.each([
    ['remind Mum and me tomorrow at 7pm to call Gran', 'remind Mum and Dad “call Gran”'],
    ['remind me and Mum tomorrow at 7pm to call Gran', 'remind Dad and Mum “call Gran”'],
  ])('the writer may be one of those reminded: %s', async (text, summary) => {
    expect((await house.dad.say(text)).text).toContain(summary);
    await house.dad.tap('Cancel');
  });

  test('a reminder for all but one leaves that one out', async () => {
    const { text } = await house.dad.say('remind everyone except Mum tomorrow at 5pm to sign her card');
    expect(text).toContain('remind Dad, Teenager and Child “sign her card”');
    await house.dad.tap('Cancel');
  });

  test("a guest's alarm reaches the admins all the same", async () => {
    expect(await hearers(() => house.guest.say('I can smell gas'))).toEqual(['dad', 'mum']);
    expect(await hearers(() => house.guest.say("tell the child there's a fire"))).toEqual([]);
  });

  test('guests may not write until an admin lets them', async () => {
    expect((await house.guest.say('tell Dad the towels are missing')).text).toContain("Guests can't");
    await house.dad.say('/alerts');
    await house.dad.tap('Let guests send messages');
    await house.guest.say('tell Dad the towels are missing');
    expect(house.dad.last.text).toContain('Guest: the towels are missing');
  });

  test('the sender learns that a message did not arrive', async () => {
    house.guest.chat.block();
    await house.dad.say('tell the guests that breakfast is at 8');
    await lastOf(house.dad).toContain("couldn't deliver “breakfast is at 8” to Guest");
  });
});

describe('briefings', () => {
  test('come every morning until stopped', async () => {
    await house.dad.say('remind me tomorrow at 9am to ring the vet');
    await house.dad.say('brief me every morning at 7');
    house.clock.set(Date.UTC(2026, 2, ++day, 2, 16));
    for (const state of ['on', 'off']) house.home.setState('binary_sensor.back_door_contact', state);
    house.clock.set(Date.UTC(2026, 2, day, 7, 0));
    await lastOf(house.dad).toMatch(
      /Weather[\s\S]*09:00 ring the vet[\s\S]*Back Door Contact was open at 02:16[\s\S]*Back Door Battery \(12%\)[\s\S]*Offline: Porch Light/,
    );
    await house.dad.say('stop my briefings');
    expect((await house.dad.say('/alerts')).text).toContain('None. Try “brief me');
  });

  test('"is everything ok?" answers first', async () => {
    house.home.setState('lock.back_door', 'unlocked');
    await house.caughtUp();
    expect((await house.dad.say('is everything ok?')).text).toMatch(
      /^Needs attention\n. Unlocked: Back Door/,
    );
    expect((await house.mum.say('家里一切正常吗')).text).toContain('没锁：Back Door');
  });
});

describe('nudges', () => {
  async function leaveOpen() {
    house.home.setState('binary_sensor.bathroom_window', 'off');
    house.home.setState('binary_sensor.bathroom_window', 'on');
    await house.caughtUp();
    house.clock.advance(11 * MINUTE);
  }

  test('are offered once, and go on only for those who say yes', async () => {
    await leaveOpen();
    await lastOf(house.dad).toMatch(/Bathroom Window has been open[\s\S]*from now on/);
    await lastOf(house.mum).toContain('Bathroom Window');
    await house.dad.tap('Yes, tell me');
    const count = house.mum.chat.messages.length;
    await leaveOpen();
    await lastOf(house.dad).toMatch(/is heating\.$/);
    expect(house.mum.chat.messages).toHaveLength(count);
  });

  test('offer to lock a door at night, and lock nothing themselves', async () => {
    house.clock.set(Date.UTC(2026, 2, day, 23, 0));
    house.home.setState('lock.back_door', 'unlocked');
    await house.caughtUp();
    house.clock.advance(11 * MINUTE);
    await lastOf(house.dad).toContain('Back Door has been unlocked');
    expect(house.state('lock.back_door')).toBe('unlocked');
    await house.dad.tap('Lock Back Door');
    expect(house.state('lock.back_door')).toBe('locked');
  });

  test('know how long a heater is usually on', async () => {
    house.clock.set(Date.UTC(2026, 2, day, 12, 30));
    house.home.setState('switch.study_heater', 'on');
    await house.caughtUp();
    house.clock.advance(10 * HOUR);
    await lastOf(house.dad).toMatch(/Study Heater has been on for 10 hours.*3 hours/);
  });
});

test('a flood of notices is refused', async () => {
  const statuses = [];
  for (let n = 0; n < 60; n++)
    statuses.push((await api.raw('notify', { body: { message: 'again', to: 'Child' } })).status);
  expect(statuses).toContain(429);
});
