import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { parse } from 'yaml';
import { addOnOptions, addOnVariables } from '../../cli/add-on.ts';
import { packageFile } from '../../core/package-file.ts';
import { version } from '../../core/version.ts';
import { CSRF_HEADER } from '../../dashboard/contract/constants.ts';
import { buildUi, chromium, launch, openPage } from '../dashboard/browser/browser.ts';
import { type HearthProcess, runHearth, startHearth } from '../support/hearth.ts';
import { describeWith } from '../support/programs.ts';
import { hass, type RealHome, startRealHome } from '../support/real-home.ts';
import { freePort } from '../support/server-process.ts';
import { testDataFolder } from '../support/storage.ts';
import { startSupervisor } from '../support/supervisor.ts';
import { startTelegram } from '../support/telegram/index.ts';

const read = (file: string) => readFileSync(packageFile(file), 'utf8');
const manifest = parse(read('config.yaml'));

describe("the add-on's files", () => {
  it('have the version of the package, which --version prints alone', async () => {
    expect(manifest.version).toBe(JSON.parse(read('package.json')).version);
    expect((await runHearth(['--version'])).stdout).toBe(`${version}\n`);
  });

  it('agree on the options and the port', () => {
    const options = Object.keys(addOnOptions.shape);
    expect(Object.keys(manifest.schema)).toEqual(options);
    for (const language of ['en', 'zh-Hans'])
      expect(Object.keys(parse(read(`translations/${language}.yaml`)).configuration)).toEqual(options);
    expect(read('Dockerfile')).toContain(`HEARTH_PORT=${manifest.ingress_port}`);
  });

  it('need no native package that lacks one of the architectures', () => {
    type Locked = { dev?: boolean; cpu?: string[]; hasInstallScript?: boolean };
    const all = Object.entries<Locked>(JSON.parse(read('package-lock.json')).packages);
    const shipped = all.filter(([name, { dev }]) => name && !dev);
    const builtFor = (cpu: string) =>
      shipped
        .filter(([name, locked]) => locked.cpu?.includes(cpu) && /linux/.test(name) && !/musl/.test(name))
        .map(([name]) => name.replace(cpu, ''));
    expect(manifest.arch).toEqual(['aarch64', 'amd64']);
    expect(builtFor('x64').length).toBeGreaterThan(0);
    expect(builtFor('arm64')).toEqual(builtFor('x64'));
  });
});

describe("the add-on's options", () => {
  const variablesOf = (text: string, SUPERVISOR_TOKEN = 'secret') => {
    const HEARTH_DATA_DIR = mkdtempSync(join(tmpdir(), 'hearth-options-'));
    onTestFinished(() => rmSync(HEARTH_DATA_DIR, { recursive: true }));
    writeFileSync(join(HEARTH_DATA_DIR, 'options.json'), text);
    return addOnVariables({ SUPERVISOR_TOKEN, HEARTH_DATA_DIR });
  };
  const withSettings = (...settings: string[]) => variablesOf(JSON.stringify({ settings }));

  it('lead to the Supervisor, and only under it', () => {
    expect(
      variablesOf('{"model": "m", "settings": ["OPENAI_EXTRA_BODY={\\"a\\":\\"b=c\\"}"]}'),
    ).toMatchObject({
      HA_URL: 'http://supervisor/core',
      HA_TOKEN: 'secret',
      HEARTH_INGRESS_FROM: '172.30.32.2',
      OPENAI_MODEL: 'm',
      OPENAI_EXTRA_BODY: '{"a":"b=c"}',
    });
    expect(variablesOf('{}', '')).toEqual({});
  });

  it("keep the Supervisor's token from another home", () => {
    expect(withSettings('HA_URL=http://127.0.0.1:1').HA_TOKEN).toBeUndefined();
  });

  it('name what is wrong, and never a value', () => {
    expect(() => withSettings('HEARTH_TRACE_DAYS=7', 'sk-123')).toThrow(/^Entry 2 .*NAME=value\.$/);
    expect(() => withSettings('OPENAI_MODLE=x')).toThrow('no setting OPENAI_MODLE.');
    expect(() => withSettings('HEARTH_PORT=1')).toThrow('cannot change HEARTH_PORT');
    expect(() => variablesOf('{"model_api_key": sk-123')).toThrow(/is damaged\. Save .* restart it\.$/);
  });
});

