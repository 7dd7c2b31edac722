import { expect, it, onTestFinished } from 'vitest';
import { HOUR } from '../../../core/clock.ts';
import { startHousehold } from '../../support/household.ts';
import { postgres } from '../../support/postgres.ts';
import { describeWith } from '../../support/programs.ts';
import { redis, startRedis } from '../../support/redis.ts';
import { testDatabaseUrl } from '../../support/storage.ts';

describeWith({ postgres, redis }, 'a flow in a fleet', () => {
  it('is reminded of and finished the next day, after a restart with Redis wiped', {
    timeout: 180_000,
  }, async () => {
    const cache = await startRedis();
    onTestFinished(cache.close);
    const env = { DATABASE_URL: await testDatabaseUrl(), REDIS_URL: cache.url };
    const { mum, clock, restart, close } = await startHousehold({
      model: false,
      now: '2027-03-09T10:00:00Z',
      env,
    });
    onTestFinished(close);
    await mum.say('记录血压');
    await mum.say('120');
    await restart(() => cache.wipe().then(() => clock.advance(24 * HOUR)));
    await expect.poll(() => mum.last.text, { timeout: 30_000 }).toContain('还没办完');
    expect((await mum.say('80')).text).toContain('是什么时候');
    expect((await mum.say('昨天上午10点')).text).toBe('已记录：120/80 mmHg · 3月9日 周二 10:00');
  });
});
