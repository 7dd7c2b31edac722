import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { MAX_RESULT_CHARS } from '../../../core/tools.ts';
import { type Household, type Member, startHousehold } from '../../support/household.ts';
import { callTool } from '../../support/model/index.ts';
import { pdfOf, purifierManual } from './pdf.ts';

let house: Household;
beforeAll(async () => {
  house = await startHousehold({ env: { HEARTH_LIBRARY_MB: '1' } });
});
afterAll(() => house.close());
beforeEach(async () => {
  await house.reset();
  await house.sql('truncate documents, passages cascade');
});

const send = (who: Member, name: string, bytes: Buffer | string, caption?: string) =>
  who.does((chat) => chat.sendDocument(name, Buffer.from(bytes), { caption }));

/** What the model is shown when it calls a library tool for this person. */
async function resultFor(who: Member, tool: string, args: object, prefix = '') {
  house.model.queue(callTool(tool, args), 'It is in the manual.');
  await who.say(`${prefix}what does the manual say?`);
  return house.model.requests.at(-1)?.results.at(-1) ?? '';
}

test('a manual is private until it is shared, and search follows "see page 4"', async () => {
  const added = await send(house.dad, 'Breeze_300.pdf', purifierManual);
  expect(added.text).toBe('“Breeze_300.pdf” (4 pages) is in your library. Only you can search it.');
  expect((await house.teenager.say('/library amber light')).text).toContain('found nothing');

  await house.dad.tap('Share with household');
  const result = await resultFor(house.teenager, 'search_library', { query: 'blinking amber light' });
  expect(result).toMatch(/"document":"Breeze 300","page":2.*"page":4.*FY2422/s);
  expect(result).not.toContain('Night mode');
  expect((await house.guest.say('/library')).text).toContain('The library is empty');
});

test('a result suggests what to search for next', async () => {
  await send(house.dad, 'boiler.md', 'The boiler was fitted by Acme Heating last spring.');
  const result = await resultFor(house.dad, 'search_library', { query: 'who fitted the boiler' });
  expect(result).toContain('"search_next":["Acme Heating"]');
});

test('search crosses from a note to the manual that it names', async () => {
  await send(house.dad, 'Breeze 300.pdf', purifierManual, 'share');
  await send(
    house.dad,
    'rooms.md',
    '# Study\nWe put the Breeze 300 beside the desk.\n# Hall\nCoats.',
    'share',
  );
  expect((await house.dad.say('/library what is in the study')).text).toMatch(/rooms.*Breeze 300, page 1/s);
});

test('a Chinese word is found inside a sentence, and cited with its page', async () => {
  await send(
    house.mum,
    '净化器.pdf',
    pdfOf([['请把机器放在平整的地面上使用。'], ['每三个月更换一次滤芯，否则风量会变小。']]),
    '共享',
  );
  expect((await house.mum.say('/library 滤芯多久换')).text).toMatch(/^净化器 第 2 页\s+每三个月更换一次滤芯/);
});

test('long passages are cut to fit one result, and can then be read in full', async () => {
  const section = (n: number) => `# Part ${n}\n${`The "valve" number ${n} turns to the left. `.repeat(35)}`;
  await send(house.dad, 'valves.md', [1, 2, 3, 4, 5, 6].map(section).join('\n\n'));
  const result = await resultFor(house.dad, 'search_library', { query: 'valve' });
  expect(result.length).toBeLessThanOrEqual(MAX_RESULT_CHARS);
  expect(result.match(/"document":"valves"/g)).toHaveLength(5);

  const first = await resultFor(house.dad, 'read_document', { document: 'valves' });
  const from = Number(/"next":(\d+)/.exec(first)?.[1]);
  expect(first.match(/number 1 /g)).toHaveLength(35);
  expect(await resultFor(house.dad, 'read_document', { document: 'valves', from })).toContain('Part 2');
});

test('in a group, an answer from a private document goes privately and is not archived', async () => {
  await send(house.dad, 'results.txt', 'The cholesterol reading was 6.1.');
  await resultFor(
    house.inGroup(house.dad),
    'search_library',
    { query: 'cholesterol' },
    `${house.telegram.mention} `,
  );
  expect(house.dad.last.text).toBe('It is in the manual.');
  expect(house.inGroup(house.dad).chat.texts).not.toContain('It is in the manual.');
  expect(await house.sql("select from passages where text = 'It is in the manual.'")).toHaveLength(0);
});

test('a caption that asks something is answered once the file is in', async () => {
  house.model.queue(callTool('search_library', { query: 'cartridge' }), 'It takes an FY2422 (page 4).');
  const reply = await send(house.dad, 'Breeze 300.pdf', purifierManual, 'which cartridge does it take?');
  expect(reply.text).toMatch(/is in your library.*It takes an FY2422.*Sources.*Breeze 300, page 4$/s);
  expect(house.model.requests.at(-1)?.results[0]).toContain('FY2422');
});

test('a file that cannot be read is refused with its cause, and leaves nothing', async () => {
  expect((await send(house.dad, 'scan.pdf', pdfOf([[]]))).text).toContain('looks scanned');
  expect((await send(house.dad, 'bank.pdf', pdfOf([['x']], { encrypted: true }))).text).toContain(
    'encrypted',
  );
  expect((await send(house.dad, 'big.txt', 'a '.repeat(600_000))).text).toContain('The limit is 1 MB');
  expect(await house.sql('select from documents')).toHaveLength(0);
});

test('a file sent twice is kept once; an adult can remove it, and a child cannot', async () => {
  await send(house.dad, 'bins.txt', 'Glass goes out on Monday.', 'for everyone');
  expect((await send(house.dad, 'copy.txt', 'Glass goes out on Monday.', 'share')).text).toContain('already');
  const list = await house.teenager.say('/library');
  const seenByChild = await house.child.say('/library');
  expect(seenByChild.buttons).toEqual([]);
  const data = list.buttons[0]?.[0]?.callback_data ?? '';
  expect((await house.child.does((chat) => chat.tapData(data, seenByChild))).text).toContain('or an adult');

  await house.teenager.tap('Remove 1');
  await house.teenager.tap(/Approve|Yes/);
  expect(
    await house.sql("select from documents union all select from postings where shelf like 'library/%'"),
  ).toEqual([]);
});
