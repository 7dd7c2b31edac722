import { z } from 'zod';
import { SECOND } from '../../core/clock.ts';
import { withDeadline } from '../../core/deadline.ts';
import { messageOf } from '../../core/errors.ts';
import type { Health, ReportHealth } from '../../core/health.ts';
import { derivedId } from '../../core/ids.ts';
import type { Logger } from '../../core/logger.ts';
import { clip } from '../../language/search/clip.ts';
import {
  dot,
  type EmbeddingsEndpoint,
  InputRefusedError,
  requestEmbeddings,
} from '../../language/search/embeddings-api.ts';
import type { Embedding, Passage } from '../../language/search/passage.ts';
import type { Sql } from '../database.ts';
import { Embeddings } from '../embeddings.ts';
import { Settings } from '../settings.ts';

/** Rides along with every request. A server can swap its model and keep the name; this vector then moves. */
const PROBE = 'The kettle is in the kitchen.';
const SAME_MODEL = 0.98;
const SETTING = 'embedding-space';
const spaceSchema = z.object({ id: z.string(), model: z.string(), probe: z.array(z.number()) });
type Space = z.infer<typeof spaceSchema>;

const BATCH = 16;
const BATCH_DEADLINE = 60 * SECOND;
/** Tried in turn: small models take only a few hundred tokens. */
const INPUT_TOKENS = [400, 100];

export interface EmbedderOptions {
  endpoint: EmbeddingsEndpoint;
  waitMs: number;
  sql: Sql;
  log: Logger;
  reportHealth: ReportHealth;
  /** Asks for `catchUp` to be run soon. */
  onBehind(): void;
}

/** Keeps passages embedded, and embeds queries for as long as the server answers in time. */
export class Embedder {
  private space?: Space;
  private health?: Health;
  /** After a failure no search waits for the server, until `catchUp` has heard from it again. */
  private failing = false;
  private embeddedThrough = 0;
  private readonly store: Embeddings;
  private readonly settings: Settings;

  constructor(private readonly options: EmbedderOptions) {
    this.store = new Embeddings(options.sql);
    this.settings = new Settings(options.sql);
  }

  async embedQuery(query: string): Promise<Embedding | undefined> {
    if (this.failing) return undefined;
    try {
      const { space, vectors } = await this.request(
        [clip(query, 100)],
        AbortSignal.timeout(this.options.waitMs),
      );
      return { space, vector: vectors[0] ?? [] };
    } catch (error) {
      this.fail(error);
      return undefined;
    }
  }

  /** Embeds whatever has no vector from today's model. False if the server failed. */
  async catchUp(signal: AbortSignal, { fromStart = false } = {}): Promise<boolean> {
    if (fromStart) this.embeddedThrough = 0;
    try {
      // The first request may have to wait while the server loads its model. The second shows its pace.
      if (this.failing || !this.health) await this.request([], withDeadline(signal, BATCH_DEADLINE));
      if (this.failing) {
        await this.request([], withDeadline(signal, this.options.waitMs));
        this.failing = false;
      }
      while (await this.embedBatch(signal));
      this.report({ state: 'up', detail: this.options.endpoint.model });
      return true;
    } catch (error) {
      if (!signal.aborted) this.fail(error);
      return false;
    }
  }

  private async embedBatch(signal: AbortSignal): Promise<boolean> {
    this.space ??= await this.settings.get(SETTING, spaceSchema);
    const known = this.space?.model === this.options.endpoint.model ? this.space.id : '';
    const batch = await this.store.missing(known, this.embeddedThrough, BATCH);
    if (batch.length === 0) return false;
    await this.embed(batch, INPUT_TOKENS, signal);
    if (this.space?.id === known) this.embeddedThrough = batch.at(-1)?.id ?? 0;
    return true;
  }

  private async embed(
    batch: Passage[],
    [tokens = 0, ...fewer]: number[],
    signal: AbortSignal,
  ): Promise<void> {
    const texts = batch.map((passage) => clip(wordsOf(passage), tokens));
    try {
      const { space, vectors } = await this.request(texts, withDeadline(signal, BATCH_DEADLINE));
      await this.store.save(space, new Map(batch.map(({ id }, at) => [id, vectors[at] ?? []])));
    } catch (error) {
      if (!(error instanceof InputRefusedError)) throw error;
      // Some servers take few inputs at once, and others only short ones.
      if (batch.length > 1) for (const passage of batch) await this.embed([passage], INPUT_TOKENS, signal);
      else if (fewer.length > 0) await this.embed(batch, fewer, signal);
      else throw error;
    }
  }

  private async request(
    texts: string[],
    signal: AbortSignal,
  ): Promise<{ space: string; vectors: number[][] }> {
    const [probe = [], ...vectors] = await requestEmbeddings(
      this.options.endpoint,
      [PROBE, ...texts],
      signal,
    );
    return { space: await this.spaceOf(probe), vectors };
  }

  private async spaceOf(probe: number[]): Promise<string> {
    const { model } = this.options.endpoint;
    const fits = (space: Space): boolean =>
      space.model === model && space.probe.length === probe.length && dot(space.probe, probe) > SAME_MODEL;
    if (this.space && fits(this.space)) return this.space.id;

    const stored = await this.settings.get(SETTING, spaceSchema);
    this.space = stored && fits(stored) ? stored : { id: derivedId(model, probe.join()), model, probe };
    this.embeddedThrough = 0;
    if (this.space !== stored) {
      await this.settings.set(SETTING, this.space);
      if (stored) {
        const detail =
          'The embedding model has changed. Recall is lexical until everything is embedded again.';
        this.report({ state: 'down', detail });
      }
      this.options.onBehind();
    }
    return this.space.id;
  }

  private fail(error: unknown): void {
    const { name, cause } = error as Error;
    const reason = name === 'TimeoutError' ? 'no answer in time' : messageOf(cause ?? error);
    this.report({
      state: 'down',
      detail: `The embeddings server failed (${reason}). Recall is lexical meanwhile.`,
    });
    if (!this.failing) this.options.onBehind();
    this.failing = true;
  }

  private report(health: Health): void {
    if (health.detail === this.health?.detail) return;
    if (health.state === 'down') this.options.log.warn(health.detail);
    else if (this.health) this.options.log.info('Embeddings are up to date. Recall is hybrid again.');
    this.health = health;
    this.options.reportHealth('embeddings', health);
  }
}

function wordsOf({ speaker, title, heading, text }: Passage): string {
  return [speaker, title, heading, text].filter(Boolean).join(': ');
}
