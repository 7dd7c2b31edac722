import { expect, test } from 'vitest';
import type { Scope } from '../../../agent/feature.ts';
import type { Files } from '../../../core/reply.ts';
import { jobSchema } from '../../../features/research/job.ts';
import { makePlan } from '../../../features/research/planner.ts';
import { reportOf } from '../../../features/research/report.ts';
import { writer } from '../../../features/research/writer.ts';
import { connect } from '../../agent/model/setup.ts';
import type { ModelOptions } from '../../support/model/index.ts';

const sources = ['One', 'Two', 'Three'].map((title) => ({
  title,
  url: `https://a.test/${title}`,
  text: 'word '.repeat(2000),
}));
const job = jobSchema.parse({
  request: 'heat pumps',
  language: 'en',
  key: 'k',
  tokens: 0,
  next: 'writer',
  sources,
});

async function scopeWith(answer: string, options?: ModelOptions) {
  const { model } = await connect({ script: () => answer, ...options });
  return {
    model,
    signal: new AbortController().signal,
    trace: () => {},
    turn: { startedAt: 0 },
  } as unknown as Scope;
}

test.each([
  ['Sure!\n```json\n{"searches": ["a", "b", "a"], "home": null}\n```\nGood luck {:', ['a', 'b']],
  ["{Searches: ['a', 'b',], // two\n home: 'none'}", ['a', 'b']],
  ['[{"queries": [{"id": "1", "query": "a"}, {"q": "b"}]}]', ['a', 'b']],
  ['{"searches": ["a", "b', ['a', 'b']],
  ['{"searches": "a"}', ['a']],
  ['My plan:\n1. **a**\n2. "b"', ['a', 'b']],
  ['I would love to help.', ['heat pumps']],
])('a plan is made of %j', async (answer, searches) => {
  const { brief } = await makePlan(await scopeWith(answer), job);
  expect(brief.plan).toEqual({ searches, home: [], library: [] });
});

test('the writer makes do with a small context', async () => {
  const scope = await scopeWith('A report.', { contextTokens: 3000 });
  expect(await writer(job, scope, { tokens: 60_000, calls: 0 })).toMatchObject({ draft: 'A report.' });
});

test('a report cites only what was read, numbered as it is cited', async () => {
  const draft =
    'Cheap [3, 9]. Quiet【1】[3](https://b.test), see [this](https://b.test) [7].\n\n## Sources\n[1] Made up';
  expect((await reportOf({ ...job, draft }, {} as Files, '')).text).toBe(
    String.raw`Cheap \[1\]. Quiet\[2\]\[1\], see this.

**Sources**
1. [Three](https://a.test/Three)
2. [One](https://a.test/One)`,
  );
});
