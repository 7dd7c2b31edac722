// What a family says in a week to a Hearth with no model.
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { type Household, type Member, startHousehold } from '../support/household.ts';

const CALENDAR = 'calendar.family_calendar';
let house: Household;
beforeAll(async () => {
  // A Tuesday.
  house = await startHousehold({ now: '2026-03-10T09:00:00Z', model: false });
});
afterAll(() => house.close());
beforeEach(async () => {
  await house.reset();
  await house.sql('delete from plans');
});

/** The answer to the last of them. */
async function says(who: Member, ...texts: string[]): Promise<string> {
  for (const text of texts) await who.say(text);
  return who.last.text;
}
const planCount = async () => (await says(house.dad, '/plans')).match(/^\d+\. /gm)?.length ?? 0;

test.each([
  ['disarm', 'Disarm Alarm'],
  ['arm night', 'Armed Alarm in night mode'],
])('"%s" needs no noun after an order that came to nothing', async (order, answer) =>
  expect(await says(house.dad, 'set the alarm to holiday mode', order)).toContain(answer),
);

describe('plans', () => {
  test.each([
    ['半小时后关掉厨房音箱', '算了，不用关了', 0],
    ['turn on the hall light at 8pm', "actually don't turn it on", 0],
    ['remind me at 8pm to ring Gran', 'no need to remind me', 0],
    ['浴室风扇开二十分钟', '算了，不用开了', 1],
    ['浴室风扇开二十分钟', '不用关了', 0],
    ['hall light on for 20 minutes', "don't turn it off", 0],
    ['hall light on for 20 minutes', 'cancel', 1],
    ['kitchen light off for 20 minutes', "don't turn it off", 1],
    ['半小时后关掉厨房音箱', '算了，不用开了', 1],
    ['turn on the hall light at 8pm', "don't turn it off", 1],
    ['tell me every time the back door opens', 'stop telling me about the back door', 0],
    ['tell me every time the back door opens', '后门的事别再通知我了', 0],
    ['tell me when the washer finishes', 'stop telling me when the washer finishes', 0],
    ['tell me every time the back door opens', 'stop telling me about the cat door', 1],
    ['when the back door opens turn on the hall light', 'stop telling me about the back door', 1],
    ['半小时后关掉厨房音箱', '取消计时', 1],
  ])('after "%s", "%s" leaves %i', async (plan, then, left) => {
    await says(house.dad, plan, then);
    expect(await planCount()).toBe(left);
  });

  test.each([
    ['remind me to put the bins out tonight at 8', 'sorry, half 7', 'Today at 19:30'],
    ['晚上八点提醒我倒垃圾', '不对，七点半', '今天 19:30'],
  ])('"%s" is moved by "%s"', async (plan, then, time) =>
    expect(await says(house.dad, plan, then)).toContain(time),
  );

  test('a bare number after a timed action is not its length', async () => {
    await says(house.dad, 'bathroom fan for 20 minutes', 'no, 50');
    expect(await says(house.dad, 'how long left')).toMatch(/^(20|19) minutes/);
  });

  test('talk of a timer passes over what is set for an hour of the day', async () => {
    await says(house.dad, 'turn off the hall light at 11pm', 'pizza timer 12 minutes');
    expect(await says(house.dad, 'how long left')).toMatch(/^1[12] minutes[^\n]*pizza[^\n]*$/);
    expect(await says(house.dad, 'add 3 mins')).toContain('“pizza” timer for 15 minutes');
  });

  test('one kind is listed alone', async () => {
    expect(await says(house.dad, 'nudge me friday morning about the MOT')).toContain(
      'remind you about “the MOT”',
    );
    expect(await says(house.dad, 'tell me when the washer finishes', 'what alerts do I have')).toMatch(
      /1\. When Washer is finished, I'll tell you\.\s+\/plans lists the rest\.$/,
    );
  });

  test('a relative is asked for by name', async () => {
    await house.mum.say('老大到家了告诉我一声');
    await house.mum.tap('Teenager');
    expect(house.mum.last.text).toBe('好的。等 Teenager 到家，我就告诉你。');
  });
});