describeWith({ 'Home Assistant': hass, chromium }, 'the add-on, behind a stand-in Supervisor', () => {
  let home: RealHome;
  let supervisor: Awaited<ReturnType<typeof startSupervisor>>;
  let telegram: Awaited<ReturnType<typeof startTelegram>>;
  let hearth: HearthProcess;
  let browser: Browser;
  let direct: string;
  let users: Record<string, string>;
  const through = (user: string | undefined, path: string, init: RequestInit = {}) =>
    fetch(supervisor.sidebar + path, {
      ...init,
      headers: { cookie: `ingress_session=${user}`, ...init.headers },
    });

  beforeAll(async () => {
    [home, browser, telegram] = await Promise.all([
      startRealHome(),
      launch(),
      startTelegram({ floodLimits: false }),
      buildUi(),
    ]);
    supervisor = await startSupervisor(home);
    const listed = await home.send<{ id: string; name: string }[]>({ type: 'config/auth/list' });
    users = Object.fromEntries(listed.map(({ id, name }) => [name, id]));
    const [folder, port] = await Promise.all([testDataFolder(), freePort()]);
    const { TELEGRAM_BOT_TOKEN, TELEGRAM_API_ROOT } = telegram.env;
    const options = {
      telegram_bot_token: TELEGRAM_BOT_TOKEN,
      settings: [`TELEGRAM_API_ROOT=${TELEGRAM_API_ROOT}`],
    };
    writeFileSync(join(folder, 'options.json'), JSON.stringify(options));
    direct = `http://127.0.0.1:${port}`;
    supervisor.serves(direct);
    const env = { ...supervisor.env, HEARTH_DATA_DIR: folder, HEARTH_PORT: String(port) };
    hearth = await startHearth('start', env, { release: process.env.HEARTH_TEST_BUILD });
  }, 300_000);
  afterAll(async () => {
    await browser?.close();
    await hearth?.stop();
    await Promise.all([supervisor?.close(), telegram?.close()]);
    await home?.close();
  });

  it('pairs from its log and works the home, with no token of its own', async () => {
    const [command] = await hearth.printed(/\/pair \S+/);
    const ann = telegram.user({ id: 1, name: 'Ann' });
    ann.send(command);
    await expect.poll(() => ann.messages.length, { timeout: 30_000 }).toBeGreaterThan(0);
    ann.send('turn on the bed light');
    await expect.poll(() => ann.messages.at(-1)?.text, { timeout: 30_000 }).toBe('Turned on Bed Light.');
    expect((await home.state('light.bed_light'))?.state).toBe('on');
    expect(hearth.stdout + hearth.stderr).not.toContain(supervisor.env.SUPERVISOR_TOKEN);
  });

  it("lets in Home Assistant's admins, and none of its other users", async () => {
    expect((await through(users.Owner, '/api/v1/status')).status).toBe(200);
    for (const user of [users.Member, 'nobody'])
      for (const path of ['/', '/api/v1/status']) expect((await through(user, path)).status).toBe(403);
  });

  it('believes nobody but the Supervisor about who is asking', async () => {
    const headers = {
      'x-remote-user-id': String(users.Owner),
      'x-forwarded-for': supervisor.env.HEARTH_INGRESS_FROM,
    };
    expect((await fetch(`${direct}/api/v1/status`, { headers })).status).toBe(401);
  });

  it('takes a change only from its own page', async () => {
    const { csrfToken } = (await (await through(users.Owner, '/api/v1/auth/session')).json()) as {
      csrfToken: string;
    };
    const notify = (headers = {}) =>
      through(users.Owner, '/api/v1/notify', { method: 'POST', body: '{"message": "Hello"}', headers });
    expect((await notify()).status).toBe(403);
    expect((await notify({ [CSRF_HEADER]: csrfToken })).ok).toBe(true);
  });

  it('shows the dashboard under its prefix, with no sign-in', async () => {
    const cookie = { name: 'ingress_session', value: String(users.Owner), domain: '127.0.0.1', path: '/' };
    const cookies = [{ ...cookie, expires: -1, httpOnly: false, secure: false, sameSite: 'Strict' as const }];
    const { page } = await openPage(browser, `${supervisor.sidebar}/`, {
      storageState: { cookies, origins: [] },
    });
    await page.locator('textarea').fill('turn off the bed light');
    await page.keyboard.press('Enter');
    await page.getByText('Turned off Bed Light.').first().waitFor();
    await page.getByRole('link', { name: 'Household' }).click();
    await page.reload();
    await page.getByText('Ann').first().waitFor();
    expect(page.url()).toContain(`${supervisor.sidebar}/household`);
    expect(await page.getByRole('button', { name: 'Sign out' }).count()).toBe(0);
  }, 120_000);
});
