import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { MINUTE } from '../../core/clock.ts';
import { type Household, startHousehold } from '../support/household.ts';

const CALENDAR = 'calendar.family_calendar';
let house: Household;
beforeAll(async () => {
  // A Tuesday.
  house = await startHousehold({ now: '2026-03-10T12:30:00Z', env: { VISION_MODEL: 'seeing' } });
});
afterAll(() => house.close());
beforeEach(() => house.reset());

test.each([
  ['when was the back door last opened?', /Back Door Contact was last open today at 02:16, for 2 minutes/],
  ['when did the garage door last open', /last open yesterday at 18:05/],
  ['how long was the study heater on yesterday', /on for 3 hours in all/],
  ['how long has the study heater been on?', /is off now.*today at 09:00, for 3 hours/],
  ['how many times was the front door unlocked yesterday?', /once: yesterday at 07:50/],
  ['was the back door opened last night?', /^Yes.*02:16/],
  ['did the bathroom window open yesterday', /was not open/],
  ['后门上次是什么时候开的', /02:16/],
  ['书房取暖器昨天开了多久', /3小时/],
  ['how much electricity did we use yesterday?', /Electricity Meter: [\d.]+ kWh$/],
  ['how much energy did the washer use last week', /:\n. Washer Energy: [\d.]+ kWh$/],
  ['which device used the most energy this week?', /:\n. Study Heater Energy.*\n. Washer Energy.*$/],
  ['昨天用了多少电', /Electricity Meter/],
  ['which uses more, the washer or the study heater', /:\n. Study Heater Energy.*\n. Washer Energy.*$/],
  ['how cold did the study get overnight', /^Study Temperature was between [\d.]+°C and [\d.]+°C/],
  ['昨晚书房最低多少度', /^Study Temperature 最低/],
  ['do I need a coat', /^Today: [^\n]*$/],
  ['whats the weekend looking like weather wise', /^. Sat 14 Mar: .*\n. Sun 15 Mar: .*$/],
  ['这几天会下雨吗', /^. 今天：.*\n. 明天：/],
  ['what time is it and what song is this', /^It's 12:3\d\.\n\nKitchen Speaker is playing/],
  ['what song is this', /Kitchen Speaker is playing: “Morning Radio”/],
  ["what's playing in the living room?", /TV is off/],
  ['厨房在放什么歌', /Morning Radio/],
  ['when is the dentist?', /Sat 14 Mar at 09:00–10:00: Dentist/],
  ['is it going to rain at the weekend?', /^. Sat 14 Mar: .*\n. Sun 15 Mar: .*$/],
  ['will it be cold over the weekend', /^. Sat 14 Mar: /],
  ["what's on Saturday?", /^[^\n]*Dentist$/],
  ['anything on the 14th', /^[^\n]*Dentist$/],
  ["what's on at the weekend?", /^[^\n]*Dentist$/],
  ["what's on tomorrow", /16:00–17:00: Swimming lesson$/],
  ["what's on the calendar on Saturday?", /Dentist$/],
  ['明天有什么安排', /Swimming lesson/],
  ['这周还有什么安排', /Dentist/],
  ['am I free tomorrow at 4:15pm?', /^No:\n.*Swimming lesson$/],
  ['am I free tomorrow?', /^No, not all of that time:\n.*Swimming lesson$/],
  ['am I free tomorrow morning?', /^Yes\. /],
  ['are we busy tomorrow morning?', /^No\. /],
  ['明天上午有空吗', /^有空。/],
  ["what's the highest the fridge got today?", /^Fridge Temperature was between/],
  ['冰箱今天最高多少度', /^Fridge Temperature 最低/],
  ['who turned on the hall light?', /^Hall Light came on at 02:14/],
  ['swimming is cancelled', /^Delete from Family Calendar: .*Swimming lesson/],
  ['把 dentist 取消', /^从 Family Calendar 删除：.*Dentist/],
  ['还有什么没买', /Bread/],
])('%s', async (question, answer) => {
  expect((await house.dad.say(question)).text).toMatch(answer);
  expect(house.model.requests).toEqual([]);
});

test.each([
  ['how long was the study heater on today?', 'and yesterday?', /^Study Heater .*3 hours in all/],
  ['weather tomorrow', 'and friday?', /^Fri 13 Mar: /],
  ['明天天气怎么样', '那后天呢', /^3月12日/],
  ['how much electricity have we used today', 'is that more than yesterday', /^Used yesterday:/],
])('%s / %s', async (question, followUp, answer) => {
  await house.dad.say(question);
  expect((await house.dad.say(followUp)).text).toMatch(answer);
});

test('an order and a question in one message get a receipt and an answer', async () => {
  const { text, buttons } = await house.dad.say("turn off the kitchen light and what's the weather tomorrow");
  expect(text).toMatch(/^Turned off Kitchen Light\.\n\nTomorrow: /);
  expect(buttons.flat()).toMatchObject([{ text: 'Undo' }]);
});

test('a moment offline does not restart the count', async () => {
  for (const state of ['on', 'unavailable', 'on']) {
    house.home.setState('light.hall_light', state);
    await house.caughtUp();
    house.clock.advance(10 * MINUTE);
  }
  expect((await house.dad.say('how long has the hall light been on?')).text).toContain('on for 30 minutes');
});

test.each([
  [
    'add parents evening to the calendar on Friday at 5',
    'Parents evening',
    '2026-03-13T17:00',
    '2026-03-13T18:00',
  ],
  [
    'plumber monday between 9 and 11, stick it in the calendar',
    'Plumber',
    '2026-03-16T09:00',
    '2026-03-16T11:00',
  ],
  ['put the school trip in the calendar for 20 March', 'The school trip', '2026-03-20', '2026-03-21'],
  ['add yoga tomorrow from 2 to 4pm to the family calendar', 'Yoga', '2026-03-11T14:00', '2026-03-11T16:00'],
  ['在日历上添加周五下午3点家长会', '家长会', '2026-03-13T15:00', '2026-03-13T16:00'],
])('%s', async (text, summary, start, end) => {
  await house.dad.say(text);
  expect(house.home.events(CALENDAR).at(-1)).toMatchObject({
    summary,
    start: expect.stringContaining(start),
    end: expect.stringContaining(end),
  });
});

test('an event with no time is asked for one', async () => {
  await house.dad.say('add haircut to the calendar');
  await house.dad.say('Thursday at 11am');
  expect(house.home.events(CALENDAR).at(-1)).toMatchObject({
    summary: 'Haircut',
    start: expect.stringContaining('2026-03-12T11:00'),
  });
});

test('deleting an event is confirmed, and can be undone', async () => {
  const titles = () => house.home.events(CALENDAR).map(({ summary }) => summary);
  const question = await house.dad.say('cancel the dentist appointment');
  expect(titles()).toContain('Dentist');
  await house.dad.tap(question.buttons[0][0].text);
  expect(titles()).not.toContain('Dentist');
  await house.dad.tap('Undo');
  expect(titles()).toContain('Dentist');
});

test.each(['show me the driveway', 'send me a picture from the driveway camera', '看看摄像头'])(
  '%s',
  async (text) => {
    expect((await house.dad.say(text)).file?.kind).toBe('photo');
    expect(house.model.requests).toEqual([]);
  },
);

test('a picture can be asked about, by a model that has no tools', async () => {
  const picture = await house.dad.say('driveway snapshot');
  house.model.queue('A red van.');
  expect((await house.dad.say("what's that by the gate?", { replyTo: picture })).text).toBe('A red van.');
  expect(JSON.stringify(house.model.requests)).toContain('data:image/png');
  expect(JSON.stringify(house.model.requests)).not.toContain('call_service');
});

test('a calendar is known by its own name, and answers alone', async () => {
  house.home.add({
    entity_id: 'calendar.bins',
    name: 'Bin days',
    state: 'off',
    attributes: { supported_features: 7 },
  });
  await expect
    .poll(() => house.running.assistant.runtime.home.entities.get('calendar.bins')?.exposed)
    .toBe(true);
  expect((await house.dad.say('add recycling to bin days on Saturday')).text).toContain('Bin days');
  expect(house.home.events('calendar.bins')).toMatchObject([{ summary: 'Recycling' }]);
  expect((await house.dad.say("what's on bin days on Saturday?")).text).toMatch(/^[^\n]*Recycling$/);
  expect((await house.dad.say("what's on the family calendar on Saturday?")).text).not.toContain('Recycling');
});

test('"it" is the device whose history was asked for', async () => {
  house.home.setState('switch.study_heater', 'on');
  await house.caughtUp();
  await house.dad.say('turn on the kitchen light');
  await house.dad.say('how long has the study heater been on?');
  expect((await house.dad.say('turn it off')).text).toContain('Turned off Study Heater');
});

test('an event is added in a zone that is at UTC only in winter', async () => {
  const london = await startHousehold({ now: '2026-01-13T12:30:00Z', home: { timeZone: 'Europe/London' } });
  const reply = await london.dad
    .say('add yoga tomorrow from 2 to 4pm to the family calendar')
    .finally(london.close);
  expect(reply.text).toMatch(/^Added.*Yoga/);
});

test('an event of several days shows its last', async () => {
  const added = await house.dad.say('add half term to the calendar from 6 April to 10 April');
  expect(added.text).toContain('(Mon 6 Apr 2026 – Fri 10 Apr 2026)');
  expect((await house.dad.say("what's on 8 April?")).text).toContain('Mon 6 Apr – Fri 10 Apr: Half term');
});