describe('the calendar', () => {
  test.each([
    ['football is on saturday 10 to 12, pop it in the diary', 'Football', '10:00', '12:00'],
    ['add football saturday 10 to 12 to the calendar', 'Football', '10:00', '12:00'],
    ['put football in the calendar saturday 10:30-12', 'Football', '10:30', '12:00'],
    ['add football 3 to 5pm on saturday to the calendar', 'Football', '15:00', '17:00'],
    ['把周六10点到12点足球训练加到日历', '足球训练', '10:00', '12:00'],
    ['把周六下午3-5点足球训练加到日历', '足球训练', '15:00', '17:00'],
  ])('%s', async (text, summary, start, end) => {
    await house.dad.say(text);
    const [added, ...others] = house.home.events(CALENDAR).filter((event) => event.summary === summary);
    expect(others).toEqual([]);
    expect(JSON.stringify(added)).toMatch(new RegExp(`2026-03-14T${start}.*2026-03-14T${end}`));
  });

  test.each([
    ['add football 10 to 12 to the calendar on saturday', /“10 to 12” as a time/],
    ['add football saturday 10 to the calendar', /“10” as a time/],
    ['add dinner saturday 7 to 9 to the calendar', /^Which do you mean/],
    ['把周六下午3到5点半足球训练加到日历', /没能当成时间/],
    ['move the dentist to 4', /^I can't move an event, so “Dentist” is as it was/],
    ['do i have swimming this week', /^Tomorrow at 16:00–17:00: Swimming lesson$/],
    ['have we got swimming on friday', /^Not then.*\nTomorrow at 16:00/],
    ['明天有事吗', /明天 16:00–17:00：Swimming lesson/],
  ])('is left as it is by "%s"', async (text, answer) => {
    const before = structuredClone(house.home.events(CALENDAR));
    expect(await says(house.dad, text)).toMatch(answer);
    expect(house.home.events(CALENDAR)).toEqual(before);
  });
});

describe('a word to the family', () => {
  test('"the children" may include a member', async () => {
    const count = house.child.chat.messages.length;
    const question = await house.mum.say('叫孩子们下来吃饭');
    expect(question.buttons.flat().map(({ text }) => text)).toEqual(['Child', 'Child 和 Teenager']);
    expect(house.child.chat.messages).toHaveLength(count);
    await house.mum.tap('Child 和 Teenager');
    expect([house.child.last.text, house.teenager.last.text]).toEqual([
      '💬 Mum: 下来吃饭',
      '💬 Mum: 下来吃饭',
    ]);
  });

  test.each([
    ['跟爸爸说', '我今晚加班，晚点回'],
    ['告訴爸爸', '我今晚加班，晚點回（別等我）'],
    ['tell Dad ', 'it’s ½ price'],
  ])('%s%s arrives as it was written', async (opening, message) => {
    await house.mum.say(opening + message);
    expect(house.dad.last.text).toBe(`💬 Mum: ${message}`);
  });

  test('fear of the dark is offered the light too', async () => {
    expect(await says(house.child, 'im scared its dark in the hall')).toMatch(
      /^Turn on Hall Light, and tell Dad and Mum /,
    );
    expect(house.state('light.hall_light')).toBe('off');
    await house.child.tap('Yes');
    expect([house.state('light.hall_light'), house.dad.last.text]).toEqual([
      'on',
      '💬 Child: im scared its dark in the hall',
    ]);
  });

  test('an announcement that cannot be made says why', async () => {
    const announce = () => says(house.dad, 'announce on the kitchen speaker: time to go');
    expect(await announce()).toContain('no text-to-speech');
    house.home.setState('tts.piper', 'unknown');
    await house.caughtUp();
    expect(await announce()).toContain("can't send sound to Kitchen Speaker");
  });
});

test('a fact given for reference answers its owner alone', async () => {
  const question = "what's the boiler man's number";
  await house.dad.say('for future reference the boiler man is Pete, 07700 900123');
  expect(await says(house.dad, question)).toContain('07700 900123');
  expect(await says(house.teenager, question)).toBe('I don’t remember anything about that.');
});

test.each(['disable it for now', '暂时停用它'])(
  '"%s" switches off the automation spoken of',
  async (text) => {
    await says(house.dad, 'what does evening glow do', text);
    expect(house.state('automation.evening_glow')).toBe('off');
  },
);

test.each([
  ['guest', 'What can you help me with?', /^I'm Hearth/],
  ['mum', '你能帮我做什么', /\/help/],
  ['guest', "Thanks so much, that's perfect", /^You're welcome/],
  ['guest', "Could you let the hosts know I'll be back around ten?", /^Guests can't send messages/],
  ['teenager', 'wheres the spare key', /^I don’t remember/],
  ['child', "where's my mum", /^Where people are isn't shared/],
  ['guest', 'remind me when i get home to charge my headphones', /^I can't see where you are/],
  ['teenager', "why's the porch light not working", /Porch Light: offline/],
  ['mum', '家里现在什么情况', /^需要留意/],
  ['dad', 'how much electricity did we use yesterday', /^Used yesterday:/],
  ['dad', 'how much electricity did we use last week', /^Used from Mon 2 Mar to Sun 8 Mar:/],
] as const)('%s: %s', async (who, text, answer) => expect(await says(house[who], text)).toMatch(answer));

test('sends no picture for "send it home"', async () => {
  await house.dad.say('start the vacuum');
  await house.dad.say('send it home');
  expect(house.state('vacuum.robot_vacuum')).toMatch(/returning|docked/);
});

test('finds a name among the facts', async () => {
  await house.dad.say('remember the window cleaner is called Steve');
  expect((await house.dad.say("what's the window cleaner's name?")).text).toContain('Steve');
});

test('waits for the thing that a reminder itself names', async () => {
  expect((await house.dad.say('remind me to empty the washer when it finishes')).text).toMatch(
    /^OK.*Washer/s,
  );
});

test('passes on what someone is asked to do', async () => {
  await house.dad.say('ask the teenager to turn the TV off');
  expect(house.teenager.chat.messages.at(-1)?.text).toContain('turn the TV off');
});

test.each(['that new floor lamp looks great', 'i lost a tooth today!!', "I'm knackered", '今天累死了'])(
  'blames no word of a remark: %s',
  async (text) => {
    expect((await house.dad.say(text)).text).toMatch(/^(?:That didn't sound like|这听起来不是)[^\n]+$/);
  },
);

test('suggests to a guest nothing that may not be shared', async () => {
  expect((await house.guest.say('what can you do?')).text).toMatch(/^(?!.*washer).*\/me/s);
});

test.each([
  ["turn off the kitchen light. what's the fridge at?", /Turned off Kitchen Light.*Fridge.*°C/s],
  ['kitchen light off, where is mum', /Turned off Kitchen Light.*Mum/s],
  ["turn off the kitchen light. what's a quasar?", /^(?!Turned off Kitchen Light\.$)/],
])('drops no question beside an order: %s', async (text, answer) => {
  expect(await says(house.dad, text)).toMatch(answer);
});

test.each([
  ['妈妈在不在家，不在的话就把厨房灯关了', 'off'],
  ['妈妈在不在家不在就把厨房灯关了', 'off'],
  ['妈妈在不在家？在的话就把厨房灯关了', 'on'],
  ['妈妈是不是在家，是的话就把厨房灯关了', 'on'],
])('takes the 不 of an either-or question for no denial: %s', async (text, state) => {
  house.home.setState('person.mum', 'not_home');
  await house.caughtUp();
  await house.dad.say(text);
  expect(house.state('light.kitchen_light')).toBe(state);
});
