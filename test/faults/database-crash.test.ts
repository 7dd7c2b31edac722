import { expect, onTestFinished, test } from 'vitest';
import { Deliveries } from '../../db/deliveries.ts';
import { postgres, startPostgres } from '../support/postgres.ts';
import { describeWith } from '../support/programs.ts';
import { storageAt } from '../support/storage.ts';

describeWith({ postgres }, 'a crash of PostgreSQL', () => {
  test('holds back a reply that may have been sent, for as long as a lease lasts', async () => {
    const server = await startPostgres();
    onTestFinished(() => server.close());
    const { db, bus, close } = await storageAt({ DATABASE_URL: server.url });
    onTestFinished(close);
    const deliveries = new Deliveries(db, bus);
    await deliveries.addNotice('before', { channel: 'telegram', chatId: '1' }, 'Before');
    expect(await deliveries.next('1')).toMatchObject({ reply: { text: 'Before' } });

    await server.restart('crash');
    await expect.poll(() => deliveries.next('1')).toMatchObject({ reply: { text: 'Before' } });
    const [{ seconds }] = await db.query<{ seconds: number }>(
      'select extract(epoch from now() - pg_postmaster_start_time())::float8 as seconds',
    );
    expect(seconds).toBeGreaterThanOrEqual(5);
  });
});
