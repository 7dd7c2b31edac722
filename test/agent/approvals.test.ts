import { afterAll, beforeAll, beforeEach, describe, expect, it, vi } from 'vitest';
import { HOUR, MINUTE } from '../../core/clock.ts';
import { expireApprovals } from '../../features/approvals/index.ts';
import { type Household, type Member, startHousehold } from '../support/household.ts';
import { callTool } from '../support/model/index.ts';

let house: Household;
beforeAll(async () => {
  house = await startHousehold({ env: { HEARTH_RESOLVER: 'off' } });
});
beforeEach(() => house.reset());
afterAll(() => house.close());

const unlockArgs = (door: string) => ({ domain: 'lock', service: 'unlock', entity_id: `lock.${door}_door` });
const unlock = callTool('call_service', unlockArgs('front'));

async function teenagerAsks() {
  house.model.queue(unlock);
  await house.teenager.say('unlock the front door, forgot my key');
  return { dads: house.dad.last, mums: house.mum.last };
}

describe("an admin's risky action", () => {
  it('waits for one tap, which shows the exact device', async () => {
    house.model.queue(unlock);
    const card = await house.dad.say('unlock the front door');
    expect(card.text).toBe('Unlock Front Door\n\nShall I go ahead?');
    expect(house.state('lock.front_door')).toBe('locked');
    expect((await house.dad.tap('Approve')).text).toBe('Unlocked Front Door.');
    expect(card).toMatchObject({ text: 'Unlock Front Door\n\nApproved.', buttons: [] });
    expect(house.model.requests).toHaveLength(1);
  });

  it('takes a typed yes only as the very next message', async () => {
    house.model.queue(unlock, 'Hello!', 'Yes to what?', unlock);
    await house.dad.say('unlock the front door');
    await house.dad.say('hello');
    await house.dad.say('yes');
    expect(house.state('lock.front_door')).toBe('locked');
    await house.dad.say('unlock the front door');
    expect((await house.dad.say('yes')).text).toBe('Unlocked Front Door.');
  });

  it('binds each of two parallel calls to its own answer', async () => {
    house.model.queue({
      calls: ['front', 'back'].map((door) => ({ name: 'call_service', args: unlockArgs(door) })),
    });
    await house.dad.say('unlock both doors');
    const [front, back] = ['Front', 'Back'].map((door) =>
      house.dad.chat.messages.findLast(({ text }) => text.includes(door)),
    );
    await house.dad.tap('Approve', back);
    await house.dad.tap('Deny', front);
    expect([house.state('lock.front_door'), house.state('lock.back_door')]).toEqual(['locked', 'unlocked']);
  });

  it("cannot be approved from someone else's chat", async () => {
    house.model.queue(unlock);
    const card = await house.inGroup(house.dad).say(`${house.telegram.mention} unlock the front door`);
    expect((await house.inGroup(house.child).tap('Approve', card)).text).toBe(
      'That question is for someone else.',
    );
    expect(house.home.calls).toEqual([]);
  });
});

