import { expect, onTestFinished, test } from 'vitest';
import { startHousehold } from '../../support/household.ts';

test('a draining process is alive but not ready, and still delivers its last answer', async () => {
  const house = await startHousehold({ env: { HEARTH_DRAIN_SECONDS: '600' } });
  let release = () => {};
  const until = new Promise<void>((resolve) => {
    release = resolve;
  });
  let closing: Promise<void> | undefined;
  onTestFinished(() => {
    release();
    return closing ?? house.close();
  });
  const probe = async (path: string) => {
    const response = await fetch(`${house.running.http?.url}${path}`);
    return [response.status, await response.json()];
  };

  house.model.queue({ text: 'Here is your joke.', until });
  house.dad.chat.send('tell me a joke');
  await expect.poll(() => house.model.requests.length, { timeout: 60_000 }).toBe(1);
  expect(await probe('/readyz')).toEqual([200, { status: 'ready' }]);

  closing = house.close();
  expect(await probe('/readyz')).toEqual([503, { status: 'draining' }]);
  expect(await probe('/healthz')).toEqual([200, { status: 'ok' }]);

  release();
  await closing;
  expect(house.dad.last.text).toBe('Here is your joke.');
});
