import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { type HearthProcess, hearthArgs, runHearth, startHearth } from '../support/hearth.ts';
import { freePort } from '../support/server-process.ts';
import { testDataFolder } from '../support/storage.ts';
import { startTelegram, type TelegramStandIn } from '../support/telegram/index.ts';

describe('hearth start, with only a bot token in a .env saved on Windows', () => {
  let telegram: TelegramStandIn;
  let cwd: string;
  let hearth: HearthProcess;

  beforeAll(async () => {
    [telegram, cwd] = await Promise.all([startTelegram(), testDataFolder()]);
    const lines = [
      `TELEGRAM_BOT_TOKEN="${telegram.token}"`,
      `TELEGRAM_API_ROOT=${telegram.url}/`,
      'HEARTH_DATA_DIR=.',
      'OPENAI_MODLE=qwen3',
    ];
    writeFileSync(join(cwd, '.env'), `\uFEFF${lines.join('\r\n')}\r\n`);
    hearth = await startHearth('start', {}, { cwd });
  });

  afterAll(async () => {
    await hearth.stop();
    await telegram.close();
    rmSync(cwd, { recursive: true });
  });

  it('says what is on, what is off, and the next step', () => {
    expect(hearth.stdout).toMatch(/Storage +on +embedded/);
    expect(hearth.stdout).toMatch(/Home +on +a simulated home/);
    expect(hearth.stdout).toMatch(/Model +off .*OPENAI_MODEL/);
    expect(hearth.stdout).toMatch(/Settings +warn .*OPENAI_MODLE/);
    expect(hearth.stdout).toMatch(/Next: .*pairing code/);
    expect(hearth.stdout + hearth.stderr).not.toContain(telegram.token);
  });

  it('makes the first admin with its code, who shares the home with the terminal', async () => {
    const [, code] = await hearth.printed(/\/pair (\S+)/);
    const parent = telegram.user({ id: 1, name: 'Parent' });
    await parent.ask(`/pair ${code}`);
    parent.send('turn off the kitchen light');
    await parent.waitFor('Turned off Kitchen Light.');
    const asked = await runHearth(['ask', 'is the kitchen light on?'], {}, { cwd });
    expect(asked).toMatchObject({ code: 0, stdout: expect.stringMatching(/^No\b.*off/) });
  });

  it('takes a missing mcp.json for an empty one when it explains a rule', async () => {
    const { stderr } = await runHearth(
      ['policy', 'explain', 'child', 'tool:notes/read', 'read'],
      {},
      { cwd },
    );
    expect(stderr).toContain('No third-party server is called "notes".');
  });

  it('ends cleanly on SIGTERM', async () => {
    await hearth.stop();
    expect(await hearth.exited).toBe(0);
  });
});

it.skipIf(process.platform === 'win32')("under npm, stops when npm's shell is killed", async () => {
  const command = [process.execPath, ...hearthArgs, 'demo-home', '--port', String(await freePort())];
  const shell = spawn('sh', ['-c', '"$@"; exit', 'sh', ...command], {
    env: { PATH: process.env.PATH, npm_package_name: 'hearth' },
  });
  let printed = '';
  shell.stdout.on('data', (text) => {
    printed += text;
    if (printed.includes('HA_TOKEN')) shell.kill();
  });
  await once(shell, 'close');
  const url = /HA_URL=(\S+)/.exec(printed)?.[1] ?? '';
  await expect(fetch(url)).rejects.toMatchObject({ cause: { code: 'ECONNREFUSED' } });
});

describe('a start that cannot work', () => {
  it.each([
    [['start'], { HA_URL: 'homeassistant.local' }, /HA_URL: use a full address/],
    [['worker'], {}, /DATABASE_URL is missing/],
  ])('hearth %s names the variable and the fix', async (args, env, message) => {
    const { code, stderr } = await runHearth(args, env);
    expect(code).toBe(1);
    expect(stderr).toMatch(message);
    expect(stderr).not.toMatch(/\n\s+at /);
  });
});
