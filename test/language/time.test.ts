import { DateTime } from 'luxon';
import { describe, expect, it } from 'vitest';
import { numberIn } from '../../language/numbers.ts';
import { cutTimes, findTimes, readTime } from '../../language/time/find.ts';
import { instantsOf, momentIn } from '../../language/time/moments.ts';
import { periodIn } from '../../language/time/periods.ts';
import { nextOccurrence, type Repeat, repeatsOf, weekly } from '../../language/time/repeats.ts';
import { secondsOf, type TimeSetting, type TimeWords } from '../../language/time/time-words.ts';
import { hoursOf } from '../../language/time/windows.ts';
import { wordRepeat } from '../../language/time/wording.ts';

const zone = 'Europe/Berlin';
const local = (text: string): number => DateTime.fromISO(text.replace(' ', 'T'), { zone }).toMillis();
const shown = (at = Number.NaN): string =>
  DateTime.fromMillis(at, { zone }).toFormat('yyyy-MM-dd HH:mm').replace('2026-', '');
// A Tuesday.
const setting: TimeSetting = {
  now: local('2026-03-10 14:00'),
  zone,
  sun: (event, date) => local(`${date} ${event === 'sunrise' ? '06:30' : '18:10'}`),
};

/** The time in a sentence that says nothing else about times. */
function timeIn(text: string): TimeWords {
  const cut = cutTimes(`ping ${text} pong`);
  expect(cut?.rest).toBe('ping pong');
  return cut?.time ?? {};
}

function firings(repeat: Repeat | undefined, from = setting.now, most = 3): string[] {
  const at = repeat && most > 0 ? nextOccurrence(repeat, { ...setting, now: from }) : undefined;
  return at === undefined ? [] : [shown(at), ...firings(repeat, at, most - 1)];
}

it.each([
  ['一百二', 120],
  ['一百零二', 102],
  ['两千五', 2500],
  ['twenty-five', 25],
])('reads the number %s', (text, value) => expect(numberIn(text)).toBe(value));

it.each([
  ['for three and a half hours', 12_600],
  ['for an hour and a half', 5400],
  ['for an hour and a quarter', 4500],
  ['for 1½ hours', 5400],
  ['for 1 1/2 hours', 5400],
  ['for three quarters of an hour', 2700],
  ['for half an hour', 1800],
  ['for 1h30', 5400],
  ['for 1h 30m', 5400],
  ['for 2 hours and 5 minutes', 7500],
  ['for a couple of minutes', 120],
  ['5-minute', 300],
  ['twenty-five minutes', 1500],
  ['90s', 90],
  ['for a fortnight', 14 * 86_400],
  ['一个半小时', 5400],
  ['两小时零五分钟', 7500],
  ['一分半', 90],
  ['三刻钟', 2700],
])('the length %s', (text, seconds) => expect(secondsOf(timeIn(text).span ?? {})).toBe(seconds));

