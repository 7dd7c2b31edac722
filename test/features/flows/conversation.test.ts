import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeEach, describe, expect, it } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../../core/clock.ts';
import { operator } from '../../../core/person.ts';
import { queueDueReminders } from '../../../features/flows/idle.ts';
import { type Member, startHousehold } from '../../support/household.ts';
import { callTool } from '../../support/model/index.ts';
import { exampleFlow } from './example.ts';

/** Tuesday, 10:00 in Shanghai. */
const NOW = '2027-03-09T02:00:00Z';
const house = await startHousehold({ model: false, now: NOW, home: { timeZone: 'Asia/Shanghai' } });
const { dad, mum, teenager, clock, model } = house;
afterAll(house.close);
beforeEach(async () => {
  // An earlier test's reminder would ring when this one moves the clock.
  await house.sql('delete from plans');
  clock.set(NOW);
  await house.reset();
  await house.sql('delete from records');
});

const say = async (who: Member, text: string) => (await who.say(text)).text;
const logged = async () =>
  (await house.sql('select fields from records order by at')).map((row) => row.fields);
const booked = () =>
  house.home.events('calendar.family_calendar').filter(({ summary }) => /复诊|Follow-up/.test(summary));
/** As three workers would, at the same moment. */
async function idle(ms: number) {
  clock.advance(ms);
  await Promise.all([1, 2, 3].map(() => queueDueReminders(house.running.runtime.storage, clock.now())));
  await house.settled();
}

