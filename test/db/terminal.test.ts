import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { terminal } from '../../cli/terminal/session.ts';
import { conversationOf } from '../../core/conversation.ts';
import type { TurnHost } from '../../core/runner.ts';
import { FileStore } from '../../db/files.ts';
import { Outbox } from '../../db/outbox.ts';
import { HearthProcess, runHearth } from '../support/hearth.ts';
import { storageAt } from '../support/storage.ts';
import { dataFolder, scratchFolder } from './places.ts';
import { rig, said, textOf, untilAborted } from './rig.ts';

/** This process plays `hearth start`, and the commands are its guests. */
async function running() {
  const env = { HEARTH_DATA_DIR: await dataFolder() };
  const home = await rig(await storageAt(env, { isService: true }));
  const worker = await home.worker(async (host: TurnHost) => {
    const { input } = host.turn;
    if (input.kind === 'button') {
      const conversation = conversationOf(terminal.address, 'operator', 'research');
      return said(`picked ${input.data}`, {
        envelopes: [{ conversation, input: { kind: 'event', name: 'x', payload: 1 } }],
      });
    }
    if (input.kind === 'event') {
      const file = { kind: 'image', name: '../chart.png', mimeType: 'image/png' } as const;
      const files = [await new FileStore(home.storage.db).save('operator', file, Buffer.from('png'))];
      return said('', { reply: { text: '**20~25°C**\u001b', files } });
    }
    if (textOf(host) === 'slow') return untilAborted(host);
    const buttons = [['Hall', 'Desk'].map((label) => ({ label, data: `lamp:${label}` }))];
    return said('', { reply: { text: 'Which lamp?', buttons, status: 'waiting_clarification' } });
  });
  return { ...home, env, worker };
}

test('ask prints a question, takes a number for an answer, and waits for what follows', async () => {
  const { env, worker } = await running();
  expect(await runHearth(['ask', 'lamp', 'on'], env)).toEqual({
    code: 0,
    stdout: 'Which lamp?\n  1. Hall\n  2. Desk\n',
    stderr: expect.stringMatching(/^.*simulated home.*\n$/),
  });
  const { stdout, stderr } = await runHearth(['ask', '2'], env);
  expect(stdout).toBe('picked lamp:Desk\n20~25°C\n');
  const path = /Saved to (.+)/.exec(stderr)?.[1] ?? '';
  expect(path).toContain(join(env.HEARTH_DATA_DIR, 'downloads'));
  expect(readFileSync(path, 'utf8')).toBe('png');

  const slow = new HearthProcess(['ask', 'slow'], env);
  await expect.poll(worker.running, { timeout: 80_000 }).toBe(1);
  slow.child.kill('SIGINT');
  expect(await slow.exited).toBe(130);
  expect([slow.stdout, slow.stderr]).toEqual(['', expect.stringContaining('Stopped.')]);
});

test('chat follows a script, obeys /stop and shows a reminder', async () => {
  const { env, storage } = await running();
  const chat = new HearthProcess(['chat'], env);
  chat.child.stdin?.write('\uFEFFlamp on\r\n\r\n1\r\nslow\n/stop\n');
  await chat.printed(/Stopped\./);
  await new Outbox(storage.db, storage.bus).add({ to: terminal.address, reply: { text: '该吃药了' } });
  await chat.printed(/该吃药了/);
  chat.child.stdin?.end();
  expect(await chat.exited).toBe(0);
  expect(chat.stdout).toBe('Which lamp?\n  1. Hall\n  2. Desk\npicked lamp:Hall\n20~25°C\n该吃药了\n');
});

test('two asks at once on an idle folder each get their own answer, and the folder can be saved and restored', async () => {
  const env = { HEARTH_DATA_DIR: await dataFolder() };
  const [help, fresh] = await Promise.all(['/help', '/new'].map((text) => runHearth(['ask', text], env)));
  expect([help?.code, fresh?.code]).toEqual([0, 0]);
  expect(help?.stdout).toContain('/stop');
  expect(fresh?.stdout).toMatch(/^.+\n$/);
  const file = join(scratchFolder(), 'home.backup');
  expect(await runHearth(['backup', file], env)).toMatchObject({ code: 0, stderr: '' });
  expect(await runHearth(['restore', file, '--force'], env)).toMatchObject({ code: 0, stderr: '' });
}, 240_000);
