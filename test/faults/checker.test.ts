import { expect, test } from 'vitest';
import { check } from './checker.ts';
import type { Mishap, Sightings } from './sightings.ts';
import { dialOf, thermostatOf } from './workload.ts';

const SLACK_MS = 1000;
const NO_MODEL = "I can't reach the language model right now. Simple commands still work.";
const RING = 'Set kobabako dial to 3.\n\n⏰ check oven 3';

function cleanRun(): Sightings {
  const kinds = ['story', 'warmer', 'timer', 'story', 'warmer', 'story'] as const;
  const said = [
    'Story 1 is a short one.',
    'Set kobabako thermostat to 22°C.',
    'OK. Today at 10:00: Set kobabako dial to 3; remind you “check oven 3”.',
    NO_MODEL,
    'Set kobabako thermostat to 27°C.',
    'Story 6 is a short one.',
    RING,
  ];
  return {
    asked: kinds.map((kind, at) => ({ chatId: 1, number: at + 1, kind, seconds: 65, text: kind, at: 0 })),
    said: said.map((text, at) => ({ chatId: 1, text, at: (at + 1) * 10_000 })),
    writes: [
      { entityId: thermostatOf(1), value: 22 },
      { entityId: thermostatOf(1), value: 27 },
      { entityId: dialOf(1), value: 3 },
    ],
    mishaps: [],
  };
}

function verdictAfter(plant: (seen: Sightings) => unknown) {
  const seen = cleanRun();
  plant(seen);
  return check(seen, SLACK_MS);
}

/** Sends the reply at this place again, five seconds later. */
function resend({ said }: Sightings, at: number) {
  said.splice(at + 1, 0, { ...said[at], at: said[at].at + 5000 });
}

const mishap = (kind: Mishap['kind'], at: number, more = {}) => ({ kind, at, until: at, ...more });

test('a clean run passes, and is counted', () => {
  expect(check(cleanRun(), SLACK_MS)).toEqual({
    problems: [],
    doubles: [],
    served: 5,
    apologies: [NO_MODEL],
    writes: 3,
    timers: 1,
  });
});

test('a timer may be put off once while the home is away, and is still owed', () => {
  const kindsAfter = (numbers: number[], rings = true) =>
    verdictAfter(({ said }) => {
      const notices = numbers.map((number) => ({
        chatId: 1,
        at: 66_000,
        text: `I can't reach Home Assistant, so I'll keep trying this for five minutes:\n\nToday: remind you “check oven ${number}”.`,
      }));
      said.splice(6, rings ? 0 : 1, ...notices);
    }).problems.map(({ kind }) => kind);
  expect(kindsAfter([3])).toEqual([]);
  expect(kindsAfter([3], false)).toEqual(['timer lost']);
  expect(kindsAfter([3, 3])).toEqual(['doubled without a cause']);
  expect(kindsAfter([4])).toEqual(['stray reply']);
});

test('a timer that was only offered is not owed', () => {
  const text =
    'This message was sent 6 minutes ago.\n\nToday: remind you “check oven 3”.\n\nShall I go ahead?';
  const { problems, apologies } = verdictAfter(({ said, writes }) => {
    said[2].text = text;
    said.pop();
    writes.pop();
  });
  expect(problems).toEqual([]);
  expect(apologies).toContain(text);
});

test.each<[string, string, (seen: Sightings) => unknown]>([
  ['a lost answer', 'unanswered', ({ said }) => said.shift()],
  ['a lost apology', 'unanswered', ({ said }) => said.splice(3, 1)],
  ['a lost last answer', 'unanswered', ({ said }) => said.splice(5, 1)],
  ['a chat that heard nothing', 'unanswered', ({ said }) => said.splice(0)],
  ['an answer in the wrong chat', 'unanswered', ({ said }) => Object.assign(said[0], { chatId: 2 })],
  ['two answers swapped', 'out of order', ({ said }) => said.unshift(...said.splice(1, 1))],
  ['an answer and an apology for one message', 'stray reply', ({ said }) => said.unshift(said[3])],
  ['a doubled answer', 'doubled without a cause', (seen) => resend(seen, 0)],
  ['a doubled apology', 'stray reply', (seen) => resend(seen, 3)],
  ['a write sent again', 'write repeated', ({ writes }) => writes.push(writes[1])],
  ['a write planned again', 'write repeated', ({ writes }) => writes.push({ ...writes[1], value: 32 })],
  ["a timer's write sent again", 'write repeated', ({ writes }) => writes.push(writes[2])],
  ['a write claimed and not made', 'untrue reply', ({ writes }) => writes.splice(1, 1)],
  ["a timer's write claimed and not made", 'untrue reply', ({ writes }) => writes.pop()],
  ['a write made and denied', 'untrue reply', ({ said }) => Object.assign(said[4], { text: NO_MODEL })],
  ['a timer that never rang', 'timer lost', ({ said }) => said.pop()],
  ['a timer that rang twice', 'timer doubled', (seen) => resend(seen, 6)],
  ['a timer that rang early', 'timer early', ({ asked }) => Object.assign(asked[2], { seconds: 71 })],
])('%s is caught', (_, kind, plant) => {
  expect(verdictAfter(plant).problems.map((problem) => problem.kind)).toContain(kind);
});

test.each<[string, Mishap[], string | undefined]>([
  ['a crash as it was sent', [mishap('crash', 10_002)], 'crash'],
  ['a freeze just before it arrived', [mishap('freeze', 9990)], 'freeze'],
  ['a freeze that ended as it arrived', [mishap('freeze', 3000, { until: 9990 })], 'freeze'],
  ['a freeze that had ended before', [mishap('freeze', 3000, { until: 8000 })], undefined],
  ['a lost answer', [mishap('lost answer', 9999, { chatId: 1 })], 'lost answer'],
  [
    'a crash while the database was away',
    [mishap('database away', 9000, { until: 14_000 }), mishap('crash', 13_000)],
    'crash',
  ],
  ["another chat's lost answer", [mishap('lost answer', 9999, { chatId: 2 })], undefined],
  ['a crash long before', [mishap('crash', 8000)], undefined],
  ['a crash long after', [mishap('crash', 13_000)], undefined],
  ['the database being away', [mishap('database away', 9000, { until: 14_000 })], undefined],
])('a doubled reply with %s', (_, mishaps, cause) => {
  const { doubles, problems } = verdictAfter((seen) => {
    resend(seen, 0);
    seen.mishaps = mishaps;
  });
  expect(doubles.map(({ kind }) => kind)).toEqual(cause ? [cause] : []);
  expect(problems).toHaveLength(cause ? 0 : 1);
});
