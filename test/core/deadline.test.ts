import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, it } from 'vitest';
import { withDeadline } from '../../core/deadline.ts';

it('fires even after a garbage collection', async () => {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  const signal = withDeadline(new AbortController().signal, 200);
  const aborted = once(signal, 'abort');
  await setImmediate();
  collect();
  await aborted;
  expect(signal.reason.name).toBe('TimeoutError');
});