describe("a member's risky action", () => {
  it('goes to both parents, and the first answer decides', async () => {
    const { dads, mums } = await teenagerAsks();
    expect(house.teenager.last).toMatchObject({
      text: expect.stringContaining("I've asked Dad and Mum"),
      buttons: [],
    });
    expect(mums.text).toMatch(/^Teenager 请求：\n\n解锁 ?Front Door$/);
    const deny = dads.buttons.flat()[1]?.callback_data as string;

    await house.mum.tap('同意');
    expect(house.teenager.last.text).toBe('Mum said yes.\n\nUnlocked Front Door.');
    expect(dads).toMatchObject({ text: expect.stringContaining('Approved by Mum.'), buttons: [] });
    expect((await house.dad.does((chat) => chat.tapData(deny, dads))).text).toMatch(
      /already settled\. Approved by Mum/,
    );
    expect(house.home.calls).toHaveLength(1);
  });

  it('runs once when both parents approve at the same moment', async () => {
    await teenagerAsks();
    house.dad.chat.tap('Approve');
    await house.mum.tap('同意');
    expect(house.home.calls).toHaveLength(1);
  });

  it('is final after a no, and the model never hears of it', async () => {
    await teenagerAsks();
    await house.dad.tap('Deny');
    expect(house.teenager.last.text).toBe("Dad said no, so I've left it as it is.");
    expect(house.model.requests).toHaveLength(1);
    expect(house.home.calls).toEqual([]);
  });

  it('leaves the asker free to chat, and cannot be approved by them', async () => {
    const { dads } = await teenagerAsks();
    expect((await house.teenager.say('yes')).text).toContain('still waiting for an OK from Dad and Mum');
    house.model.queue('Hang in there.');
    expect((await house.teenager.say('how long will they take?')).text).toBe('Hang in there.');
    const approve = dads.buttons.flat()[0]?.callback_data as string;
    const reply = await house.teenager.does((chat) => chat.tapData(approve, house.teenager.last));
    expect(reply.text).toBe('Only an admin can answer that.');
    expect(house.home.calls).toEqual([]);
  });

  it.each([
    ['yes', 'no'],
    ['好的', '算了'],
    ['ja', 'nein'],
    ['sí', 'non'],
  ])('waits through their "%s", and is withdrawn by their "%s"', async (yes, no) => {
    const { dads } = await teenagerAsks();
    const approve = dads.buttons.flat()[0]?.callback_data as string;
    expect((await house.teenager.say(yes)).text).toMatch(/still waiting|还在等/);
    expect((await house.teenager.say(no)).text).toMatch(/withdrawn|撤回/);
    expect(dads).toMatchObject({ text: expect.stringContaining('Withdrawn.'), buttons: [] });
    await house.dad.does((chat) => chat.tapData(approve, dads));
    expect(house.home.calls).toEqual([]);
  });

  it('takes an "ok" after the answer for ordinary talk', async () => {
    await teenagerAsks();
    await house.dad.tap('Approve');
    house.model.queue('Come in.');
    expect((await house.teenager.say('ok')).text).toBe('Come in.');
  });

  it("shows an admin nothing in the asker's language", async () => {
    const cover = (name: string, supported_features: number) => {
      const entity_id = `cover.${name.toLowerCase()}`;
      const attributes = { device_class: 'garage', supported_features };
      house.home.add({ entity_id, name, state: 'closed', attributes });
      return entity_id;
    };
    const entity_id = [cover('Shed', 3), cover('Cellar', 0)];
    const isExposed = (id: string) => house.running.assistant?.runtime.home.entities.get(id)?.exposed;
    await expect.poll(() => entity_id.every(isExposed), { timeout: 30_000 }).toBe(true);
    house.model.queue(callTool('call_service', { domain: 'cover', service: 'open_cover', entity_id }));
    await house.teenager.say('open the shed and the cellar');
    expect(house.teenager.last.text).toContain("Cellar can't do that");
    expect(house.mum.last.text).toContain('Shed');
    expect(house.mum.last.text).not.toContain("can't");
  });

  it('survives a restart', async () => {
    await teenagerAsks();
    await house.restart();
    await house.dad.tap('Approve');
    expect(house.state('lock.front_door')).toBe('unlocked');
  });

  it('checks rights again before it runs', async () => {
    await teenagerAsks();
    await house.sql(`update people set role = 'guest' where name = 'Teenager'`);
    await house.dad.tap('Approve');
    await house.sql(`update people set role = 'member' where name = 'Teenager'`);
    expect(house.home.calls).toEqual([]);
    expect(house.teenager.last.text).not.toContain('Unlocked');
  });

  it('expires, and everyone is told', async () => {
    const { dads } = await teenagerAsks();
    const approve = dads.buttons.flat()[0]?.callback_data as string;
    house.clock.advance(11 * MINUTE);
    await house.dad.does((chat) => chat.tapData(approve, dads));
    await house.dad.chat.waitFor('That request has expired');
    await expect.poll(() => dads.text).toContain('Expired without an answer.');
    await house.teenager.chat.waitFor('Nobody answered in time');
    expect(house.home.calls).toEqual([]);
  });
});

