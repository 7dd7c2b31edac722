import { privateAddress } from '../../core/conversation.ts';
import { DEFAULT_LANGUAGE, languageOfTag } from '../../core/language.ts';
import type { Person } from '../../core/person.ts';
import type { Reply } from '../../core/reply.ts';
import { AlertSettings, type PersonalAlerts } from '../../db/alert-settings.ts';
import type { Sql } from '../../db/database.ts';
import { Outbox } from '../../db/outbox.ts';
import { People } from '../../db/people.ts';
import { isWithin } from '../../home/conditions.ts';
import type { Host } from '../host.ts';

export type Post = (personId: string, reply: Reply) => Promise<void>;

export function languageOf(person: Person): string {
  return languageOfTag(person.language) ?? DEFAULT_LANGUAGE;
}

export function isQuiet(settings: PersonalAlerts | undefined, { clock, home }: Host): boolean {
  return !!settings?.quiet && isWithin(settings.quiet, clock.now(), home.timeZone);
}

/** Writes messages in the transaction that records them, so that a crash neither loses nor doubles one. */
export async function posting<T>(
  { storage: { urgent, bus } }: Host,
  work: (sql: Sql, post: Post) => Promise<T>,
): Promise<T> {
  const chats = new Set<string>();
  // A dispatcher that heard before the commit would find nothing.
  const unheard = { publish: () => {}, subscribe: () => () => {} };
  const result = await urgent.transaction((sql) =>
    work(sql, async (personId, reply) => {
      const to = privateAddress(personId);
      if (!to) return;
      await new Outbox(sql, unheard).add({ to, reply });
      chats.add(to.chatId);
    }),
  );
  for (const chatId of chats) bus.publish('outbox', { channel: 'telegram', chatId });
  return result;
}

/** Sends what was kept for people whose quiet hours have ended. */
export async function releaseHeld(host: Host): Promise<void> {
  const store = new AlertSettings(host.storage.db);
  for (const personId of await store.holders()) {
    if (isQuiet(await store.of(personId), host)) continue;
    await posting(host, async (sql, post) => {
      const stays = (await new People(sql).reachable(host.clock.now())).some(({ id }) => id === personId);
      for (const reply of await new AlertSettings(sql).release(personId))
        if (stays) await post(personId, reply);
    });
  }
}