it.each([
  ['at 10', '03-10 22:00'],
  ['at ten to six', '03-10 17:50'],
  ['twenty past 7', '03-10 19:20'],
  ['at half seven', '03-10 19:30'],
  ['at quarter to noon tomorrow', '03-11 11:45'],
  ['at 6p', '03-10 18:00'],
  ['at 7 45', '03-10 19:45'],
  ['at seven oh five pm', '03-10 19:05'],
  ['730am', '03-11 07:30'],
  ['at 1930', '03-10 19:30'],
  ['at 12am', '03-11 00:00'],
  ['at 12 midnight', '03-11 00:00'],
  ['tonight at 2am', '03-11 02:00'],
  ['at 7 in the morning', '03-11 07:00'],
  ['tomorrow at 7', '03-11 07:00, 03-11 19:00'],
  ['tomorrow at 06:45', '03-11 06:45'],
  ['on Friday at 3', '03-13 15:00'],
  ['fri 21:30', '03-13 21:30'],
  ['next Wednesday 10am', '03-18 10:00'],
  ['on Wednesday next week at 10am', '03-18 10:00'],
  ['in three and a half hours', '03-10 17:30'],
  ['in 3 weeks at 9am', '03-31 09:00'],
  ['in 2 months', '05-10 14:00'],
  ['10 minutes before 5pm', '03-10 16:50'],
  ['half an hour after sunset', '03-10 18:40'],
  ['at sunrise', '03-11 06:30'],
  ['at 16:45 EST', '03-10 21:45'],
  ['at 9am Tokyo time', '03-11 01:00'],
  ['at 18:00 UTC+2', '03-10 17:00'],
  ['on 27/1 at 13:00', '2027-01-27 13:00'],
  ['on 1/27 at 13:00', '2027-01-27 13:00'],
  ['on 4/5 at 13:00', '05-04 13:00, 04-05 13:00'],
  ['on the 3rd of next month at 9am', '04-03 09:00'],
  ['on the 31st at noon', '03-31 12:00'],
  ['March twenty-first at 9am', '03-21 09:00'],
  ['on 29 February at 9am', '2028-02-29 09:00'],
  ['2026-04-01T10:00:00-04:00', '04-01 16:00'],
  ['next week at 10am', ''],
  ['9am next month', ''],
  ['on 30 February', ''],
  ['下周三上午十点', '03-18 10:00'],
  ['3月20号下午两点半', '03-20 14:30'],
  ['下个月3号上午9点', '04-03 09:00'],
  ['明天六点半', '03-11 18:30, 03-11 06:30'],
  ['明天中午10点', '03-11 10:00'],
  ['明天中午1点', '03-11 13:00'],
  ['明天凌晨12点', '03-11 00:00'],
  ['今晚凌晨2点', '03-11 02:00'],
  ['半夜5点', '03-11 05:00'],
  ['半夜11点', '03-10 23:00'],
  ['晚上七点零五分', '03-10 19:05'],
  ['下午差十分六点', '03-10 17:50'],
  ['下午5点提前半小时', '03-10 16:30'],
  ['日落前半小时', '03-10 17:40'],
  ['纽约时间上午10点', '03-10 15:00'],
  ['過十五分鐘', '03-10 14:15'],
  ['三个半小时后', '03-10 17:30'],
])('the moment %s', (text, expected) =>
  expect(instantsOf(timeIn(text), setting).map(shown).join(', ')).toBe(expected),
);

it.each([
  ['this morning', '03-10 08:00'],
  ['at 7:15', '03-10 07:15'],
  ['last night at 11', '03-09 23:00'],
  ['20 minutes ago', '03-10 13:40'],
  ['半小时前', '03-10 13:30'],
])('the past moment %s', (text, expected) =>
  expect(shown(momentIn(text, setting, 'past')?.at)).toBe(expected),
);

it.each([
  'set the light at 20%',
  'turn on the night light',
  'send the weekly report',
  'the Monday meeting',
  'switch on the 3D printer',
  'on the first floor',
  'may I have a second lamp',
  '十分感谢',
  '调亮一点',
  '空调调到二十二点五度',
  '打开3号灯',
  '打开前门',
  '晚上好',
  ...[
    '买三点式泳衣',
    '装五点式安全带',
    '买一点儿盐',
    '带一点五花肉',
    '买三点五公斤米',
    '每升1点5元',
    '两点一线',
  ],
  ...['提两点建议', '写三点要求', '记住以下三点', '补充两点', '三点水的字', '练习写三点水', '看八点档'],
  ...['听“十点读书”', '听"十点读书"', '听「十点读书」', '看《十点读书》', '听《明天会更好》'],
])('"%s" holds no time', (text) => expect(findTimes(text)).toEqual([]));