describe('the blood-pressure log', () => {
  it('pauses for a side task and resumes', async () => {
    house.home.setState('light.living_room_ceiling_light', 'off');
    await house.caughtUp();
    expect(await say(mum, '记录血压')).toMatch(/第 1 步，共 2 步.*高压/s);
    expect(await say(mum, '120')).toMatch(/第 2 步.*✓ 高压：120 mmHg.*低压/s);
    expect(await say(mum, '先开客厅灯')).toMatch(/打开.*继续记录血压（第 2 步，共 2 步）：低压/s);
    expect(house.state('light.living_room_ceiling_light')).toBe('on');
    expect(await say(mum, '80')).toBe('已记录：120/80 mmHg · 3月9日 周二 10:00');
    expect(await logged()).toEqual([{ systolic: 120, diastolic: 80 }]);
  });

  it.each([
    [['我想记录血压', '120', '80', '今天早上8点'], '已更正：120/80 mmHg · 3月9日 周二 08:00'],
    [['bp 120/80', 'actually that was half an hour ago'], 'Corrected: 120/80 mmHg · Tue 9 Mar, 09:30'],
  ])('takes a time after %j as a correction', async (messages, reply) => {
    for (const message of messages) await say(mum, message);
    expect(mum.last.text).toBe(reply);
    expect(
      await house.sql('select from records where at < $1', [new Date(Date.parse(NOW) - MINUTE)]),
    ).toHaveLength(1);
    expect(await logged()).toHaveLength(1);
  });

  it('takes a correction, and never one of two readings unasked', async () => {
    await mum.say('记录血压 高压130 低压85，不对，低压是80');
    expect(await say(dad, 'blood pressure 135/85 and 140/90')).toContain('“and 140/90”');
    expect(await logged()).toEqual([{ systolic: 130, diastolic: 80 }]);
  });

  it('asks when it was measured, if it is resumed hours later', async () => {
    for (const message of ['log my blood pressure', '120']) await say(dad, message);
    clock.advance(3 * HOUR);
    expect(await say(dad, '80')).toContain('When was it?');
    expect(await say(dad, 'now')).toBe('Recorded: 120/80 mmHg · Tue 9 Mar, 13:00');
  });

  it('starts after a "never mind" that cancels nothing', async () =>
    expect(await say(mum, '算了，我想记录血压')).toMatch(/第 1 步，共 2 步/));

  it.each([
    ['120/80 this morning', '120/80 mmHg · Tue 9 Mar, 08:00'],
    [
      'can you log my blood pressure: 135 over 85 mmHg, pulse 70, yesterday at 9pm?',
      '135/85 mmHg, pulse 70 · Mon 8 Mar, 21:00',
    ],
    ['bp 118/76', '118/76 mmHg · Tue 9 Mar, 10:00'],
    ['今天早上血压１２８／８２', '128/82 mmHg · 3月9日 周二 08:00'],
    ['帮我记一下血压，高压130，低压85，心率66', '130/85 mmHg，脉搏 66'],
    ['昨晚的血压是140/90', '140/90 mmHg · 3月8日'],
  ])('takes "%s" at once', async (text, echo) => {
    expect(await say(dad, text)).toContain(echo);
  });

  it.each([
    'what is a normal blood pressure?',
    '血压150/95正常吗',
    '120/80 is what the form says',
    '12/25',
    '不要记录血压',
  ])('does not start for "%s"', async (text) => {
    expect(await say(dad, text)).not.toMatch(/✓|mmHg|systolic|收缩压/);
  });

  it('refuses the impossible, queries the implausible, and passes no judgement', async () => {
    await dad.say('log my blood pressure');
    expect(await say(dad, '1200')).toContain('between 40 and 300');
    expect(await say(dad, '80/120')).toContain('Diastolic should be lower than Systolic');
    expect(await say(dad, '210/100')).toContain('Systolic 210 mmHg. Is that right?');
    expect(await logged()).toEqual([]);
    expect((await dad.tap('Yes')).text).toBe('Recorded: 210/100 mmHg · Tue 9 Mar, 10:00');
    await dad.say('bp 220/90');
    expect(await say(dad, 'no, 120')).toContain('120/90');
  });

  it('reads numbers in words, goes back, and asks again for a time that is still to come', async () => {
    await mum.say('记录血压');
    expect(await say(mum, '一百二')).toContain('高压：120');
    expect(await say(mum, '输错了')).toContain('第 1 步');
    expect(await say(mum, '明天早上 125/80')).toMatch(/还没到.*什么时候/s);
    expect(await say(mum, '昨天早上')).toContain('125/80 mmHg · 3月8日');
  });

  it('nudges back from small talk, and stops once it has long been left', async () => {
    await dad.say('log bp one twenty');
    expect(await say(dad, 'lovely day')).toMatch(/^I didn’t catch that.\s+Back to Blood pressure \(2 of 2\)/);
    await idle(HOUR);
    for (const talk of ['lovely day', 'ha', 'nice']) expect(await say(dad, talk)).toContain('Back to');
    expect(await say(dad, 'lovely day')).not.toContain('Back to');
    expect(await say(dad, '80, just now')).toContain('Recorded: 120/80');
  });

  it('is listed, exported and deleted by its owner alone', async () => {
    const first = await dad.say('120/80 yesterday at 8am');
    await dad.say('bp 130/85 pulse 61');
    expect(await say(dad, 'show my blood pressure readings')).toMatch(/2 entries.*130\/85.*120\/80/s);
    expect(await say(mum, '查看血压记录')).toContain('还没有记录');
    for (const text of ['export my blood pressure as CSV', '/records csv', '导出血压记录']) {
      const seen = dad.chat.messages.length;
      await dad.say(text);
      expect(
        dad.chat.messages
          .slice(seen)
          .find(({ file }) => file)
          ?.file?.bytes.toString(),
      ).toBe(
        '\ufefftime,systolic (mmHg),diastolic (mmHg),pulse (bpm)\r\n2027-03-08 08:00,120,80,\r\n2027-03-09 10:00,130,85,61\r\n',
      );
    }
    await dad.tap('Delete', first);
    expect(await logged()).toEqual([{ systolic: 130, diastolic: 85, pulse: 61 }]);
  });

  it('says nothing in the group, and goes on in either chat', async () => {
    const inGroup = house.inGroup(mum);
    const mention = (text: string) => inGroup.say(`${house.telegram.mention} ${text}`);
    await mention('记录血压');
    expect(mum.last.text).toContain('高压');
    await mum.say('120');
    await mention('先开客厅灯');
    await mention('80');
    expect(mum.last.text).toContain('已记录：120/80');
    await mention('查看血压记录');
    await mention('80');
    expect(await logged()).toHaveLength(1);
    expect(inGroup.chat.messages.map(({ text }) => text).join()).not.toMatch(/压|120/);
  });
});

