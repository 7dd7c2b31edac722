import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { exactNumber } from '../../../core/exact-numbers.ts';
import { dataOfText } from '../../../mcp/gateway/content.ts';
import { summaryOf } from '../../../mcp/gateway/prune.ts';
import { pageOf } from '../../../mcp/servers/sandbox/paging.ts';
import { runPython } from '../../../mcp/servers/sandbox/python.ts';

test('JSON Lines become one array, and other text stays text', () => {
  expect(dataOfText('{"a":1}\r\n\r\n{"a":2}\n')).toEqual([{ a: 1 }, { a: 2 }]);
  expect(dataOfText('{"a":1}\nand so on')).toBe('{"a":1}\nand so on');
});

test('a summary of anything is valid JSON within the limit', () => {
  const big = fc.oneof(fc.jsonValue(), fc.string({ unit: 'binary', minLength: 300, maxLength: 900 }));
  const data = fc.oneof(
    big,
    fc.array(big, { minLength: 20 }),
    fc.dictionary(fc.string({ unit: 'binary' }), fc.array(big)),
  );
  const property = fc.property(data, (value) => {
    const summary = summaryOf(value, 'r_1');
    expect(summary.length).toBeLessThanOrEqual(2000);
    expect(JSON.parse(summary).handle).toBe('r_1');
  });
  fc.assert(property, { seed: 7, numRuns: 50 });
});

test('a row too long for a page is read as text', () => {
  const data = { 'sensor.a': ['short', '长'.repeat(5000)] };
  expect(pageOf(data, { offset: 0 })).toMatchObject({ rows: ['short'], next_offset: 1 });
  expect(pageOf(data, { offset: 1 })).toMatchObject({ note: expect.stringContaining('"sensor.a.1"') });
  expect(pageOf(data, { offset: 4998, path: 'sensor.a.1' })).toMatchObject({ total: 5000, text: '长长' });
  expect(pageOf(data, { offset: 9 })).toMatchObject({ total: 2, rows: [] });
});

describe('the sandbox', () => {
  const run = (code: string, data?: unknown, seconds = 20) =>
    runPython(code, data, new AbortController().signal, { seconds, megabytes: 64 });

  test('returns prints and the last expression', async () => {
    const code =
      'import math\nprint("n", len(data))\n{"top": max(data), "big": 2**70, "root": math.sqrt(4), "when": data[2]}';
    expect(await run(code, [1, 2.5, 1_798_000_000_000])).toEqual({
      printed: 'n 3',
      value: {
        top: 1_798_000_000_000,
        big: exactNumber('1180591620717411303424'),
        root: 2,
        when: 1_798_000_000_000,
      },
    });
  });

  test.each([
    ['open("data.txt").read()', /NameError|not/],
    ['import os\nos.getenv("PATH")', /not/],
    ['import socket', /ModuleNotFoundError/],
    ['x = "a" * 10**9', /MemoryError/],
    ['1 +', /SyntaxError/],
  ])('%j fails with its cause', async (code, cause) => {
    await expect(run(code)).rejects.toThrow(cause);
  });

  test('ends an endless loop, and a single operation that ignores the limit', async () => {
    const endless = ['while True: pass', 'x = 7 ** 30_000_000\n(x * x * x) % (x + 1)'].map((code) =>
      run(code, null, 0.2),
    );
    await Promise.all(endless.map((one) => expect(one).rejects.toThrow(/time|memory/i)));
  });
});
