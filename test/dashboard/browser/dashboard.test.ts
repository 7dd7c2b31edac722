import { readFile } from 'node:fs/promises';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { type DemoHome, startDemoHome } from '../../../demo/server.ts';
import { type HearthProcess, startHearth } from '../../support/hearth.ts';
import { callTool, type ScriptedModel, startModel } from '../../support/model/index.ts';
import { postgres } from '../../support/postgres.ts';
import { describeWith } from '../../support/programs.ts';
import { type RedisServer, redis, startRedis } from '../../support/redis.ts';
import { testDatabaseUrl } from '../../support/storage.ts';
import { buildUi, chromium, launch, openPage } from './browser.ts';

const HOSTILE = '<img src=x onerror=alert(1)><script>alert(2)</script>';

describeWith({ chromium, postgres, redis }, 'the dashboard of a fleet, in a browser', () => {
  let browser: Browser;
  let model: ScriptedModel;
  let home: DemoHome;
  let queue: RedisServer;
  let worker: HearthProcess;
  let dashboard: HearthProcess;
  let link: string;

  beforeAll(async () => {
    [browser, model, home, queue] = await Promise.all([
      launch(),
      startModel(),
      startDemoHome({ port: 0, timeZone: 'UTC' }),
      startRedis(),
      buildUi(),
    ]);
    const named = await fetch(`${home.url}/api/states/light.hostile`, {
      method: 'POST',
      headers: { authorization: `Bearer ${home.token}`, 'content-type': 'application/json' },
      body: JSON.stringify({ state: 'on', attributes: { friendly_name: `Zebra ${HOSTILE}` } }),
    });
    expect(named.ok).toBe(true);
    const env = {
      ...model.env,
      OPENAI_OTHER_MODELS: 'second',
      VISION_MODEL: 'scripted',
      HEARTH_MODEL_RETRIES: '0',
      DATABASE_URL: await testDatabaseUrl(),
      REDIS_URL: queue.url,
      HA_URL: home.url,
      HA_TOKEN: home.token,
    };
    [worker, dashboard] = await Promise.all([startHearth('worker', env), startHearth('dashboard', env)]);
    [link] = await dashboard.printed(/http:\S+#token=\S+/);
  });

  beforeEach(() => model.reset());

  afterAll(async () => {
    await browser?.close();
    await Promise.all([worker?.stop(), dashboard?.stop()]);
    await Promise.all([model?.close(), home?.close(), queue?.close()]);
  });

  async function signedIn(path = '/', options?: BrowserContextOptions): Promise<Page> {
    return (await openPage(browser, link.replace('/#', `${path}#`), options)).page;
  }

  async function newChat(): Promise<Page> {
    const page = await signedIn();
    await page.locator('.welcome, .thread').waitFor();
    await page.getByLabel('Conversations').selectOption('');
    await page.locator('.welcome').waitFor();
    return page;
  }

  const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
  const traces = (page: Page) => page.getByRole('link', { name: 'Trace' });
  const step = (page: Page) => page.getByRole('region', { name: 'Selected step' });

  /** Returns the answer. */
  async function say(page: Page, text: string): Promise<string> {
    await page.locator('.welcome, .thread').waitFor();
    const before = await traces(page).count();
    await page.getByLabel('Message', { exact: true }).fill(text);
    await page.keyboard.press('Enter');
    await traces(page).nth(before).waitFor();
    return page.locator('.message.assistant .markdown').last().innerText();
  }

  test('signs in with the token, refuses a wrong one, and signs out', async () => {
    const [origin = '', token = ''] = link.split('#token=');
    const { page, problems } = await openPage(browser, `${origin}turns#token=wrong`);
    expect(await page.getByRole('alert').innerText()).toBe('That is not the admin token.');
    await page.getByLabel('Admin token').fill(token);
    await page.keyboard.press('Enter');
    await page.getByRole('heading', { name: 'Turns', exact: true }).waitFor();
    expect(page.url()).toBe(`${origin}turns`);

    await page.reload();
    await page.getByText('Live', { exact: true }).waitFor();
    await button(page, 'Sign out').click();
    await page.getByLabel('Admin token').waitFor();
    expect((await page.request.get('/api/v1/turns')).status()).toBe(401);
    // Chromium logs each refusal, and requests may still be under way while the page is open.
    await page.close();
    expect(new Set(problems.splice(0))).toEqual(new Set([expect.stringContaining('401')]));
  });

  test('streams an answer, with the selected node and a picture, and opens its trace', async () => {
    const page = await newChat();
    expect(page.url()).not.toContain('token');
    await page.locator('.pill', { hasText: 'Kitchen' }).click();
    await page.getByText('About: Kitchen').waitFor();
    await page.locator('input[type=file]').setInputFiles({
      name: 'shelf.png',
      mimeType: 'image/png',
      buffer: await page.locator('.brand').screenshot(),
    });
    await page.getByAltText('shelf.jpg').waitFor();

    let finish = () => {};
    const midStream = new Promise<void>((resolve) => {
      finish = resolve;
    });
    model.script(({ tools }) =>
      tools.length
        ? { text: 'Try **soup** tonight. It is quick, and it warms you up. ', midStream }
        : 'A shelf.',
    );
    const answer = say(page, 'Suggest something to cook');
    await page.locator('.working strong', { hasText: 'soup' }).waitFor();
    finish();
    expect(await answer).toContain('Try soup tonight.');
    expect(model.requests.at(-1)?.raw).toMatch(/Selected on their screen.*kitchen/);
    expect(model.requests[0]?.raw).toContain('data:image/jpeg;base64');

    await traces(page).click();
    await page.getByText('Suggest something to cook', { exact: true }).waitFor();
    await step(page).getByText('The wire log was off for this turn').waitFor();
  });

  test('switches the wire log on a running worker, and shows every byte of a turn', async () => {
    const page = await newChat();
    await button(page, 'Wire log').click();
    await button(page, 'Start recording').click();
    const banner = page.getByText('The wire log is on.');
    await banner.waitFor();

    model.queue(callTool('search_entities', { keyword: 'lamp', detailed: 'true' }), 'Two lamps would do.');
    await say(page, 'Suggest lighting for a party');
    await traces(page).click();
    expect(await step(page).locator('del').innerText()).toBe('"true"');
    expect(await step(page).locator('ins').innerText()).toBe('true');
    expect(await step(page).getByRole('region', { name: 'Policy' }).innerText()).toContain('Allowed');
    expect(await step(page).getByRole('region', { name: 'Result' }).innerText()).toContain('Floor Lamp');
    expect(await banner.isVisible()).toBe(true);

    await page.locator('.is-model').first().click();
    await button(page, 'Raw').click();
    const request = await step(page).getByRole('region', { name: 'Request' }).locator('pre').innerText();
    expect(JSON.parse(request)).toEqual(model.requests[0]?.body);

    await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await button(page, 'Copy as curl').click();
    await button(page, 'Copied').waitFor();
    const curl = await page.evaluate('navigator.clipboard.readText()');
    expect(curl).toContain(`${model.url}/chat/completions`);
    expect(curl).not.toContain(model.env.OPENAI_API_KEY);

    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('link', { name: 'Export' }).click(),
    ]);
    expect(JSON.parse(await readFile(await download.path(), 'utf8'))).toMatchObject({ hasWire: true });

    model.queue('Candles are better.');
    await button(page, 'Replay').click();
    await page.getByRole('dialog').getByLabel('Model').selectOption('second');
    await button(page, 'Replay and compare').click();
    await page.getByRole('row', { name: 'Reply Two lamps would do. Candles are better.' }).waitFor();
    expect(model.requests.at(-1)?.body.model).toBe('second');

    await button(page, 'Turn off').click();
    await banner.waitFor({ state: 'detached' });
    await page.getByRole('link', { name: 'Workspace' }).click();
    model.queue('Jazz.');
    await say(page, 'Suggest a composer too');
    await traces(page).last().click();
    await step(page).getByText('The wire log was off for this turn').waitFor();
  });

  test('shows a cache hit, a pruned result beside the whole, a chart, and the raw queues', async () => {
    const page = await newChat();
    await button(page, 'Wire log').click();
    await button(page, 'Start recording').click();
    await button(page, 'Turn off').waitFor();
    const byHour = callTool('get_statistics', { start: '4d', period: 'hour' });
    model.queue(byHour, 'Quite a lot.');
    await say(page, 'Explain my electricity in figures');
    model.queue(byHour, callTool('draw_chart', { start: '4d', title: 'Electricity' }), 'Here it is.');
    await say(page, 'Explain my electricity with a chart');
    const chart = page.locator('.message.assistant img');
    await expect.poll(() => chart.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
    await button(page, 'Turn off').click();

    await traces(page).last().click();
    await page.getByRole('treeitem', { name: /get_statistics.*Cache hit.*Pruned/ }).click();
    await expect.poll(() => step(page).locator('.facts').innerText()).toContain('Cache hit');
    const result = async () => JSON.parse(await step(page).locator('pre').innerText());
    const shown = await result();
    expect(shown).toEqual(JSON.parse(String(model.requests.at(-2)?.body.messages.at(-1)?.content)));
    await button(page, 'Whole').click();
    await expect.poll(async () => JSON.stringify(await result())).toHaveLength(shown.counts.chars);

    await page.getByRole('link', { name: 'Overview' }).click();
    const [queues] = await Promise.all([
      page.context().waitForEvent('page'),
      page.getByRole('link', { name: 'Raw queues' }).click(),
    ]);
    await queues.getByRole('link', { name: 'research' }).first().waitFor();
  });

  test('lists a stuck turn while it runs, and says in the chat that it was stopped', async () => {
    const page = await newChat();
    model.queue({ hang: true });
    await page.getByLabel('Message', { exact: true }).fill('Tell me about sloths');
    await page.keyboard.press('Enter');
    await button(page, 'Stop').waitFor();
    await page.getByRole('link', { name: 'Turns' }).click();
    const unfinished = page.getByRole('region', { name: 'Not answered yet' });
    await unfinished.locator('.turn-row', { hasText: /sloths.*Running/ }).waitFor();

    await page.getByRole('link', { name: 'Workspace' }).click();
    await button(page, 'Stop').click();
    await page.locator('.message.assistant', { hasText: 'Stopped.' }).waitFor();
    await page.getByRole('link', { name: 'Turns' }).click();
    await page.getByRole('link', { name: /sloths.*Stopped/ }).waitFor();
    await expect.poll(() => unfinished.count()).toBe(0);
  });

  test('finds a failed turn as it happens, says why it failed, and retries it', async () => {
    const list = await signedIn('/turns?status=failed');
    await list.getByText('Live', { exact: true }).waitFor();
    await list.keyboard.press('/');
    await list.keyboard.type('长颈鹿');
    await list.getByText('No turn matches').waitFor();

    model.queue({ error: { status: 400, message: 'the giraffe module is missing' } });
    await say(await newChat(), '讲一个长颈鹿的故事');
    await list.locator('mark', { hasText: '长颈鹿' }).click();
    expect(await step(list).innerText()).toContain('the giraffe module is missing');

    model.queue('从前有一只长颈鹿。');
    await button(list, 'Retry').click();
    await button(list, 'Run it again').click();
    await list.getByText('从前有一只长颈鹿。').waitFor();
  });

  test('teaches an alias that the worker then understands, and approves with a button', async () => {
    const page = await newChat();
    await page.getByLabel('Find a room or device').fill('floor lamp');
    await button(page, 'Floor Lamp Device').click();
    await page.getByLabel('Add an alias').fill('beanpole');
    await page.keyboard.press('Enter');
    await button(page, 'Remove beanpole').waitFor();
    await button(page, 'Send without this context').click();
    // The worker hears of a name a moment after the dashboard. The scripted model never names the lamp.
    await expect.poll(() => say(page, 'turn on the beanpole')).toContain('Floor Lamp');

    await button(page, 'Ask before every tool call').click();
    await say(page, 'turn off the beanpole');
    await page.locator('.inspector').getByText('on', { exact: true }).waitFor();
    await page.locator('.waiting_approval').getByRole('button').first().click();
    await page.locator('.inspector').getByText('off', { exact: true }).waitFor();
  });

  test('shows hostile text from a person, a model and a device as text', async () => {
    const page = await newChat();
    const expectOnlyText = async (where: string) => {
      await page.locator(where).filter({ hasText: HOSTILE }).first().waitFor();
      expect(
        await page.locator('main script, main img:not([alt=Hearth]), main a[href^=javascript]').count(),
      ).toBe(0);
    };
    await page.getByLabel('Find a room or device').fill('zebra');
    await expectOnlyText('.menu');
    await page.locator('.menu button').first().click();
    await expectOnlyText('.pill');
    await expectOnlyText('.inspector');

    await button(page, 'Wire log').click();
    await button(page, 'Start recording').click();
    await button(page, 'Turn off').waitFor();
    // Another origin, but the test's own server.
    const markup = `${HOSTILE}\n\n![leak](${model.url}/leak.png) [tap](javascript:alert(3))`;
    model.queue(callTool('search_entities', { keyword: 'zebra', [HOSTILE]: HOSTILE }), `It says ${markup}`);
    await say(page, `Explain ${HOSTILE}`);
    await expectOnlyText('.message.user');
    await expectOnlyText('.message.assistant');
    await button(page, 'Turn off').click();

    await traces(page).click();
    for (const where of ['.asked', '.markdown', '.differences', '.code']) await expectOnlyText(where);
    await page.locator('.is-model').last().click();
    await expectOnlyText('.wire-message');
    await page.getByRole('link', { name: 'Turns', exact: true }).click();
    await expectOnlyText('.turn-row');
  });

  test('reads a rule back, adds it, explains it with "what if", and invites someone', async () => {
    const page = await signedIn('/household/rules');
    await button(page, 'New rule').click();
    const dialog = page.getByRole('dialog');
    await dialog.getByLabel('Who').selectOption('Any member');
    await dialog.getByLabel('Decision').selectOption('Deny');
    await dialog.getByLabel('What').fill('floor lamp');
    await button(page, 'Read it back').click();
    await button(page, 'Add this rule').click();
    await page.getByRole('listitem').filter({ hasText: 'Floor Lamp' }).waitFor();

    const whatIf = page.getByRole('region', { name: 'What if' });
    await whatIf.getByLabel('Who').selectOption('Any member');
    await whatIf.getByLabel('Device').fill('floor lamp');
    await button(page, 'Check').click();
    await whatIf.getByRole('heading', { name: 'Refused' }).waitFor();
    await button(page, 'Remove the rule').click();
    await button(page, 'Remove the rule?').click();
    await page.getByText('No rules yet').waitFor();

    await page.getByRole('link', { name: 'People' }).click();
    await button(page, 'Invite someone').click();
    await dialog.getByLabel('Name').fill('Cleaner');
    await button(page, 'Create the invite').click();
    await button(page, 'Copy the code').waitFor();
    await page.keyboard.press('Escape');
    await page.getByRole('listitem').filter({ hasText: 'Cleaner' }).waitFor();
  });

  test('fits every page on a phone, in Chinese and in the dark', async () => {
    const page = await signedIn('/', {
      locale: 'zh-CN',
      colorScheme: 'dark',
      viewport: { width: 360, height: 740 },
    });
    const expectToFit = async (ready: string) => {
      await page.locator(ready).first().waitFor();
      await expect.poll(() => page.locator('.loading:visible').count()).toBe(0);
      expect(await page.locator('main').evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0);
    };
    await button(page, '新对话').waitFor();
    await page.getByLabel('消息').fill('哪些灯开着？');
    await page.keyboard.press('Enter');
    await expectToFit('.message.assistant a');
    await page.getByRole('link', { name: '对话记录' }).click();
    await expectToFit('.turn-row');
    await page.locator('.turn-row').first().click();
    await expectToFit('.waterfall');
    await page.getByRole('link', { name: '总览' }).click();
    await expectToFit('.recharts-surface');
    await page.getByRole('link', { name: /^家庭/ }).click();
    for (const name of ['成员', '规则', '待批准', '操作记录', '计划']) {
      await page.locator('.tabs').getByRole('link', { name }).click();
      await expectToFit('.card');
    }
  });
});
