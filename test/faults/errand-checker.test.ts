import { expect, test } from 'vitest';
import { checkErrands } from './errand-checker.ts';
import type { ErrandSightings } from './sightings.ts';

const SLACK_MS = 1000;

function cleanRun(): ErrandSightings {
  const kinds = ['hazard', 'notice', 'event', 'save', 'repeat'] as const;
  const told: [number, string][] = [
    [2, '🚨 Smoke\nDetector 1, since 10:00.'],
    [4, '✅ Smoke: cleared\nDetector 1, from 10:00 to 10:00.'],
    [6, 'Parcel 2 is here'],
    [8, 'Parcel 3 is here'],
    [10, 'Saved Chime 4. Home Assistant has loaded it, and it is on.'],
    [12, 'OK. Every minute: remind you “water pot 5”.'],
    [61, '⏰ water pot 5'],
    [121, '⏰ water pot 5'],
  ];
  return {
    errands: kinds.map((kind, at) => ({ kind, number: at + 1, chatIds: [1], at: 1000 })),
    told: told.map(([seconds, text]) => ({ chatId: 1, text, at: seconds * 1000 })),
    saves: [4],
    mishaps: [],
    gaps: [],
    endedAt: 150_000,
    timeOrigin: 0,
  };
}

type Plant = (seen: ErrandSightings) => unknown;

function problemsAfter(...plants: Plant[]) {
  const seen = cleanRun();
  for (const plant of plants) plant(seen);
  return checkErrands(seen, SLACK_MS).problems.map(({ kind }) => kind);
}

const lose =
  (at: number): Plant =>
  ({ told }) =>
    told.splice(at, 1);
const resend =
  (at: number): Plant =>
  ({ told }) =>
    told.splice(at + 1, 0, { ...told[at], at: told[at].at + 1500 });
const say =
  (text: string): Plant =>
  ({ told }) =>
    told.push({ chatId: 1, text, at: 130_000 });
const gap =
  (at: number, until: number): Plant =>
  ({ gaps }) =>
    gaps.push({ at, until });

test('a clean run passes, and is counted', () => {
  expect(checkErrands(cleanRun(), SLACK_MS)).toEqual({
    problems: [],
    doubles: [],
    counts: { hazards: 1, notices: 2, unheard: 0, repeats: 2, saves: 1 },
  });
});

test.each<[string, string, ...Plant[]]>([
  ['a lost alert', 'hazard lost', lose(0)],
  ['a lost all-clear', 'hazard lost', lose(1)],
  ['an alert that one admin missed', 'hazard lost', ({ errands }) => errands[0].chatIds.push(2)],
  ['a doubled alert', 'hazard doubled', resend(0)],
  ['a doubled all-clear', 'hazard doubled', resend(1)],
  ['a lost notice', 'notice lost', lose(2)],
  ['a notice lost while no worker ran', 'notice lost', lose(2), gap(0, 5000)],
  ['a doubled notice', 'notice doubled', resend(2)],
  ['a lost event', 'notice lost', lose(3)],
  ['a doubled event', 'notice doubled', resend(3), gap(0, 5000)],
  ['a save claimed and not made', 'save lost', ({ saves }) => saves.pop()],
  ['a save made twice', 'save doubled', ({ saves }) => saves.push(4)],
  ['a save that nobody is told of', 'errand unanswered', lose(4)],
  ['a repeat that skips a minute', 'repeat lost', lose(6)],
  ['a repeat that skips a short outage', 'repeat lost', lose(6), gap(55_000, 70_000)],
  ['a repeat that stops', 'repeat lost', lose(7)],
  ['a repeat that rings twice', 'repeat doubled', resend(6)],
  ['one apology for two errands', 'errand unanswered', lose(5), lose(4), say("That didn't work.")],
])('%s is caught', (_, kind, ...plants) => {
  expect(problemsAfter(...plants)).toContain(kind);
});

test.each<[string, ...Plant[]]>([
  [
    'an alert sent again after a crash',
    resend(0),
    ({ mishaps }) => mishaps.push({ kind: 'crash', at: 2001, until: 2001 }),
  ],
  ['the reminder of an untaken alert', say('🚨 Smoke\nDetector 1, since 10:00.\nNobody has taken this yet.')],
  ['an event that fired while no worker ran', lose(3), gap(0, 5000)],
  ['a minute in which no worker ran', lose(6), gap(55_000, 120_500)],
  ['a save that was owned up to', lose(4), say("That didn't work.")],
])('%s passes', (_, ...plants) => {
  expect(problemsAfter(...plants)).toEqual([]);
});
