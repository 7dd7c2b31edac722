// A worker in a process of its own, to be killed or frozen. It prints "ready", then each text that it begins on.
import { setTimeout as sleep } from 'node:timers/promises';
import { untilSignalled, withLifetime } from '../../cli/lifetime.ts';
import { openRuntime } from '../../cli/wiring/storage.ts';
import { startWorker } from '../../cli/wiring/worker.ts';
import { parseConfig } from '../../core/config/schema.ts';

await withLifetime(parseConfig(process.env), async (lifetime) => {
  const signalled = untilSignalled();
  const runtime = { ...(await openRuntime(lifetime, 'service')), home: { timeZone: 'UTC' } };
  await startWorker(runtime, async ({ turn: { input }, save }) => {
    const text = input.kind === 'message' ? input.text : '';
    await save('begun');
    // Before it says so, since the signal ends a process that is not listening for it.
    const released = text === 'wait' && new Promise((resolve) => process.once('SIGUSR2', resolve));
    console.log(`begun ${text}`);
    await released;
    if (text === 'innocent') await sleep(400);
    if (text === 'poison') await sleep(200).then(() => process.kill(process.pid, 'SIGKILL'));
    return { reply: { text: `child: ${text}` }, deliveries: [], envelopes: [], route: 'test' };
  });
  console.log('ready');
  await signalled;
});