it.each([
  ['下午三点买三点式泳衣', 3, 0, '买三点式泳衣'],
  ['三点水管工来', 3, 0, '水管工来'],
  ['八点要求他交作业', 8, 0, '要求他交作业'],
  ['九点听“十点读书”', 9, 0, '听“十点读书”'],
  ['“吃药”八点提醒', 8, 0, '“吃药” 提醒'],
  ['八点一起吃饭', 8, 0, '一起吃饭'],
  ['八点三楼开会', 8, 0, '三楼开会'],
  ['三点儿子放学', 3, 0, '儿子放学'],
  ['六点点外卖', 6, 0, '点外卖'],
  ['晚上8点26度', 8, 0, '26度'],
  ['一点二十出发', 1, 20, '出发'],
  ['八点十五升旗', 8, 15, '升旗'],
  ['晚上一点儿也不困', undefined, undefined, '一点儿也不困'],
])('tells the hour from the other words of %s', (text, hour, minute, rest) => {
  const cut = cutTimes(text);
  expect([cut?.time.clock?.hour, cut?.time.clock?.minute, cut?.rest]).toEqual([hour, minute, rest]);
});

it.each(['at 25:00', 'after dinner', 'twice a day', 'at 5pm Narnia time', '待会', 'at 5pm or at 6pm'])(
  '"%s" cannot be worked out',
  (text) => expect(cutTimes(text)).toBeUndefined(),
);

describe('repeats', () => {
  it.each([
    ['on the 1st of every month', 'every month on the 1st at 09:00', '04-01 09:00, 05-01 09:00, 06-01 09:00'],
    [
      'on the 31st of each month',
      'every month on the 31st at 09:00',
      '03-31 09:00, 04-30 09:00, 05-31 09:00',
    ],
    [
      'every other Thursday at 6pm',
      'every 2 weeks on Thursday at 18:00',
      '03-12 18:00, 03-26 18:00, 04-09 18:00',
    ],
    [
      'every other Monday at 6pm',
      'every 2 weeks on Monday at 18:00',
      '03-16 18:00, 03-30 18:00, 04-13 18:00',
    ],
    ['每两周周五晚上8点', 'every 2 weeks on Friday at 20:00', '03-13 20:00, 03-27 20:00, 04-10 20:00'],
    [
      'every year on March 3',
      'every year on the 3rd of March at 09:00',
      '2027-03-03 09:00, 2028-03-03 09:00, 2029-03-03 09:00',
    ],
    [
      'on the last Friday of the month at 5pm',
      'every month on the last Friday at 17:00',
      '03-27 17:00, 04-24 17:00, 05-29 17:00',
    ],
    [
      '每月第二个周一上午9点',
      'every month on the second Monday at 09:00',
      '04-13 09:00, 05-11 09:00, 06-08 09:00',
    ],
    ['每月最后一天', 'every month on the last day at 09:00', '03-31 09:00, 04-30 09:00, 05-31 09:00'],
    ['每个月15号', 'every month on the 15th at 09:00', '03-15 09:00, 04-15 09:00, 05-15 09:00'],
    ['every 3 days at 8am', 'every 3 days at 08:00', '03-11 08:00, 03-14 08:00, 03-17 08:00'],
    ['每隔一天早上8点', 'every 2 days at 08:00', '03-11 08:00, 03-13 08:00, 03-15 08:00'],
    [
      'every day at 8am until Thursday',
      'every day at 08:00, until Thu 12 Mar 2026',
      '03-11 08:00, 03-12 08:00',
    ],
    [
      'every day until Thursday at 8am',
      'every day at 08:00, until Thu 12 Mar 2026',
      '03-11 08:00, 03-12 08:00',
    ],
    ['every evening for 2 days', 'every day at 19:00, until Wed 11 Mar 2026', '03-10 19:00, 03-11 19:00'],
    [
      'every Monday at 7pm starting April 1',
      'every Monday at 19:00',
      '04-06 19:00, 04-13 19:00, 04-20 19:00',
    ],
    ['every 20 minutes, 2 times', 'every 20 minutes, 2 times', '03-10 14:20, 03-10 14:40'],
    ['every half hour', 'every 30 minutes', '03-10 14:30, 03-10 15:00, 03-10 15:30'],
    [
      'every 4 hours from 9am to 5pm on weekdays',
      'every 4 hours, from 09:00 to 17:00, on weekdays',
      '03-10 17:00, 03-11 09:00, 03-11 13:00',
    ],
    [
      'every weekday except Wednesday at 7am',
      'every Monday, Tuesday, Thursday and Friday at 07:00',
      '03-12 07:00, 03-13 07:00, 03-16 07:00',
    ],
    ['every Friday at midnight', 'every Saturday at 00:00', '03-14 00:00, 03-21 00:00, 03-28 00:00'],
    [
      'every day 30 minutes before sunset',
      'every day 30 minutes before sunset',
      '03-10 17:40, 03-11 17:40, 03-12 17:40',
    ],
    ['周一到周五日出', 'on weekdays at sunrise', '03-11 06:30, 03-12 06:30, 03-13 06:30'],
    [
      'every Sunday at 9am New York time',
      'every Sunday at 09:00, New York time',
      '03-15 14:00, 03-22 14:00, 03-29 15:00',
    ],
  ])('%s', (text, worded, expected) => {
    const [repeat = weekly('00:00'), other] = repeatsOf(timeIn(text), setting);
    expect([wordRepeat(repeat, 'en'), firings(repeat).join(', '), other]).toEqual([
      worded,
      expected,
      undefined,
    ]);
  });

  it('has two readings for an hour that may be morning or evening', () => {
    const worded = repeatsOf(timeIn('每天六点半'), setting).map((repeat) => wordRepeat(repeat, 'zh'));
    expect(worded.sort()).toEqual(['每天 06:30', '每天 18:30']);
  });

  it('finds the next of a frequent repeat years after its start', () =>
    expect(firings({ rule: 'FREQ=MINUTELY;INTERVAL=5', start: '2020-01-01T00:02' }, setting.now, 1)).toEqual([
      '03-10 14:02',
    ]));

  it('still happens when a clock change skips its time', () =>
    expect(firings(weekly('02:30'), local('2026-03-28 00:00'))).toEqual([
      '03-28 02:30',
      '03-29 03:30',
      '03-30 02:30',
    ]));

  it('happens once when a clock change repeats its time', () =>
    expect(firings(weekly('02:30'), local('2026-10-24 00:00'))).toEqual([
      '10-24 02:30',
      '10-25 02:30',
      '10-26 02:30',
    ]));
});

