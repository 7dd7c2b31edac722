import { afterAll, beforeAll, expect, test } from 'vitest';
import { plainText } from '../../../core/markdown.ts';
import { parseInvite, parseRule } from '../../../features/household/parse.ts';
import { describeInvite, inviteTermsOf } from '../../../home/policy/invitation.ts';
import { draftOf } from '../../../home/policy/terms.ts';
import { readEnd, readHours } from '../../../home/policy/times.ts';
import { describeRule } from '../../../home/policy/wording.ts';
import { type TestHome, testHome } from '../../support/demo-home.ts';
import { admin, child, FRIDAY_11 } from './support.ts';

let place: TestHome;
beforeAll(async () => {
  place = await testHome();
});
afterAll(() => place.close());

function readBack(text: string, language = 'en') {
  const wording = { home: place.home, people: [admin, child], language };
  return plainText(
    describeRule(
      draftOf(parseRule(text) ?? expect.fail('not read'), { ...wording, writer: admin, now: FRIDAY_11 }),
      wording,
    ),
  );
}

test.each([
  [
    'deny children, TV, on, sun-thu 9pm-7am',
    'Children may not turn on TV on Sundays to Thursdays from 21:00 to 07:00 the next day.',
  ],
  ['ask sam, the console limit, off', "Sam must get an admin's approval to turn off Console Limit."],
  [
    'Allow guests, lights, Lounge, 2 weeks',
    'Guests may use the lights in Living Room, until 15 Mar 2030, 11:00.',
  ],
  [
    'allow members, locations, read, until 2030-04-01',
    "Members may see people's locations, until 1 Apr 2030.",
  ],
  [
    'deny everyone, upstairs, change, Monday to Friday, 2 - 4pm',
    'Nobody may control anything on the floor Upstairs on Mondays to Fridays from 14:00 to 16:00.',
  ],
  [
    'deny kids, Parental Controls, change, sat, sun',
    'Children may not control anything labelled Parental Controls on Saturdays and Sundays.',
  ],
  ['allow me, front door, unlock', 'Alex may unlock Front Door.'],
  ['allow 3, tool:mail/send', 'Sam may use the tools of mail/send.'],
  ['deny Sam, cameras', 'Sam may not see or use the cameras.'],
])('%s', (text, expected) => expect(readBack(text)).toBe(expected));

test('a rule typed on a Chinese keyboard', () => {
  expect(readBack('禁止 孩子，ＴＶ，开启，周一到周五 ２１：００～７：００，7天', 'zh')).toBe(
    '孩子不可以开启“TV”，每周一至周五，21:00 至次日 07:00，有效期至2030年3月8日 11:00。',
  );
});

test.each([
  ['deny Sam, jetpack', /can't find a device/],
  ['deny Kim, TV', /Nobody called “Kim”/],
  ['deny Ale, TV', /do you mean Alex/],
  ['deny Sam, lamp', /could be Floor Lamp .* Table Lamp/],
  ['deny Sam, TV, unlock', /isn't something that TV does/],
  ['deny Sam, TV, 25-26', /as hours/],
  ['deny Sam, TV, 2030-02-30', /as an end/],
  ['deny Sam, TV, 2020-01-01', /already past/],
  ['deny Sam, TV, 1-2, 3-4', /separate rule/],
  ['allow Sam, TV, Fridys', /Fridys/],
  ['ask Sam, TV, read', /can't wait for approval/],
  ['ask Sam, locations', /can't wait for approval/],
  ['ask Sam, cameras', /can't wait for approval/],
  ['ask Sam, person.mum', /can't wait for approval/],
])('%s is refused with its cause', (text, cause) => expect(() => readBack(text)).toThrow(cause));

test.each([
  ['10-12', '10:00', '12:00'],
  ['10-2pm', '10:00', '14:00'],
  ['12am-12pm', '00:00', '12:00'],
  ['22:30–0:00', '22:30', '24:00'],
  ['10点到12点', '10:00', '12:00'],
])('hours %s', (text, from, to) => expect(readHours(text)).toEqual({ from, to }));

test("a date ends at the home's midnight", () => {
  expect(readEnd('2030-03-02', FRIDAY_11, 'Asia/Shanghai')).toBe(Date.parse('2030-03-02T16:00Z'));
});

test.each([
  ['member', 'Invite someone as a member.'],
  ['child *Sam*', 'Invite *Sam* as a child.'],
  ['member two hours', 'Invite someone as a member.\nTheir access lasts until 1 Mar 2030, 13:00.'],
  ['member Bob for two hours', 'Invite Bob as a member.\nTheir access lasts until 1 Mar 2030, 13:00.'],
  ['成员 Bob 两个小时', 'Invite Bob as a member.\nTheir access lasts until 1 Mar 2030, 13:00.'],
  ['member May until 6pm', 'Invite May as a member.\nTheir access lasts until 1 Mar 2030, 18:00.'],
  ['member Dawn, until Sunday', 'Invite Dawn as a member.\nTheir access lasts until 3 Mar 2030.'],
  [
    'guest 3d',
    'Invite someone as a guest.\nNothing is open to them until you add a rule.\nTheir access lasts until 4 Mar 2030, 11:00.',
  ],
  [
    'guest, lights, never',
    'Invite someone as a guest.\nThey may use the lights.\nNothing else is open to them.',
  ],
  [
    'guest Cleaner, Front Door, Fridays 10-12',
    "Invite Cleaner as a guest.\nCleaner may use Front Door on Fridays from 10:00 to 12:00.\n⚠️ This lets them unlock, open or disarm without anyone's approval.\nNothing else is open to them.\nTheir access lasts until 30 May 2030, 11:00.",
  ],
])('/invite %s', (text, expected) => {
  const terms = inviteTermsOf(parseInvite(text) ?? expect.fail('not read'), place.home, FRIDAY_11);
  expect(plainText(describeInvite(terms, { home: place.home, people: [], language: 'en' }))).toBe(expected);
});

test('a time that is not understood does not become a name', () => {
  expect(parseInvite('guest Bob for a few hours')).toBeUndefined();
});