describe('a follow-up appointment', () => {
  it('goes into the calendar with a reminder, and its free text swallows no side task', async () => {
    await mum.say('预约复诊');
    expect(await say(mum, '下周三')).toContain('那天几点');
    expect(await say(mum, '上午十点')).toContain('3月17日 周三 10:00');
    for (const aside of ['先开客厅灯', '客厅灯关掉', '门锁了吗', '谢谢'])
      expect(await say(mum, aside)).toContain('继续预约复诊');
    expect(await say(mum, '心内科张医生')).toMatch(/复诊：心内科张医生.*08:00|复诊：心内科张医生.*8:00/s);
    expect(booked()).toMatchObject([{ summary: '复诊：心内科张医生' }]);
    expect(Date.parse(booked()[0]?.start ?? '')).toBe(Date.parse('2027-03-17T02:00:00Z'));
    clock.set('2027-03-17T00:00:01Z');
    await expect
      .poll(() => mum.last.text, { timeout: 20_000 })
      .toMatch(/^(?!.*日历).*3月17日 周三 10:00 复诊（心内科张医生）/s);
  });

  it.each([
    ['book a follow-up with Dr Lee next Wednesday 10am', 'Follow-up: Dr Lee'],
    ['帮我预约明天下午三点张医生的复诊', '复诊：张医生'],
    ['book a follow-up today at 11am with the *dentist*', 'Follow-up: the *dentist*'],
  ])('takes "%s" at once', async (text, summary) => {
    expect((await dad.say(text)).buttons).toHaveLength(1);
    expect(booked()).toMatchObject([{ summary }]);
  });

  it.each([
    [
      "book a follow-up with Dr Green on Thursday at 4pm, don't put it on the calendar",
      'Dr Green',
      "don't put it on the calendar",
    ],
    [
      'book a follow-up with Dr Shah next Tuesday at 11am, no reminder needed',
      'Dr Shah',
      'no reminder needed',
    ],
    ['book a follow-up on Monday at 9am with Dr. Brown and tell Mum', 'Dr. Brown', 'and tell Mum'],
    [
      'book a follow-up with Dr Shah on Monday at 3pm, remind me the day before',
      'Dr Shah',
      'remind me the day before',
    ],
    ['预约明天下午三点张医生的复诊，提前一天提醒我', '张医生', '提前一天提醒我'],
    ['预约复诊，李医生，周五上午十点，不用提醒', '李医生', '不用提醒'],
  ])('shows what it could not read of "%s", and waits', async (text, who, unread) => {
    expect(await say(dad, text)).toContain(`“${unread}`);
    expect(booked()).toEqual([]);
    await dad.say('yes');
    expect(booked().map(({ summary }) => summary.replace(/^.+?[:：] ?/, ''))).toEqual([who]);
  });

  it.each([
    [['book a follow-up with Dr Shah on Monday at 3pm remind me the day before']],
    [['book a follow-up with Dr Shah', 'Monday 3pm, remind me the day before']],
  ])('keeps the time of a later request out of the appointment: %j', async (messages) => {
    for (const message of messages) await dad.say(message);
    expect(dad.last.text).toMatch(/Mon 15 Mar, 15:00.*“remind me the day before”/s);
  });

  it('says that the entry stays when its reminder is taken back', async () => {
    await dad.say('book a follow-up with Dr Shah on Friday at 2pm');
    expect(await say(dad, 'never mind')).toMatch(/^Cancelled.*calendar entry, is still there/s);
    expect(booked()).toHaveLength(1);
  });

  it('asks which calendar, and keeps the answers when it is offline', async () => {
    house.home.add({
      entity_id: 'calendar.work',
      name: 'Work',
      state: 'unavailable',
      attributes: { supported_features: 1 },
    });
    const { home, rights } = house.running.assistant?.runtime ?? {};
    const work = () => home?.entities.get('calendar.work');
    await expect
      .poll(() => [work()].some((one) => one && rights?.sight(operator)(one)), { timeout: 20_000 })
      .toBe(true);
    await dad.say('book a follow-up tomorrow 3pm with Dr Lee');
    expect((await dad.tap('Work')).text).toMatch(/offline.*Shall I try again/s);
    house.home.setState('calendar.work', 'off');
    await house.caughtUp();
    await dad.say('yes');
    expect(house.home.events('calendar.work')).toHaveLength(1);
    house.home.remove('calendar.work');
  });
});

describe('changing one’s mind', () => {
  it.each([[['算了，我想预约复诊']], [['算了', '我想预约复诊']], [['我想预约复诊']]])(
    're-routes on %j',
    async (texts) => {
      await mum.say('记录血压 120');
      const replies = [];
      for (const text of texts) replies.push(await say(mum, text));
      expect(replies.join()).toMatch(/已取消记录血压.*预约复诊 · 第 1 步/s);
      await mum.say('80');
      expect(await logged()).toEqual([]);
    },
  );

  it('cancels and does what follows, and leaves an old button dead', async () => {
    const prompt = await dad.say('log my blood pressure');
    expect(await say(dad, 'never mind, kitchen light on')).toMatch(/cancelled.*Kitchen Light/is);
    await dad.say('book a follow-up');
    expect((await dad.tap('Cancel', prompt)).text).not.toContain('cancelled');
  });
});

