import { z } from 'zod';
import { HOUR, SECOND } from '../core/clock.ts';
import { conversationOf } from '../core/conversation.ts';
import { newId } from '../core/ids.ts';
import { operator, peopleCalled } from '../core/person.ts';
import { json, type Sql } from './database.ts';
import { People } from './people.ts';
import { queueTurns } from './queue-turns.ts';
import type { Storage } from './storage.ts';

/** The event that an accepted notice queues. */
export const NOTICE_DUE = 'notice_due';
/** Within this time, a notice with the same key is a repeat. */
const KEY_MS = HOUR;
const RATE = { burst: 30, everyMs: 2 * SECOND };

// Home Assistant's templates turn "21.5" into a number.
const text = (most: number): z.ZodType<string, string | number> =>
  z.union([z.string(), z.number()]).transform(String).pipe(z.string().trim().min(1).max(most));

export const noticeSchema = z.strictObject({
  message: text(4000),
  to: z
    .union([text(100), z.array(text(100)).min(1).max(50)])
    .optional()
    .describe('A name, a role or `everyone`, or a list of them. The admins by default'),
  title: text(200).optional(),
  camera: z
    .string()
    .regex(/^camera\.\w{1,250}$/, 'use an id such as camera.porch')
    .optional(),
  priority: z.enum(['low', 'normal', 'high']).default('normal'),
  key: text(200).optional().describe('For an hour, a notice with the same key is not sent again'),
  buttons: z
    .array(z.union([text(64), z.strictObject({ label: text(64), id: text(200).optional() })]))
    .max(8)
    .optional()
    .describe('A press fires `hearth_button` in Home Assistant'),
});
export type NoticeInput = z.output<typeof noticeSchema>;

export interface Notice extends Omit<NoticeInput, 'to' | 'buttons'> {
  id: string;
  /** People's ids. */
  to: string[];
  buttons: { label: string; id: string }[];
}

export interface Press {
  personId: string;
  button: number;
}

export type Acceptance =
  | { kind: 'accepted' | 'duplicate'; id: string; to: string[] }
  | { kind: 'unknown'; name: string; known: string[] }
  | { kind: 'flood'; seconds: number };

/** Stores a notice and queues its delivery, or says why not. `origin` stands in for a missing key. */
export async function acceptNotice(
  storage: Storage,
  input: NoticeInput,
  now: number,
  origin?: string,
): Promise<Acceptance> {
  const people = await new People(storage.db).reachable(now);
  const groups = [input.to ?? 'admin'].flat().map((name) => ({ name, found: peopleCalled(name, people) }));
  const unknown = groups.find(({ found }) => found.length === 0);
  if (unknown) return { kind: 'unknown', name: unknown.name, known: people.map(({ name }) => name) };
  const recipients = [...new Set(groups.flatMap(({ found }) => found))];
  const to = recipients.map(({ name }) => name);
  const key = input.key ?? origin;
  const first = await new Notices(storage.db).withKey(key, now);
  if (first) return { kind: 'duplicate', id: first, to };
  const waitMs = await storage.cache.take('notices', RATE);
  if (waitMs > 0) return { kind: 'flood', seconds: Math.ceil(waitMs / SECOND) };

  const buttons = (input.buttons ?? [])
    .map((button) => (typeof button === 'string' ? { label: button } : button))
    .map((button) => ({ ...button, id: button.id ?? button.label }));
  const notice: Notice = { ...input, id: newId(), to: recipients.map(({ id }) => id), buttons };
  let id = notice.id;
  await queueTurns(storage, async (sql) => {
    id = await new Notices(sql).add(notice, key, now);
    // One that waits for a camera holds up no other kind.
    const address = { channel: 'api' as const, chatId: notice.camera ? 'notices-with-pictures' : 'notices' };
    const due = { kind: 'event' as const, name: NOTICE_DUE, payload: { id } };
    return id === notice.id
      ? [{ conversation: conversationOf(address, operator.id, 'plans'), input: due }]
      : [];
  });
  return { kind: id === notice.id ? 'accepted' : 'duplicate', id, to };
}

export class Notices {
  constructor(private readonly sql: Sql) {}

  async withKey(key: string | undefined, now: number): Promise<string | undefined> {
    const query = 'select id from notices where key = $1 and accepted_at > $2';
    return key && (await this.sql.query<{ id: string }>(query, [key, new Date(now - KEY_MS)]))[0]?.id;
  }

  /** Returns its id, or that of the notice which has its key. */
  async add(notice: Notice, key: string | undefined, now: number): Promise<string> {
    await this.sql.query('update notices set key = null where key = $1 and accepted_at <= $2', [
      key ?? null,
      new Date(now - KEY_MS),
    ]);
    const [row] = await this.sql.query<{ id: string }>(
      `insert into notices (id, key, body, accepted_at) values ($1, $2, $3, $4)
       on conflict (key) do update set key = notices.key returning id`,
      [notice.id, key ?? null, json(notice), new Date(now)],
    );
    return row?.id ?? notice.id;
  }

  async find(id: string): Promise<{ notice: Notice; pressed: Press | null } | undefined> {
    const query = 'select body as notice, pressed from notices where id = $1';
    return (await this.sql.query<{ notice: Notice; pressed: Press | null }>(query, [id]))[0];
  }

  /** False if someone was first. */
  async press(id: string, press: Press): Promise<boolean> {
    const query = 'update notices set pressed = $2 where id = $1 and pressed is null returning 1';
    return (await this.sql.query(query, [id, json(press)])).length > 0;
  }

  async unpress(id: string): Promise<void> {
    await this.sql.query('update notices set pressed = null where id = $1', [id]);
  }
}
