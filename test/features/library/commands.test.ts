import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { afterAll, beforeAll, expect, inject, test } from 'vitest';
import { runHearth } from '../../support/hearth.ts';
import { connectOverStdio } from '../../support/stdio.ts';
import { testDatabaseUrl, testDataFolder } from '../../support/storage.ts';
import { pdfOf, purifierManual } from './pdf.ts';

let folder: string;
let env: Record<string, string>;
beforeAll(async () => {
  folder = await testDataFolder();
  env = inject('postgresUrl') ? { DATABASE_URL: await testDatabaseUrl() } : { HEARTH_DATA_DIR: folder };
});
afterAll(() => rmSync(folder, { recursive: true }));

function file(name: string, contents: Buffer | string) {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

test('documents added from the terminal are served over stdio, listed and removed', async () => {
  const files = [
    file('scan.pdf', pdfOf([[]])),
    join(folder, 'missing.txt'),
    file('Breeze 300.pdf', purifierManual),
  ];
  const added = await runHearth(['library', 'add', ...files], env);
  expect(added).toMatchObject({
    code: 1,
    stdout: '“Breeze 300.pdf” (4 pages) is in the household’s library.\n',
  });
  expect(added.stderr).toMatch(/looks scanned.*Cannot read .*missing.txt.*indexed 4 of 4 passages/s);

  const client = new Client({ name: 'test', version: '1' });
  await connectOverStdio(client, 'library', env, folder);
  const result = await client.callTool({ name: 'search_library', arguments: { query: 'night mode' } });
  await client.close();
  const [best] = JSON.parse((result.content as { text: string }[])[0]?.text ?? '');
  expect(best).toMatchObject({ document: 'Breeze 300', page: 3 });

  const { stdout } = await runHearth(['library', 'list'], env);
  expect(stdout).toMatch(/^\w+ {2}shared +Breeze 300.pdf \(4 p.\)\n$/);
  const removed = await runHearth(['library', 'remove', stdout.split(' ')[0] ?? ''], env);
  expect(removed.stdout).toBe('Removed “Breeze 300.pdf”.\n');
});

function dataSet(name: string, corpus: object[], questions: object[]) {
  mkdirSync(join(folder, name));
  const lines = (rows: object[]) => `\ufeff${rows.map((row) => `${JSON.stringify(row)}\r\n`).join('')}\r\n`;
  file(`${name}/corpus.jsonl`, lines(corpus));
  file(`${name}/questions.jsonl`, lines(questions));
  return join(folder, name);
}

test('eval recall scores the share of supporting passages found, within each dataset', async () => {
  const corpus = [
    { id: 'a', dataset: 'one', title: 'Garden', text: 'The pond is fed by the Koi Pump.' },
    { id: 'b', dataset: 'one', title: 'Koi Pump', text: 'Takes a 3 A fuse.' },
    { id: 'c', dataset: 'two', title: 'Pond', text: 'The pond is deep.' },
  ];
  const questions = [
    { dataset: 'one', question: 'What feeds the pond?', supporting_ids: ['a', 'b'] },
    { dataset: 'two', question: 'What feeds the pond?', supporting_ids: ['a', 'c'] },
  ];
  const { stdout } = await runHearth(['eval', 'recall', dataSet('good', corpus, questions), '--json']);
  expect(JSON.parse(stdout).groups).toEqual([
    { dataset: 'one', questions: 1, recall_at_5: 100 },
    { dataset: 'two', questions: 1, recall_at_5: 50 },
  ]);
});

test('eval recall names the line that it cannot read', async () => {
  const message = { id: 'a', conversation: 'c', speaker: 'A', text: 'Hello', time: '1:56 pm on 8 May, 2023' };
  const dir = dataSet('bad', [message, { ...message, time: 'teatime' }], []);
  expect((await runHearth(['eval', 'recall', dir])).stderr).toMatch(
    /corpus.jsonl, line 2: time: use a time such as/,
  );
});
