import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeEach, expect, it } from 'vitest';
import { startHousehold } from '../../support/household.ts';

const MEDICINE = `
title: { en: Medicine, zh: 吃药 }
confirm: true
when: [log medicine, 记录吃药]
fields:
  - name: kind
    type: choice
    label: { en: Kind, zh: 种类 }
    options:
      tablet: { en: Tablet, zh: 药片 }
      syrup: { en: Cough syrup, zh: 止咳糖浆 }
  - { name: doses, type: number, label: { en: Doses, zh: 份数 } }
calls:
  - tool: save_record
    args: { log: medicine, fields: { kind: '{kind}', doses: '{doses}' } }
log: { called: medicine, line: '{kind} × {doses}' }
`;

const house = await startHousehold({ model: false });
afterAll(house.close);
await house.restart(() => {
  const folder = join(house.env.HEARTH_DATA_DIR, 'flows');
  mkdirSync(folder);
  writeFileSync(join(folder, 'medicine.yaml'), MEDICINE);
});
beforeEach(async () => {
  await house.reset();
  await house.sql('delete from records');
});

const { dad, mum } = house;
const logged = async () => (await house.sql('select fields from records')).map(({ fields }) => fields);

it('offers a choice as buttons, and saves its value only after a yes', async () => {
  const { buttons } = await dad.say('log medicine');
  expect(buttons.flat().map(({ text }) => text)).toEqual(['Tablet', 'Cough syrup', 'Cancel']);
  await dad.tap('Cough syrup');
  expect((await dad.say('2')).text).toMatch(/Kind: Cough syrup.*Doses: 2.*Shall I save this/s);
  expect(await logged()).toEqual([]);
  expect((await dad.tap('Yes')).text).toContain('Cough syrup × 2');
  expect(await logged()).toEqual([{ kind: 'syrup', doses: 2 }]);
});

it('takes a choice in words, in the writer’s language, and nothing that is not on offer', async () => {
  await mum.say('记录吃药');
  expect((await mum.say('胶囊')).text).not.toContain('✓');
  expect((await mum.say('药片')).text).toContain('✓ 种类：药片');
  await mum.say('1');
  expect((await mum.say('好')).text).toContain('药片 × 1');
  expect(await logged()).toEqual([{ kind: 'tablet', doses: 1 }]);
});

it('starts again after a no, and an earlier yes confirms nothing', async () => {
  for (const text of ['log medicine', 'tablet']) await dad.say(text);
  const first = await dad.say('9');
  const yes = first.buttons.flat().find(({ text }) => text === 'Yes')?.callback_data ?? '';
  expect((await dad.say('no')).text).toMatch(/1 of 2.*Kind\?/s);
  await dad.say('tablet');
  expect((await dad.say('1')).text).toContain('Shall I save this');
  dad.chat.tapData(yes, first);
  await house.settled();
  expect(await logged()).toEqual([]);
  await dad.say('yes');
  expect(await logged()).toEqual([{ kind: 'tablet', doses: 1 }]);
});

it.each([[['yes', 'tablet', '1']], [['tablet', '1', 'back', '2']]])('still asks after %j', async (texts) => {
  for (const text of ['log medicine', ...texts]) await dad.say(text);
  expect(dad.last.text).toContain('Shall I save this');
  expect(await logged()).toEqual([]);
});