describe('an idle flow', () => {
  const reminders = () => teenager.chat.messages.filter(({ text }) => text.includes('didn’t finish')).length;

  it('gets one reminder, 30 minutes after the last answer', async () => {
    await teenager.say('log my blood pressure');
    await idle(20 * MINUTE);
    await teenager.say('120');
    await idle(29 * MINUTE);
    expect(reminders()).toBe(0);
    await idle(2 * MINUTE);
    expect(reminders()).toBe(1);
    await teenager.say('hm');
    await idle(2 * HOUR);
    expect(reminders()).toBe(1);
  });

  it('waits out the night and a restart, and takes a bare number the next day', async () => {
    const before = reminders();
    clock.advance(11.75 * HOUR);
    await teenager.say('log bp 120');
    await idle(HOUR);
    await house.restart(undefined, { HEARTH_RESOLVER: 'off' });
    await idle(9 * HOUR);
    expect(reminders()).toBe(before);
    await idle(20 * MINUTE);
    expect(reminders()).toBe(before + 1);
    clock.advance(DAY);
    expect(await say(teenager, '80')).toContain('When was it?');
    expect(await say(teenager, 'Tuesday at 21:45')).toBe('Recorded: 120/80 mmHg · Tue 9 Mar, 21:45');
  });
});

describe('with a model and an operator’s flow', () => {
  const folder = join(house.env.HEARTH_DATA_DIR, 'flows');

  it('runs the flow in the manual', async () => {
    mkdirSync(folder);
    writeFileSync(join(folder, 'weight.yaml'), exampleFlow);
    await house.restart(undefined, model.env);
    await dad.say('/flows');
    await dad.tap('Weight');
    expect(await say(dad, '72,5 kg')).toContain('Recorded: 72.5 kg');
    expect(await say(dad, 'show my weight log')).toContain('1 entry');
  });

  it('re-routes with no model call', async () => {
    for (const text of ['记录血压', '120', '算了，我想预约复诊', '算了', '记录血压']) await mum.say(text);
    expect(model.requests).toEqual([]);
  });

  it('lets the model read what code cannot, and shows it before saving', async () => {
    await dad.say('log my blood pressure');
    model.queue(
      callTool('fill_form', { form: 'blood-pressure', answers: { systolic: 124, diastolic: '82' } }),
      'OK',
    );
    expect(await say(dad, 'the machine says 124 and then 82 underneath')).toMatch(
      /^Blood pressure.*124.*82.*Shall I save/s,
    );
    expect(model.requests[0]?.tools).toContain('fill_form');
    expect(await logged()).toEqual([]);
    expect(await say(dad, 'yes')).toContain('Recorded: 124/82');
    expect(model.requests).toHaveLength(2);
  });

  it('tells the model all that a form still needs, and works out the day from its words', async () => {
    model.queue(callTool('fill_form', { form: 'follow-up', answers: { when: 'Friday around 10am' } }), 'OK');
    expect(await say(dad, 'book a follow-up, she can see me Friday around 10am she said')).toMatch(
      /Fri 12 Mar, 10:00.*Who is it with/s,
    );
    expect(model.requests[0]?.user).toContain('"follow-up", which needs when and who.');
    await dad.say('cancel');
    await dad.say('log my blood pressure');
    await dad.say('120');
    model.queue('Pardon?');
    await dad.say('the cuff showed 84 underneath');
    expect(model.requests.at(-1)?.user).toContain('"blood-pressure", which needs diastolic.');
  });

  it('starts a form with what code read when the model makes nothing of it', async () => {
    model.queue('tool: fill_form', 'tool: call_service');
    expect(await say(dad, 'book a follow-up, she can see me Friday at 10am she said')).toMatch(
      /^Others at home.*Fri 12 Mar, 10:00.*Who is it with/s,
    );
    expect(model.requests[1]?.user).toContain('You spoke of fill_form, but made no call.');
  });

  it('lets the model start a flow, under the same checks', async () => {
    model.queue(
      callTool('fill_form', { form: 'follow-up', answers: { when: '2027-03-01 09:00', who: 'Dr Lee' } }),
      'OK',
    );
    expect(await say(dad, 'Dr Lee wants to see me again')).toMatch(/already passed.*When is it/s);
  });

  it('shows the entry and asks before the model deletes it', async () => {
    await dad.say('bp 118/76');
    const [{ id }] = await house.sql('select id from records');
    model.queue(callTool('load_tools', { group: 'flows' }), callTool('delete_record', { id }), 'OK', 'OK');
    expect(await say(dad, 'that last reading was nonsense, get rid of it')).toMatch(/Delete.*118\/76/s);
    expect(await logged()).toHaveLength(1);
    await dad.tap('Approve');
    expect(await logged()).toEqual([]);
  });

  it('does not start with a flow whose tool does not exist', async () => {
    writeFileSync(join(folder, 'weight.yaml'), exampleFlow.replace('save_record', 'save_recrod'));
    await expect(house.restart()).rejects.toThrow(/weight.yaml, line \d+: .*no tool "save_recrod"/);
  });
});