it.each([
  ['yesterday', '03-09 00:00', '03-10 00:00'],
  ['last night', '03-09 22:00', '03-10 07:00'],
  ['overnight', '03-09 22:00', '03-10 07:00'],
  ['this morning', '03-10 06:00', '03-10 12:00'],
  ['on Friday', '03-06 00:00', '03-07 00:00'],
  ['last week', '03-02 00:00', '03-09 00:00'],
  ['over the weekend', '03-07 00:00', '03-09 00:00'],
  ['in December', '2025-12-01 00:00', '01-01 00:00'],
  ['in the last 3 days', '03-08 00:00', '03-10 14:00'],
  ['in the past hour', '03-10 13:00', '03-10 14:00'],
  ['since Monday', '03-09 00:00', '03-10 14:00'],
  ['yesterday from 2 to 4pm', '03-09 14:00', '03-09 16:00'],
  ['between 1 March and 3 March', '03-01 00:00', '03-04 00:00'],
  ['上个月', '02-01 00:00', '03-01 00:00'],
  ['过去24小时', '03-09 14:00', '03-10 14:00'],
  ['昨天下午2点到4点', '03-09 14:00', '03-09 16:00'],
  ['周一以来', '03-09 00:00', '03-10 14:00'],
])('the period %s', (text, start, end) => {
  const period = periodIn(text, setting);
  expect([shown(period?.start), shown(period?.end), period?.rest]).toEqual([start, end, '']);
});

it.each([
  ['between 10pm and 6am', '22:00', '06:00'],
  ['after 11pm', '23:00', '06:00'],
  ['before 7am', '00:00', '07:00'],
  ['at night', '22:00', '06:00'],
  ['2-4pm', '14:00', '16:00'],
  ['晚上10点到早上6点', '22:00', '06:00'],
  ['晚上11点以后', '23:00', '06:00'],
])('the hours %s', (text, from, to) => expect(hoursOf(readTime(text) ?? {})).toEqual({ from, to }));
