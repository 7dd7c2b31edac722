import type { Browser, Locator, Page } from 'playwright-core';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { type ApiClient, startApi, TOKEN } from '../../support/api.ts';
import type { Household } from '../../support/household.ts';
import { describeWith } from '../../support/programs.ts';
import { buildUi, chromium, launch, openPage } from './browser.ts';

describeWith({ chromium }, 'the dashboard does what was meant, and says what happened', () => {
  let browser: Browser;
  let house: Household;
  let api: ApiClient;

  beforeAll(async () => {
    [browser] = await Promise.all([launch(), buildUi()]);
    ({ house, api } = await startApi());
  });
  beforeEach(() => house.reset());
  afterAll(() => Promise.all([browser?.close(), house?.close()]));

  const linkTo = (path: string) => `${api.url}${path}#token=${TOKEN}`;
  const open = (path: string) => openPage(browser, linkTo(path));
  const button = (within: Page | Locator, name: string) => within.getByRole('button', { name, exact: true });
  const row = (page: Page, text: string) => page.getByRole('listitem').filter({ hasText: text });
  const draft = (page: Page) => page.getByLabel('Message', { exact: true });
  const traces = (page: Page) => page.getByRole('link', { name: 'Trace' });

  async function say(page: Page, text: string): Promise<void> {
    await page.locator('.welcome, .thread').waitFor();
    const before = await traces(page).count();
    await draft(page).fill(text);
    await page.keyboard.press('Enter');
    await traces(page).nth(before).waitFor();
  }

  test('a double click approves one request, rows keep their place, and each shows its receipt', async () => {
    await house.teenager.say('unlock the front door');
    const { page } = await open('/household/approvals');
    const [first, second] = [row(page, 'Front Door'), row(page, 'Garage')];
    const place = await first.boundingBox();
    await house.teenager.say('open the garage door');
    const below = await second.boundingBox();
    expect(await first.boundingBox()).toEqual(place);

    await button(first, 'Approve').dblclick({ delay: 100 });
    await first.getByText(/Done.*Unlocked/s).waitFor();
    expect(await second.boundingBox()).toEqual(below);
    expect((await api.call('listApprovals')).approvals).toHaveLength(1);

    house.home.setState('cover.garage_door', 'unavailable');
    await house.caughtUp();
    await button(second, 'Approve').click();
    await second.getByText(/Failed.*offline/s).waitFor();
  });

  test('neither a double click nor a click on a button that has just moved removes anything', async () => {
    await house.dad.say('remind me in 50 minutes to stir the soup');
    const { page } = await open('/household/plans');
    await button(page, 'Cancel').dblclick();
    const confirm = button(page, 'Cancel?');
    await confirm.click({ trial: true });
    // In one step, so that a slow machine cannot let the button settle between the two.
    await confirm.evaluate(async (element) => {
      element.closest('ul').style.marginTop = '60px';
      await Promise.resolve();
      const { MouseEvent } = element.ownerDocument.defaultView;
      element.dispatchEvent(new MouseEvent('click', { bubbles: true, detail: 1 }));
    });
    await confirm.click({ trial: true });
    expect((await api.call('listPlans')).plans).toHaveLength(1);
    await confirm.click();
    await page.getByText('Cancelled. Its owner has been told.').waitFor();
  });

  test('two presses of Send before the page has redrawn send one message', async () => {
    const { page } = await open('/?chat=new');
    await draft(page).fill('turn on the study heater');
    let sessions = 0;
    page.on(
      'request',
      (sent) => void (sent.method() === 'POST' && /sessions$/.test(sent.url()) && sessions++),
    );
    await button(page, 'Send').evaluate((element) => [element.click(), element.click()]);
    await traces(page).waitFor();
    expect(sessions).toBe(1);
  });

  test('"it" is the more recent of the selection and the conversation', async () => {
    const { page } = await open('/?chat=new');
    const pick = async () => {
      await page.getByLabel('Find a room or device').fill('floor lamp');
      await page.keyboard.press('Enter');
      await page.locator('.menu').waitFor({ state: 'detached' });
      await expect.poll(() => page.getByLabel('Find a room or device').inputValue()).toBe('');
      await page.getByText('About: Floor Lamp').waitFor();
    };
    const states = () => [house.state('light.floor_lamp'), house.state('fan.bathroom_fan')];
    await pick();
    await say(page, 'turn it on');
    await say(page, 'turn on the bathroom fan');
    await page.reload();
    await say(page, 'turn it off');
    expect(states()).toEqual(['on', 'off']);
    await pick();
    await say(page, 'turn it off');
    expect(states()).toEqual(['off', 'off']);
  });

  test('the safeguard, the draft and the conversation outlast a trace, the menu and a reload', async () => {
    const { page } = await open('/?chat=new');
    await say(page, 'is the front door locked?');
    const address = page.url();
    expect(address).toMatch(/chat=(?!new)/);
    await api.call('createSession', { body: { metadata: { origin: 'workspace' } } });
    const safeguard = button(page, 'Ask before every tool call');
    await safeguard.click();
    await draft(page).fill('turn on the bathroom fan');

    for (const comeBack of [
      () => page.goBack(),
      () => page.getByRole('link', { name: 'Workspace' }).click(),
    ]) {
      await traces(page).click();
      await page.locator('.waterfall').waitFor();
      await page.reload();
      await comeBack();
      expect(await draft(page).inputValue()).toBe('turn on the bathroom fan');
      expect(await safeguard.getAttribute('aria-pressed')).toBe('true');
      await expect.poll(() => page.url()).toBe(address);
    }
    await button(page, 'Send').dblclick({ delay: 150 });
    await page.locator('.waiting_approval button').first().waitFor();
    expect(house.state('fan.bathroom_fan')).toBe('off');
    await button(page, 'Stop').click();
    await page.getByText('Stopped.').waitFor();

    await button(page, 'New conversation').click();
    await button(page, 'Turn off the kitchen light').click();
    await page.locator('.waiting_approval').waitFor();
  });

  test('a turn shows what came of each retry', async () => {
    const down = { error: { status: 400, message: 'no' } };
    house.model.queue(down, down, 'Otters hold hands.');
    await house.dad.say('tell me about otters');
    const { turns } = await api.call('listTurns');
    const { page } = await open(`/turns/${turns[0]?.id}`);
    const retried = page.getByRole('region', { name: 'Retry' });
    for (const outcome of ['Failed', 'Otters hold hands.']) {
      await button(page, 'Retry').click();
      await button(page, 'Run it again').click();
      await retried.getByText(outcome).waitFor();
    }
    await expect.poll(() => button(page, 'Retry').count()).toBe(0);
  });

  test.each([
    ['opened the link', false],
    ['signed out and in again', true],
  ])('signs out after another tab has %s', async (_, anew) => {
    const { page, problems } = await open('/turns');
    await button(page, 'Sign out').waitFor();
    // Keeps the first tab from noticing the gap.
    await page.route('**/api/v1/{status,wire-log,turns/**,turns?*,turns,setup}*', () => {});
    const [cookie] = await page.context().cookies();
    const other = await page.context().newPage();
    await other.goto(linkTo('/turns'));
    if (anew) {
      await button(other, 'Sign out').click();
      await other.getByLabel('Admin token').fill(TOKEN);
      await other.keyboard.press('Enter');
    }
    await other.getByText('Live', { exact: true }).waitFor();
    await other.close();

    await button(page, 'Sign out').click();
    await page.getByLabel('Admin token').waitFor();
    expect((await page.request.get('/api/v1/turns')).status()).toBe(401);
    const headers = { cookie: `${cookie?.name}=${cookie?.value}` };
    expect((await fetch(`${api.url}/api/v1/turns`, { headers })).status).toBe(401);
    // Chromium logs each refusal, and requests may still be under way while the page is open.
    await page.close();
    expect(problems.splice(0).filter((problem) => !/40[13]/.test(problem))).toEqual([]);
  });

  test('says so when Hearth is gone, and signing out then fails aloud', async () => {
    const { page, problems } = await open('/overview');
    await page.locator('.health').waitFor({ state: 'attached' });
    await page.route('**/api/v1/**', (route) => route.abort());
    await page.getByText('What you see is from').waitFor();
    await button(page, 'Sign out').click();
    await page.getByRole('dialog', { name: 'You are still signed in' }).waitFor();
    await page.close();
    expect(problems.splice(0).filter((problem) => !problem.includes('ERR_FAILED'))).toEqual([]);
  });

  test('the view of a turn and the search are in the address', async () => {
    await house.dad.say('turn on the kitchen light');
    const { page } = await open('/turns?q=kitchen');
    await page.locator('a.turn-row').first().click();
    await button(page, 'Calls').click();
    await page.reload();
    expect(await button(page, 'Calls').getAttribute('aria-pressed')).toBe('true');
    await page.getByRole('link', { name: 'All turns' }).click();
    const search = page.getByLabel('Search messages and replies');
    expect(await search.inputValue()).toBe('kitchen');
    await page.getByRole('link', { name: 'Turns', exact: true }).click();
    await expect.poll(() => search.inputValue()).toBe('');
  });
});