describe('an answer that waits for its turn', () => {
  /** As if a worker were busy with this person's chat for `waitMs`, by when the expiry job has run. */
  async function queued(who: Member, answer: () => unknown, waitMs: number) {
    const chats = `lane = 'chat' and person_id = '${who.personId}'`;
    await house.sql(`update conversations set lease_until = now() + interval '1 min' where ${chats}`);
    answer();
    await vi.waitUntil(
      async () => (await house.sql(`select from inbox where status = 'waiting'`)).length,
      MINUTE,
    );
    house.clock.advance(waitMs);
    const { storage } = house.running.runtime;
    await expireApprovals(storage, house.clock.now());
    await house.sql(`update conversations set lease_until = null where ${chats}`);
    await house.settled();
  }
  const tap = () => house.dad.chat.tap('Approve');
  const typeYes = () => house.dad.chat.send('yes', { sentAt: house.clock.now() });
  async function dadAsks() {
    house.model.queue(unlock);
    await house.dad.say('unlock the front door');
  }
  beforeAll(() => house.dad.say('/me'));

  it.each([
    ["an admin's tap", teenagerAsks, tap],
    ["the writer's tap", dadAsks, tap],
    ['a typed yes', dadAsks, typeYes],
  ])('counts if it came before the deadline: %s', async (_, ask, answer) => {
    await ask();
    house.clock.advance(8 * MINUTE);
    await queued(house.dad, answer, 3 * MINUTE);
    expect(house.state('lock.front_door')).toBe('unlocked');
  });

  it('runs nothing after five minutes, and can be given again while the approval lasts', async () => {
    await dadAsks();
    await queued(house.dad, tap, 6 * MINUTE);
    expect(house.dad.last.text).toMatch(/Approve it again[\s\S]*Unlock Front Door/);
    expect(house.home.calls).toEqual([]);
    expect((await house.dad.say('yes')).text).toBe('Unlocked Front Door.');
  });

  it('does not keep the approval open once it is too old to count', async () => {
    await teenagerAsks();
    house.clock.advance(8 * MINUTE);
    await queued(house.dad, tap, 6 * MINUTE);
    expect(house.teenager.last.text).toContain('Nobody answered in time');
    expect(house.home.calls).toEqual([]);
  });
});

describe('an old command', () => {
  it('asks before it acts', async () => {
    house.model.queue(
      callTool('call_service', { domain: 'light', service: 'turn_off', entity_id: 'light.kitchen_light' }),
    );
    const card = await house.child.say('kitchen light off', { sentAt: house.clock.now() - 3 * HOUR });
    expect(card.text).toMatch(/^This message was sent 3 hours ago.*\n\nTurn off Kitchen Light/);
    expect(house.home.calls).toEqual([]);
    expect((await house.child.tap('Approve')).text).toBe('Turned off Kitchen Light.');
  });
});

it('names to the admins a lock that the asker may not know of', async () => {
  house.home.addAutomation('automation.let_in', 'Let in', {
    triggers: [{ trigger: 'state', entity_id: 'light.hall_light', to: 'on' }],
    actions: [{ action: 'lock.unlock', target: { entity_id: 'lock.front_door' } }],
  });
  await house.running.assistant?.runtime.home.reload();
  await house.dad.say('/rules add allow guests, Hall Light');
  await house.dad.tap('Approve');
  house.model.queue(
    callTool('call_service', { domain: 'light', service: 'turn_on', entity_id: 'light.hall_light' }),
  );
  await house.guest.say('turn on the hall light');
  for (const admin of [house.dad, house.mum]) expect(admin.last?.text).toContain('Front Door');
  await house.dad.tap('Deny');
  const told = house.guest.chat.messages.map(({ text }) => text).join();
  expect(told).toContain("can't name here");
  expect(told).not.toContain('Front Door');
});
