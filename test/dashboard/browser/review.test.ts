import { once } from 'node:events';
import { createServer, request as forward, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Browser, Locator, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { AutomationChanges } from '../../../db/automation-changes.ts';
import { type ApiClient, startApi, TOKEN } from '../../support/api.ts';
import type { Household } from '../../support/household.ts';
import { callTool } from '../../support/model/index.ts';
import { describeWith } from '../../support/programs.ts';
import { buildUi, chromium, launch, openPage } from './browser.ts';

const PREFIX = '/api/hassio_ingress/abc';

/** Serves Hearth under a prefix, as Home Assistant's ingress does, and nothing outside it. */
function ingress(target: string): Server {
  return createServer((request, response) => {
    const { url = '', method } = request;
    if (!url.startsWith(`${PREFIX}/`)) return void response.writeHead(404).end();
    const headers = { ...request.headers, 'x-ingress-path': PREFIX };
    const onward = forward(target + url.slice(PREFIX.length), { method, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers)),
    );
    request.pipe(onward.on('error', () => response.destroy()));
    response.on('close', () => onward.destroy());
  });
}

describeWith({ chromium }, 'from a miss to a fix that stays fixed, behind a path prefix', () => {
  let browser: Browser;
  let house: Household;
  let api: ApiClient;
  let proxy: Server;

  beforeAll(async () => {
    [browser] = await Promise.all([launch(), buildUi()]);
    ({ house, api } = await startApi());
    proxy = ingress(api.url);
    await once(proxy.listen(0, '127.0.0.1'), 'listening');
  });
  afterAll(async () => {
    proxy?.close().closeAllConnections();
    await Promise.all([browser?.close(), house?.close()]);
  });

  function open(path: string) {
    const { port } = proxy.address() as AddressInfo;
    return openPage(browser, `http://127.0.0.1:${port}${PREFIX}${path}#token=${TOKEN}`);
  }
  const button = (within: Page | Locator, name: string) => within.getByRole('button', { name, exact: true });

  test('by keyboard: save the miss, see it fail, teach the name, see it pass, dismiss it', async () => {
    house.model.queue('I do not know what that is.');
    house.dad.chat.react(await house.dad.say('turn on the zorblat'), [], ['👎']);
    await house.settled();
    const { page, problems } = await open('/review');
    const dialog = page.getByRole('dialog');
    const press = (name: string) => button(page, name).press('Enter');
    async function enter(label: string, text: string): Promise<void> {
      await dialog.getByLabel(label).fill(text);
      await page.keyboard.press('Enter');
    }
    async function closeDialog(): Promise<void> {
      await page.keyboard.press('Escape');
      await page.locator('dialog').waitFor({ state: 'detached' });
    }
    async function run(): Promise<void> {
      await page.getByRole('link', { name: 'Saved cases' }).first().press('Enter');
      await page.getByLabel('Model').selectOption('No model');
      await press('Run the cases');
    }

    await press('Save as a case');
    await press('Save');
    await dialog.getByText('Say what is right.').waitFor();
    expect(problems.splice(0)).toEqual([expect.stringContaining('400')]);
    await enter('Add a device', 'study heater');
    await dialog.getByLabel('State after').selectOption({ label: 'on' });
    await press('Save');
    await dialog.getByText('Saved.').waitFor();
    await dialog.locator('a:focus').waitFor();
    await closeDialog();
    await press('Edit the case');
    await expect.poll(() => dialog.getByLabel('State after').inputValue()).toBe('on');
    await closeDialog();
    await page.getByRole('link', { name: 'turn on the zorblat' }).press('Enter');
    await page.getByRole('link', { name: 'Back', exact: true }).press('Enter');
    await run();
    await page.getByRole('row', { name: /zorblat.*Not understood/ }).waitFor();

    await page.getByRole('link', { name: 'Needs attention' }).press('Enter');
    await press('Teach');
    await enter('Find the device', 'study heater');
    await dialog.locator('.chip').waitFor();
    await enter('The name that', 'z'.repeat(50));
    await dialog.getByText('The name that Hearth did not know: Use at most 40 characters.').waitFor();
    expect(problems.splice(0)).toEqual([expect.stringContaining('400')]);
    await enter('The name that', 'zorblat');
    await page.getByText(/Would do this.*Study Heater/).waitFor();
    await expect.poll(() => page.locator(':focus').innerText()).toBe('Teach');
    await press('Dismiss');
    await button(page, 'Bring back').waitFor();
    await press('Dismissed');
    await page.reload();
    await button(page, 'Bring back').waitFor();

    await run();
    await page.getByRole('row', { name: 'Right 1 / 1 0 / 1' }).waitFor();
    expect(house.home.calls).toEqual([]);
    const saving = page.waitForEvent('download');
    await page.getByRole('link', { name: 'Export' }).click();
    expect((await saving).suggestedFilename()).toBe('hearth-cases.zip');
  });

  test('a turn is opened from the chat while it runs, and becomes its trace', async () => {
    let release = () => {};
    house.model.queue({
      text: 'Otters hold hands.',
      until: new Promise<void>((resolve) => (release = resolve)),
    });
    const { page } = await open('/?chat=new');
    await page.getByLabel('Message', { exact: true }).fill('tell me about otters');
    await page.keyboard.press('Enter');
    await page.getByRole('link', { name: 'Watch' }).click();
    await page.getByRole('treeitem', { name: 'scripted' }).waitFor();
    await page.reload();
    await page.getByRole('treeitem', { name: 'scripted' }).waitFor();
    release();
    await page.getByText('Otters hold hands.').waitFor();
    expect(page.url()).toContain(`${PREFIX}/turns/`);
  });

  test('a run with a model counts its tokens, and a preview never calls one', async () => {
    await house.sql('delete from saved_cases');
    await house.sql('delete from case_runs');
    const order = callTool('call_service', {
      domain: 'switch',
      service: 'turn_on',
      entity_id: 'switch.study_heater',
    });
    house.model.queue(order, 'Done.');
    await house.mum.say('could you perhaps sort out the study heater, as I am shivering');
    expect(house.state('switch.study_heater')).toBe('on');
    const id = (await api.call('listTurns', { query: { q: 'shivering' } })).turns[0]?.id;
    await api.call('saveCase', { id, body: await api.call('draftCase', { id }) });
    await house.reset();
    expect((await api.call('previewTurn', { id })).text).toBe('This would go to the model.');
    house.model.queue(order, 'Done.');
    const page = (await open('/review/cases')).page;
    await button(page, 'Run the cases').click();
    await page.getByRole('row', { name: /^Right 1 \/ 1/ }).waitFor();
    const [run] = (await api.call('listRuns')).runs;
    expect([run?.model, Number(run?.tokens) > 0, house.home.calls]).toEqual(['scripted', true, []]);
  });

  test('sets quiet hours, makes and revokes a token, and shows the versions of an automation', async () => {
    const after = { triggers: [{ trigger: 'time', at: '22:00:00' }], actions: [] };
    const change = {
      id: 'c1',
      automationId: 'night',
      name: 'Night',
      personId: null,
      at: 1e12,
      before: null,
      after,
    };
    await new AutomationChanges(house.running.runtime.storage.db).add(change);
    const { page } = await open('/household/alerts');
    await button(page, 'Edit Dad').press('Enter');
    await page.getByLabel('Quiet from').fill('22:00');
    await page.getByLabel('Quiet until').fill('07:00');
    await page.getByLabel('A window left open').press('Space');
    await button(page, 'Save').press('Enter');
    await page.getByText('Quiet 22:00–07:00 · A window left open').waitFor();

    await page.getByRole('link', { name: 'MCP tokens' }).press('Enter');
    await button(page, 'New token').press('Enter');
    await page.getByLabel('With the rights of').selectOption('Teenager');
    await page.getByLabel('Name').fill('Laptop');
    await page.keyboard.press('Enter');
    await page.getByText(`${PREFIX}/mcp`).waitFor();
    await page.keyboard.press('Escape');
    await button(page, 'Revoke').press('Enter');
    await page.keyboard.press('Enter');
    await page.getByText('No tokens').waitFor();

    await page.getByRole('link', { name: 'Automations' }).press('Enter');
    await button(page, 'Versions').press('Enter');
    await page.getByRole('region', { name: 'After' }).getByText('22:00').waitFor();
  });

  test('a closed dialog gives the focus back, unless it has been moved on already', async () => {
    const { page } = await open('/household/alerts');
    const focused = async () => {
      await page.locator('dialog').waitFor({ state: 'detached' });
      await page.evaluate('new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))');
      return page.locator(':focus').getAttribute('aria-label');
    };
    await button(page, 'Edit Dad').press('Enter');
    await button(page, 'Save').press('Enter');
    expect(await focused()).toBe('Edit Dad');

    await button(page, 'Edit Dad').press('Enter');
    await page.getByRole('dialog').waitFor();
    // In one task, so that the move comes before the page hears that the dialog has closed.
    await page.evaluate(
      `document.querySelector('dialog').close(); document.querySelector('[aria-label="Edit Mum"]').focus()`,
    );
    expect(await focused()).toBe('Edit Mum');
  });

  test('the record has the terms of an invite, and never its code', async () => {
    house.model.queue(callTool('invite_person', { name: 'Cleaner' }));
    await house.dad.say('please sort out some access for our cleaner');
    await house.dad.tap('Approve');
    const [invited] = (await api.call('listActions')).actions;
    expect(invited?.text).toMatch(/^Invite Cleaner as a guest(?!.*start=)/s);
  });

  test('a hazard that nobody has answered shows on every page until it clears', async () => {
    const smoke =
      house.home.states().find(({ attributes }) => attributes.device_class === 'smoke')?.entity_id ?? '';
    house.home.setState(smoke, 'on');
    const { page } = await open('/overview');
    const banner = page.getByRole('alert').filter({ hasText: /Smoke.*Nobody has answered/ });
    await banner.waitFor();
    house.home.setState(smoke, 'off');
    await banner.waitFor({ state: 'detached' });
  });

  test('a page that was opened while Hearth was away comes when it is back', async () => {
    const { page, problems } = await open('/household/alerts');
    await button(page, 'Edit Dad').waitFor();
    await page.route('**/*', (route) => route.abort());
    await page.getByRole('link', { name: 'Overview' }).click();
    await page.getByRole('main').getByText('Hearth is not answering. Is it still running?').waitFor();
    await page.unroute('**/*');
    await page.getByRole('heading', { name: 'Overview' }).waitFor();
    await page.close();
    expect(problems.splice(0).filter((problem) => !problem.includes('ERR_FAILED'))).toEqual([]);
  });

  test('a name stands a space away from Chinese words', async () => {
    const { page } = await openPage(browser, `${api.url}/household/people#token=${TOKEN}`, {
      locale: 'zh-CN',
    });
    await button(page, '编辑 Teenager').waitFor();
  });

  test('Back returns to the place in the list', async () => {
    for (let turn = 0; turn < 25; turn++) await house.dad.say('is the front door locked?');
    const { page } = await open('/turns');
    const row = page.locator('a.turn-row').nth(22);
    await row.scrollIntoViewIfNeeded();
    const place = await row.boundingBox();
    await row.click();
    await page.locator('.waterfall').waitFor();
    await page.goBack();
    await expect.poll(() => row.boundingBox()).toEqual(place);
  });
});
