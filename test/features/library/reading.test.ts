import { randomBytes } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { estimateTokens } from '../../../language/search/tokens.ts';
import { excerptOf } from '../../../mcp/servers/library/excerpt.ts';
import { piecesOf } from '../../../mcp/servers/library/pieces.ts';
import { contentsOf } from '../../../mcp/servers/library/read-file.ts';
import { readInChild } from '../../../mcp/servers/library/reader.ts';
import { pdfOf, purifierManual } from './pdf.ts';

const read = async (name: string, bytes: Buffer | string) =>
  (await contentsOf({ name, bytes: Buffer.from(bytes) })).pieces;

describe('a PDF', () => {
  test('gives each section its page and heading', async () => {
    const { pieces, pages } = await readInChild({ name: 'download', bytes: purifierManual });
    expect(pages).toBe(4);
    expect(pieces[1]).toEqual({
      page: 2,
      heading: 'Warning lights',
      text: 'Warning lights\nA blinking amber light means that the airflow is blocked. To clear it, see page 4.',
    });
  });

  test('joins Chinese lines without a space, in a font that is not embedded', async () => {
    const bytes = pdfOf([['每三个月更换一次滤', '芯，否则风量会变小。']]);
    expect((await readInChild({ name: '说明书.pdf', bytes })).pieces[0]?.text).toBe(
      '每三个月更换一次滤芯，否则风量会变小。',
    );
  });

  test('counts the pages that are only pictures', async () => {
    const bytes = pdfOf([[], ['This page has words on it.'], []]);
    expect(await contentsOf({ name: 'a.pdf', bytes })).toMatchObject({ pages: 3, blankPages: 2 });
  });
});

test.each([
  ['scanned', 'a.pdf', pdfOf([[], ['2']])],
  ['encrypted', 'a.pdf', pdfOf([['Nobody can read this line.']], { encrypted: true })],
  ['damaged', 'a.pdf', purifierManual.subarray(0, 60)],
  ['damaged', 'a.pdf', Buffer.from('<html>404 Not Found</html>')],
  ['empty', 'a.txt', Buffer.from(' \r\n\r\n')],
  ['empty', 'a.pdf', Buffer.alloc(0)],
  ['format', 'a.docx', Buffer.concat([Buffer.from('PK\x03\x04'), Buffer.alloc(300), randomBytes(4000)])],
  ['format', 'a.txt', randomBytes(4000)],
  [
    'format',
    'a.mhtml',
    Buffer.from('MIME-Version: 1.0\nContent-Type: multipart/related;\n\n<p>=E6=BB=A4</p>'),
  ],
  ['tooLong', 'a.txt', Buffer.from('字'.repeat(700_000))],
])('refuses a file that is %s (%s)', async (reason, name, bytes) => {
  await expect(contentsOf({ name, bytes })).rejects.toMatchObject({ reason });
});

test.each([
  ['UTF-8 with a mark', Buffer.from('\ufeff热水器\r\n\r\n先关电源')],
  ['UTF-16', Buffer.from('\ufeff热水器\r\n\r\n先关电源', 'utf16le')],
  [
    'text with stray spaces and control codes',
    Buffer.from('\x1b[32m热水器\x1b[0m\u00a0 \n先关电源\0\n'.padEnd(80)),
  ],
  ['GBK', Buffer.from('c8c8cbaec6f70d0a0d0acfc8b9d8b5e7d4b4', 'hex')],
])('reads %s', async (_, bytes) => {
  expect((await read('note.txt', bytes)).map(({ text }) => text)).toEqual(['热水器\n先关电源']);
});

test('HTML keeps words, headings and table rows, and drops scripts and menus', async () => {
  const html = `<!doctype html><title>x</title><body><nav>Home</nav><script>alert(1)</script>
    <h2>Error codes</h2><table><tr><td>E1</td><td>No water &amp; no flame</td></tr><tr><td>E2</td><td>Too hot</td></tr></table>`;
  expect(await read('saved page', html)).toEqual([
    { heading: 'Error codes', text: 'Error codes\nE1 | No water & no flame\nE2 | Too hot' },
  ]);
});

test('Markdown starts a piece at each heading', async () => {
  const pieces = await read('a.md', '# Boiler\n## Pressure\nKeep it at **1.5** bar.\n\n## Reset\nHold `R`.');
  expect(pieces).toEqual([
    { heading: 'Pressure', text: 'Boiler\nPressure\nKeep it at 1.5 bar.' },
    { heading: 'Reset', text: 'Reset\nHold R.' },
  ]);
});

