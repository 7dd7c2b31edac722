import { expect, test } from 'vitest';
import { MINUTE, SECOND } from '../../core/clock.ts';
import { postgres } from '../support/postgres.ts';
import { describeWith } from '../support/programs.ts';
import { redis } from '../support/redis.ts';
import { check } from './checker.ts';
import { faults } from './faults.ts';
import { runFaults } from './run.ts';

/** On a loaded machine, a dispatcher may take seconds to record a reply. */
const SLACK_MS = 10 * SECOND;

describeWith({ postgres, redis }, 'a fleet struck by every kind of fault', () => {
  test('answers every message in order, loses no alert, and repeats no write or timer', {
    timeout: 15 * MINUTE,
  }, async () => {
    const { problems, crashes, struck, seen, served, writes, timers, errands } = await runFaults({
      seed: 'short',
      people: 60,
      messages: 400,
      perSecond: 10,
      errandEvery: 10,
      rounds: 1,
      slackMs: SLACK_MS,
      patienceMs: 2 * MINUTE,
    });
    expect(problems).toEqual([]);
    expect(errands.problems).toEqual([]);
    expect(Math.min(errands.counts.hazards, errands.counts.notices, errands.counts.saves)).toBeGreaterThan(0);
    expect(crashes).toEqual([]);
    expect(struck).toHaveLength(faults.length);
    expect(Math.min(served, writes, timers)).toBeGreaterThan(20);

    // The checker would have noticed, in this very run.
    const story = seen.said.find(({ text }) => text.startsWith('Story'));
    const said = seen.said.filter(({ chatId, text }) => chatId !== story?.chatId || text !== story.text);
    const planted = check({ ...seen, said, writes: [...seen.writes, seen.writes[0]] }, SLACK_MS);
    expect(planted.problems.map(({ kind }) => kind)).toContain('write repeated');
    expect(planted.served).toBe(served - 1);
  });
});
