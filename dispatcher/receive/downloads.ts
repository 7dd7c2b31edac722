import type { Conversation } from '../../core/conversation.ts';
import type { FileRef } from '../../core/reply.ts';
import { DatabaseUnavailableError } from '../../core/unavailable.ts';
import { Arrivals, type HeldRow } from '../../db/arrivals.ts';
import { FileStore } from '../../db/files.ts';
import { ApiError } from '../api.ts';
import type { Context } from '../context.ts';
import { KeyedWork } from '../keyed-work.ts';
import type { Lease } from '../leases.ts';
import { backoffMs, sleep } from '../waiting.ts';
import type { Arrival, RemoteFile } from './arrival.ts';
import { Notices } from './notices.ts';

const LIMIT_MB = 20;
/** An album has no end marker, so it is whole once no part has come for this long. */
const ALBUM_QUIET_MS = 1000;
const TRIES = 5;

interface Held {
  arrival: Arrival;
  conversation: Conversation;
  language: string;
}

interface Fetched {
  file: Omit<FileRef, 'id'>;
  bytes: Buffer;
}

/** Names the message that tells the writer why. */
class Unfetchable extends Error {
  constructor(
    why: 'too_big' | 'download_failed',
    readonly file: RemoteFile,
  ) {
    super(why);
  }
}

/**
 * A message with a file is stored and acknowledged at once, and enters the inbox when the file has been
 * fetched. Later messages of that conversation wait behind it; nobody else's do.
 */
export class Downloads {
  private readonly arrivals: Arrivals;
  private readonly work: KeyedWork;

  constructor(private readonly context: Context) {
    this.arrivals = new Arrivals(context.storage.db);
    this.work = new KeyedWork(
      (id) => context.leases.holding(`files:${id}`, (lease) => this.drain(id, lease)),
      (err, conversationId) => context.log.warn({ err, conversationId }, 'held messages will be tried again'),
    );
  }

  async hold(held: Held): Promise<void> {
    const { id, personId } = held.conversation;
    await this.arrivals.hold(held.arrival.key, id, personId, held);
    this.work.wake(id);
  }

  async sweep(): Promise<void> {
    for (const id of await this.arrivals.heldConversations()) this.work.wake(id);
  }

  idle(): Promise<void> {
    return this.work.idle();
  }

  private async drain(conversationId: string, lease: Lease): Promise<void> {
    for (;;) {
      lease.check();
      const [first, ...rest] = await this.arrivals.held<Held>(conversationId);
      if (!first) return;
      const { album } = first.body.arrival;
      const parts = [first, ...rest.filter(({ body }) => album && body.arrival.album === album)];
      const waitMs = album ? ALBUM_QUIET_MS - Math.min(...parts.map(({ ageMs }) => ageMs)) : 0;
      if (waitMs > 0) await sleep(waitMs, lease.signal);
      else
        await this.pass(first.body, parts, lease).catch((err) =>
          this.setAside(first.body, parts, lease, err),
        );
    }
  }

  /** Keeps one message that cannot be stored from holding up its conversation for ever. */
  private async setAside(held: Held, parts: HeldRow<Held>[], lease: Lease, err: unknown): Promise<void> {
    if (lease.signal.aborted || err instanceof DatabaseUnavailableError) throw err;
    await new Notices(this.context, held.arrival, held.language).say('failed');
    await this.arrivals.release(
      held.conversation.id,
      parts.map(({ seq }) => seq),
    );
    this.context.log.error({ err, key: held.arrival.key }, 'set aside a held message that cannot be stored');
  }

  /** Makes one inbox row of a message, or of an album's parts. */
  private async pass({ conversation, language }: Held, parts: HeldRow<Held>[], lease: Lease): Promise<void> {
    const { db, inbox } = this.context.storage;
    const seqs = parts.map(({ seq }) => seq);
    const arrivals = parts
      .map(({ body }) => body.arrival)
      .sort((a, b) => Number(a.messageId) - Number(b.messageId));
    const lead = arrivals.find(({ overheard }) => !overheard);
    const fetched = lead && (await this.fetchAll(arrivals, new Notices(this.context, lead, language), lease));
    if (!lead || !fetched) return void (await this.arrivals.release(conversation.id, seqs));

    const accepted = await db.transaction(async (sql) => {
      // Gone if the writer sent /stop meanwhile.
      if ((await new Arrivals(sql).release(conversation.id, seqs)) === 0) return undefined;
      const attachments: FileRef[] = [];
      for (const { file, bytes } of fetched)
        attachments.push(await new FileStore(sql).save(conversation.personId, file, bytes));
      const text = arrivals.flatMap(({ input }) => (input.kind === 'message' && input.text) || []).join('\n');
      const input = attachments.length > 0 ? { ...lead.input, text, attachments } : lead.input;
      return inbox.store(sql, {
        conversation,
        input,
        key: lead.key,
        sentAt: lead.sentAt,
        messageId: lead.messageId,
      });
    });
    if (accepted) this.context.log.info({ turnId: accepted.turnId, key: lead.key }, 'message accepted');
    await inbox.wake(conversation);
  }

  /** Undefined, once the writer has been told, if any of the files cannot be had. */
  private async fetchAll(
    arrivals: Arrival[],
    notices: Notices,
    lease: Lease,
  ): Promise<Fetched[] | undefined> {
    try {
      const fetched: Fetched[] = [];
      for (const { file } of arrivals) if (file) fetched.push(await this.fetch(file, lease));
      return fetched;
    } catch (error) {
      if (!(error instanceof Unfetchable)) throw error;
      await notices.say(error.message, { name: error.file.name, limit: LIMIT_MB });
      return undefined;
    }
  }

  private async fetch(remote: RemoteFile, { signal }: Lease): Promise<Fetched> {
    const { fileId, size = 0, ...file } = remote;
    if (size > LIMIT_MB * 1024 * 1024) throw new Unfetchable('too_big', remote);
    for (let tries = 1; ; tries++) {
      try {
        return { file, bytes: await this.context.api.download(fileId, signal) };
      } catch (err) {
        if (!(err instanceof ApiError)) throw err;
        if (err.says(/file is too big/i)) throw new Unfetchable('too_big', remote);
        this.context.log.warn({ err, tries }, 'a download failed');
        if (err.isFinal || tries === TRIES) throw new Unfetchable('download_failed', remote);
        await sleep(err.retryAfterMs ?? backoffMs(tries), signal);
      }
    }
  }
}