test('Markdown keeps the names of buttons, and drops real tags', async () => {
  const [piece] = await read('a.md', 'Press <Mode>, then <b>hold</b> <OK>.<BR>Done.');
  expect(piece?.text).toBe('Press <Mode>, then hold <OK>.\nDone.');
});

test.each([
  ['in it', Buffer.from('a7f3b4abc26fbaf4', 'hex')],
  ['saved again as UTF-8', Buffer.from('更換濾網')],
])('reads a page that declares Big5 and is %s', async (_, words) => {
  const [piece] = await read('a.html', Buffer.concat([Buffer.from('<meta charset="big5"><p>'), words]));
  expect(piece?.text).toBe('更換濾網');
});

test('a refusal names the encoding', async () => {
  const bytes = Buffer.from('a7f3b4abc26fbaf4', 'hex');
  await expect(readInChild({ name: 'a.txt', bytes })).rejects.toMatchObject({
    reason: 'encoding',
    encodings: expect.arrayContaining(['Big5']),
  });
});

test.each([
  ['1<sup>1</sup>/<sub>2</sub> tablets', '1 1/2 tablets'],
  [
    '10<sup>2</sup>, 10<SUP>-3</SUP>, 2<sup>n</sup>, 1<sup>st</sup>, CO<sub>2</sub>',
    '10², 10⁻³, 2^(n), 1st, CO₂',
  ],
  ['<del>10 mg</del> 5 mg, <s>9</s>8', '~~10 mg~~ 5 mg, ~~9~~8'],
  ['<span style="text-decoration: line-through">10</span>5', '~~10~~5'],
  ['<style>.c1{vertical-align:super}</style>10<span class="c0 c1">2</span>', '10²'],
  ['<math><mn>1</mn><mfrac><mn>1</mn><mn>2</mn></mfrac></math>', '1 1/2'],
  ['<dl><dt>E1</dt><dd>20 s</dd></dl>', 'E1\n20 s'],
  ['&lt;5 mg &amp;lt; <sup>&lt;b&gt;</sup>', '<5 mg &lt; ^(<b>)'],
  [
    '<table><tr><td rowspan=2>Child<td colspan=2>5 mg<tr><td>1 mg<td>2 mg</table>',
    'Child | 5 mg | 5 mg\nChild | 1 mg | 2 mg',
  ],
])('HTML keeps the figures of %s', async (html, text) => {
  expect(await read('a.html', html)).toEqual([{ text }]);
});

test.each([
  ['20~25 and 30~35', '20~25 and 30~35'],
  ['2*3*4 m', '2*3*4 m'],
  ['~~10 mg~~ 5 mg', '~~10 mg~~ 5 mg'],
  ['10<sup>2</sup>', '10²'],
  ['| Age |\n|---|\n| 2 | 5 mg |', 'Age\n2 | 5 mg'],
  ['3. third\n7. seventh', '3. third\n7. seventh'],
])('Markdown keeps the figures of %j', async (markdown, text) => {
  expect(await read('a.md', markdown)).toEqual([{ text }]);
});

test('a PDF keeps a power', async () => {
  const [piece] = await read('a.pdf', pdfOf([['Dilute it to 10^2^ parts of water.']]));
  expect(piece?.text).toBe('Dilute it to 10² parts of water.');
});

test('cutting into pieces loses no character and leaves none too long', () => {
  const unit = fc.constantFrom('word ', '字', '。', '. ', '\n', '🙂', 'x'.repeat(90));
  const block = fc.record({
    text: fc.string({ unit, maxLength: 900, size: 'max' }),
    isHeading: fc.boolean(),
  });
  const squeezed = (parts: { text: string }[]) => parts.map(({ text }) => text.replace(/\s/g, '')).join('');
  fc.assert(
    fc.property(fc.array(block, { maxLength: 5 }), (blocks) => {
      const pieces = piecesOf(blocks);
      expect(squeezed(pieces)).toBe(squeezed(blocks));
      for (const { text } of pieces) expect(estimateTokens(text)).toBeLessThan(700);
    }),
    { seed: 7, numRuns: 40 },
  );
});

test('an excerpt opens where the question is answered', () => {
  const text = `${'Nothing of note here. '.repeat(20)}The fuse is 3 A. Fit no other. ${'More words. '.repeat(20)}`;
  expect(excerptOf(text, new Map([['fuse', 1]]), 40)).toBe('…The fuse is 3 A. Fit no other. More…');
});
