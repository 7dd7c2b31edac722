import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { DAY } from '../../../core/clock.ts';
import { newId } from '../../../core/ids.ts';
import { Household } from '../../../db/household.ts';
import type { Storage } from '../../../db/storage.ts';
import type { InviteTerms } from '../../../home/policy/invitation.ts';
import { testStorage } from '../../support/storage.ts';
import { admin, FRIDAY_11 as NOW, someone } from './support.ts';

let storage: Storage;
let household: Household;
beforeAll(async () => {
  storage = await testStorage();
  household = new Household(storage.db, storage.bus);
});
beforeEach(async () => {
  await storage.db.query("delete from people where id <> 'operator'");
  await storage.db.query('delete from invites');
});
afterAll(() => storage.close());

const redeem = (code: string | undefined, id: number, now = NOW) =>
  household.invites.redeem(code ?? '', { id: `tg:${id}`, name: 'Newcomer', language: 'zh' }, now);
const doorGrant = { effect: 'allow', action: 'use', target: { entity: 'lock.front_door' } } as const;
const invite = async (terms: Partial<InviteTerms> = {}) =>
  (
    await household.invite(
      newId(),
      { role: 'guest', name: null, grants: [], accessUntil: null, ...terms },
      admin,
      NOW,
    )
  ).code;

describe('pairing', () => {
  test('makes one admin, however many race, and then stops', async () => {
    const codes = [await household.invites.pairingCode(NOW), await household.invites.pairingCode(NOW)];
    const people = await Promise.all(
      codes.map((code, at) => redeem(` ${code?.toLowerCase().replaceAll('-', ' ')}`, 10 + at)),
    );
    expect(people.filter(Boolean)).toMatchObject([{ role: 'admin', language: 'zh' }]);
    expect(await household.invites.pairingCode(NOW)).toBeUndefined();
  });

  test('is void after a day, or once an admin is configured', async () => {
    const code = await household.invites.pairingCode(NOW);
    expect(await redeem(code, 10, NOW + DAY)).toBeUndefined();
    await household.people.syncConfigured(['1'], []);
    expect(await redeem(code, 10)).toBeUndefined();
  });
});

describe('an invite', () => {
  beforeEach(() => household.people.save(admin));

  test('admits one person with its grant, and is not stored', async () => {
    const code = await invite({ name: 'Cleaner', grants: [doorGrant], accessUntil: NOW + DAY });
    expect(JSON.stringify(await storage.db.query('select * from invites'))).not.toContain(code.slice(0, 9));
    const people = (await Promise.all([10, 11, 12].map((id) => redeem(code, id)))).filter(
      (one) => one !== undefined,
    );
    expect(people).toMatchObject([{ name: 'Cleaner', role: 'guest', expiresAt: NOW + DAY }]);
    expect(await redeem(code, Number(people[0]?.id.slice(3)))).toEqual(people[0]);
    expect((await household.rules.load()).rules).toMatchObject([{ ...doorGrant, person: people[0]?.id }]);
  });

  test('is neither spent nor a demotion when its author tries it', async () => {
    const code = await invite();
    expect(await redeem(code, 1)).toEqual(admin);
    expect(await redeem(code, 10)).toMatchObject({ role: 'guest' });
  });

  test('fails when late, withdrawn, or its author is no longer an admin', async () => {
    const withdrawn = await invite();
    for (const { id } of await household.invites.open(NOW)) await household.invites.withdraw(id);
    const code = await invite();
    expect([await redeem(withdrawn, 10), await redeem(code, 10, NOW + 7 * DAY)]).toEqual([
      undefined,
      undefined,
    ]);
    await household.people.save({ ...admin, role: 'member' });
    expect(await redeem(code, 10)).toBeUndefined();
  });

  test('neither revives nor prolongs an earlier grant', async () => {
    await redeem(await invite({ grants: [doorGrant], accessUntil: NOW + DAY }), 10);
    await redeem(await invite({ grants: [doorGrant], accessUntil: NOW + DAY }), 11);
    await redeem(await invite(), 10, NOW + 2 * DAY);
    await redeem(await invite(), 11);
    expect((await household.rules.load()).rules).toMatchObject([{ person: 'tg:11', expiresAt: NOW + DAY }]);
  });
});

describe('changing people', () => {
  test('the last admin stays', async () => {
    await household.people.save(admin);
    await expect(household.remove(admin.id)).rejects.toThrow(/no admin/);
    await expect(household.change(admin.id, { role: 'member' })).rejects.toThrow(/no admin/);
    await expect(household.change(admin.id, { expiresAt: NOW })).rejects.toThrow(/no admin/);
    await expect(household.remove('operator')).rejects.toThrow(/always stays/);
  });

  test('of two admins who remove each other, one remains', async () => {
    await household.people.save(admin);
    await household.people.save(someone('admin', 2));
    const results = await Promise.allSettled([household.remove('tg:1'), household.remove('tg:2')]);
    expect(results.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  });

  test("a configured person's role is changed in the configuration, and their room here", async () => {
    await household.people.syncConfigured(['1'], ['2']);
    await expect(household.remove('tg:1')).rejects.toThrow(/HEARTH_ADMINS/);
    await expect(household.change('tg:2', { role: 'child' })).rejects.toThrow(/HEARTH_MEMBERS/);
    expect(await household.change('tg:2', { room: 'study' })).toMatchObject({ room: 'study' });
  });
});
