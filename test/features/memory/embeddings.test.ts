import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { createLifetime } from '../../../cli/lifetime.ts';
import { openRuntime } from '../../../cli/wiring/storage.ts';
import { parseConfig } from '../../../core/config/schema.ts';
import { loadBackup } from '../../../db/backup/load.ts';
import { saveBackup } from '../../../db/backup/save.ts';
import { hasPgvector } from '../../../db/embeddings.ts';
import { Passages } from '../../../db/passages.ts';
import { openSearch } from '../../../db/search/open.ts';
import { embeddingModel, startEmbeddings } from '../../support/embeddings/index.ts';
import { postgres } from '../../support/postgres.ts';
import { describeWith } from '../../support/programs.ts';
import { testDatabaseUrl, testDataFolder } from '../../support/storage.ts';

const FACTS = ['I am allergic to peanuts', 'The boiler is serviced in October', 'Our dog is called Biscuit'];
/** Shares no word with its answer. */
const QUESTION = 'which snacks make me ill?';

describeWith({ 'an embedding model': embeddingModel, postgres }, 'with a real embedding model', () => {
  let server: Awaited<ReturnType<typeof startEmbeddings>>;
  beforeAll(async () => {
    server = await startEmbeddings();
  });
  afterAll(() => server.stop());

  async function open(env: Record<string, string>) {
    const config = parseConfig({
      ...server.env,
      HEARTH_LOG_LEVEL: 'silent',
      EMBEDDINGS_WAIT_MS: '30000',
      ...env,
    });
    const lifetime = createLifetime(config);
    onTestFinished(() => lifetime.close());
    const runtime = await openRuntime(lifetime);
    const { db } = runtime.storage;
    const { retriever, indexer } = openSearch(runtime);
    return {
      db,
      indexer,
      health: () => lifetime.health.get('embeddings'),
      add: (owner: string, texts: string[]) =>
        new Passages(db).add(
          texts.map((text) => ({ shelf: `facts/${owner}`, owner, source: '', text, at: 0 })),
        ),
      async best(question: string, owner = 'a') {
        const { hits, method } = await retriever.search([`facts/${owner}`], question, 10);
        return [method, hits[0]?.passage.text];
      },
    };
  }

  async function filled(env: Record<string, string>) {
    const store = await open(env);
    await store.add('a', FACTS);
    await store.indexer.catchUp();
    return store;
  }

  test('finds by meaning, for the owner alone, and a backup carries the vectors to PostgreSQL and back', async () => {
    const [folder, scratch] = [await testDataFolder(), mkdtempSync(join(tmpdir(), 'hearth-backup-'))];
    onTestFinished(() => [folder, scratch].forEach((path) => void rmSync(path, { recursive: true })));
    const embedded = await filled({ HEARTH_DATA_DIR: folder });
    await embedded.add('b', ['I play the cello']);
    await embedded.indexer.catchUp();
    expect(await embedded.best(QUESTION)).toEqual(['hybrid', FACTS[0]]);
    expect(await embedded.best(QUESTION, 'b')).toEqual(['hybrid', 'I play the cello']);
    expect(await hasPgvector(embedded.db)).toBe(true);

    const onServer = await open({ DATABASE_URL: await testDatabaseUrl() });
    for (const [from, to] of [
      [embedded, onServer],
      [onServer, embedded],
    ] as const) {
      await saveBackup(from.db, join(scratch, 'backup'), 0);
      await loadBackup(to.db, join(scratch, 'backup'), true);
      expect(await to.best(QUESTION)).toEqual(['hybrid', FACTS[0]]);
    }
  });

  test('goes on lexically while the server is down, and catches up by itself', async () => {
    const store = await filled({ DATABASE_URL: await testDatabaseUrl() });
    await server.stop();
    await store.add('a', ['My bicycle is locked at the station']);
    expect(await store.best('bicycle')).toEqual(['lexical', 'My bicycle is locked at the station']);
    expect(store.health()).toMatchObject({
      state: 'down',
      detail: expect.stringContaining('Recall is lexical'),
    });

    await server.start();
    store.indexer.start();
    await expect.poll(() => store.health()?.state).toBe('up');
    expect(await store.best('where is the bike?')).toEqual(['hybrid', 'My bicycle is locked at the station']);
  });

  test('does not wait for a server that hangs', async () => {
    const store = await filled({ DATABASE_URL: await testDatabaseUrl(), EMBEDDINGS_WAIT_MS: '100' });
    onTestFinished(server.freeze());
    expect(await store.best('boiler')).toEqual(['lexical', FACTS[1]]);
    expect(store.health()?.detail).toContain('no answer in time');
  });

  test('embeds again when the model changes, by name or behind the same name', async () => {
    const place = { DATABASE_URL: await testDatabaseUrl() };
    await filled(place);
    const store = await open({ ...place, EMBEDDINGS_MODEL: 'another' });
    const recovers = async () => {
      expect(await store.best('boiler')).toEqual(['lexical', FACTS[1]]);
      expect(store.health()?.detail).toContain('model has changed');
      await store.indexer.catchUp();
      expect(await store.best(QUESTION)).toEqual(['hybrid', FACTS[0]]);
      expect(store.health()?.state).toBe('up');
    };
    await recovers();
    await server.stop();
    await server.start({ reversed: true });
    await recovers();
  });
});
