import { afterAll, beforeAll, expect, test } from 'vitest';
import { IMPERSONAL, personalTables } from '../../../db/personal-data.ts';
import { Rules } from '../../../db/rules.ts';
import { draftSchema } from '../../../home/policy/rule.ts';
import { type Household, startHousehold } from '../../support/household.ts';

let house: Household;
beforeAll(async () => {
  house = await startHousehold({
    now: '2026-03-10T14:00:00Z',
    env: { DEBUG_WIRE_LOG: 'true' },
    model: { script: () => 'Lovely quokka.' },
  });
  await house.dad.say('remember my mascot is a wombat');
  await house.child.say('remember my mascot is a quokka');
  await house.child.say('remember for everyone that the quokka sleeps by day');
  await house.child.does((chat) => chat.sendDocument('pets.txt', Buffer.from('A quokka eats leaves.')));
  await house.child.say('tell me about the quokka');
  await house.inGroup(house.child).say(`${house.telegram.mention} is a quokka a good pet`);
  await house.child.say('remember my toy is a plush quokka');
  await house.child.tap('Forget it');
  await house.child.say('/summary');
});
afterAll(() => house.close());

const tableNames = async () =>
  (await house.sql<{ tablename: string }>("select tablename from pg_tables where schemaname = 'public'")).map(
    ({ tablename }) => tablename,
  );

async function tablesHolding(word: string) {
  const holding = [];
  for (const name of await tableNames()) {
    const rows = await house.sql(`select from "${name}" as it where it::text ilike $1`, [`%${word}%`]);
    if (rows.length > 0) holding.push(name);
  }
  return holding;
}

test('every table is a person’s, goes with one that is, or is listed as impersonal', async () => {
  const personal = (await personalTables(house.running.runtime.storage.db)).map(({ name }) => name);
  const dependent = await house.sql<{ name: string }>(
    `select conrelid::regclass::text as name from pg_constraint
     where confdeltype = 'c' and confrelid::regclass::text = any($1::text[])`,
    // Rows of these outlive an erase, so nothing goes with them.
    [personal.filter((name) => !['people', 'conversations', 'inbox', 'rules'].includes(name))],
  );
  const accounted = [...personal, ...dependent.map(({ name }) => name), ...IMPERSONAL];
  expect((await tableNames()).filter((name) => !accounted.includes(name))).toEqual([]);
});

test('/export sends a person’s own data, and sends it privately', async () => {
  const inGroup = house.inGroup(house.child);
  await inGroup.say('/export');
  expect(inGroup.chat.messages.some(({ file }) => file)).toBe(false);
  const text = String(house.child.chat.messages.findLast(({ file }) => file)?.file?.bytes);
  expect(Object.keys(JSON.parse(text).tables)).toEqual(
    expect.arrayContaining([
      'people',
      'passages',
      'documents',
      'summaries',
      'conversations',
      'inbox',
      'outbox',
      'turns',
    ]),
  );
  expect(text).toContain('A quokka eats leaves.');
  expect(text).not.toContain('wombat');
});

test('/erase asks first, leaves no trace, and keeps membership and restrictions', async () => {
  await house.sql('insert into budgets values ($1, 5000000)', [house.child.personId]);
  const rule = draftSchema.parse({
    effect: 'deny',
    action: 'use',
    person: house.child.personId,
    target: { class: 'light' },
  });
  await new Rules(house.running.runtime.storage.db).add(rule, house.dad.personId);
  const restrictions = () => house.sql('select body from rules where person_id = $1', [house.child.personId]);
  const rules = await restrictions();
  expect(rules).toHaveLength(1);

  await house.child.say('/erase');
  expect(await tablesHolding('quokka')).toEqual(
    expect.arrayContaining(['passages', 'forgotten_facts', 'conversations', 'turns']),
  );
  await house.child.tap(/Approve|Yes/);
  expect(house.child.chat.texts.join()).toContain('Your data is erased');
  expect(await tablesHolding('quokka')).toEqual([]);
  expect(await house.sql('select from files where owner = $1', [house.child.personId])).toEqual([]);

  expect(await restrictions()).toEqual(rules);
  expect(await house.sql('select from budgets')).toHaveLength(1);
  expect((await house.child.say('/memory')).text).toContain('Nothing yet');
  expect((await house.dad.say('/memory')).text).toContain('wombat');
});

test('/erase names the plans that run the home, and keeps them unless told otherwise', async () => {
  await house.dad.say('every day at 23:00 lock the front door');
  await house.dad.say('remind me in 2 hours to feed the wombat');
  const plans = () => house.sql('select kind from plans');
  expect(await plans()).toHaveLength(2);

  const card = await house.dad.say('/erase');
  expect(card.text).toMatch(/they stay.*23:00.*Front Door/s);
  await house.dad.tap('Approve');
  expect(await plans()).toEqual([{ kind: 'every' }]);

  expect((await house.dad.say('/erase all')).text).toMatch(/go too.*23:00.*Front Door/s);
  await house.dad.tap('Approve');
  expect(await plans()).toEqual([]);
});
