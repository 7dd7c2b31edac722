import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { SECOND } from '../../../core/clock.ts';
import { derivedId } from '../../../core/ids.ts';
import { groupBy } from '../../../core/lists.ts';
import { type Person, telegramUserId } from '../../../core/person.ts';
import type { Reply } from '../../../core/reply.ts';
import { defineTool, type Tool, type ToolContext, ToolError } from '../../../core/tool-server.ts';
import { listOf, t } from '../../../core/translate.ts';
import { AlertSettings } from '../../../db/alert-settings.ts';
import { Outbox } from '../../../db/outbox.ts';
import { People } from '../../../db/people.ts';
import { peopleMeant } from '../../../language/people.ts';
import { utteranceOf } from '../../../language/utterance.ts';
import type { Host } from '../../host.ts';
import { isQuiet, languageOf, posting } from '../post.ts';
import { matches } from '../words.ts';

/** The event that tells a sender that a message did not arrive. */
export const UNDELIVERED = 'message_undelivered';
const undelivered = z.object({ name: z.string(), message: z.string() });
/** How long the sender's reply waits to hear from Telegram. */
const FATE_MS = 3 * SECOND;
const LOOK_MS = 50;

export const messageText = z.string().trim().min(1).max(2000);

export function tellOfUndelivered(payload: unknown, language: string): Reply {
  return { text: t(language, 'alerts:family.undelivered', undelivered.parse(payload)), status: 'failed' };
}

/** Throws a `ToolError` unless this person may send that, and each of `to` is someone in the family. */
export async function recipientsOf(
  { to, message }: { to: string[]; message: string },
  { person, language }: Pick<ToolContext, 'person' | 'language'>,
  { storage, clock }: Host,
): Promise<Person[]> {
  const people = await new People(storage.db).reachable(clock.now());
  const raisesAlarm =
    matches('emergency', utteranceOf(message).gist).length > 0 &&
    to.every((id) => people.find((each) => each.id === id)?.role === 'admin');
  if (person.role === 'guest' && !raisesAlarm && !(await new AlertSettings(storage.db).guestsMaySend()))
    throw new ToolError('denied', 'Guests may not send messages.', t(language, 'alerts:family.not_guests'));
  const found = to.flatMap((name) => {
    const meant = peopleMeant(name, people);
    if (meant.length > 0) return meant;
    const known = people.map((each) => each.name).join(', ');
    throw new ToolError(
      'bad_input',
      `Nobody is called "${name}". There are: ${known}.`,
      t(language, 'alerts:family.unknown', { name }),
    );
  });
  const others = [...new Set(found)].filter(({ id }) => id !== person.id);
  if (others.length > 0) return others;
  throw new ToolError('bad_input', 'That is only the writer.', t(language, 'alerts:family.only_you'));
}

export function namesOf(people: Person[], language: string): string {
  return listOf(
    language,
    people.map(({ name }) => name),
  );
}

export function sendMessageTool(host: Host): Tool {
  return defineTool({
    name: 'send_message',
    group: 'family',
    effect: 'write',
    description: "Send people in the household a Telegram message now, in the writer's name.",
    input: z.object({
      to: z.array(z.string().max(100)).min(1).max(50).describe('Names, roles or "everyone"'),
      message: messageText,
      reminder: z.boolean().optional(),
    }),
    async summarise({ to, message }, context) {
      const names = namesOf(await recipientsOf({ to, message }, context, host), context.language);
      return t(context.language, 'alerts:family.tell', { names, message });
    },
    async run({ to, message, reminder }, context) {
      const { language } = context;
      const recipients = await recipientsOf({ to, message }, context, host);
      const key = `message:${derivedId(context.turnId, context.callId)}`;
      const held = await send(host, recipients, context, { key, message, reminder });
      const sent = recipients.filter(({ id }) => !held.has(id));
      const fates = await fatesOf(host, key, sent);
      const lines = [
        // One that did not arrive gets a message of its own, however late that turns out.
        ...groupBy(sent, (person) => fates.get(person.id) ?? 'waiting')
          .map((alike) => ({ fate: fates.get(alike[0].id) ?? 'waiting', names: namesOf(alike, language) }))
          .filter(({ fate }) => fate !== 'undelivered')
          .map(({ fate, names }) => t(language, `alerts:family.${fate}`, { names, message })),
        ...recipients.flatMap(({ id, name }) =>
          held.has(id) ? t(language, 'alerts:family.held', { name, until: held.get(id) ?? '' }) : [],
        ),
      ];
      const data = Object.fromEntries(
        recipients.map(({ id, name }) => [name, fates.get(id) ?? 'held for quiet hours']),
      );
      return { data, notice: { text: lines.join('\n') || t(language, 'alerts:family.none_reached') } };
    },
  });
}

/** A call for help is a hazard too, and does not wait for the morning. */
function isUrgent(message: string): boolean {
  const { gist } = utteranceOf(message);
  return (['emergency', 'distress', 'urgent'] as const).some((kind) => matches(kind, gist).length > 0);
}

/** Returns, for each person who is in their quiet hours, when those end. */
function send(
  host: Host,
  recipients: Person[],
  { person, conversation }: ToolContext,
  { key, message, reminder }: { key: string; message: string; reminder?: boolean },
): Promise<Map<string, string>> {
  return posting(host, async (sql, post) => {
    const store = new AlertSettings(sql);
    const settings = await store.all();
    const held = new Map<string, string>();
    const urgent = isUrgent(message) || undefined;
    for (const recipient of recipients) {
      const { id, name } = recipient;
      const text = t(languageOf(recipient), `alerts:family.${reminder ? 'reminder' : 'message'}`, {
        name: person.name,
        message,
      });
      const reply: Reply = {
        key,
        text,
        urgent,
        ifUndelivered: { conversation, name: UNDELIVERED, payload: { name, message } },
      };
      if (!urgent && isQuiet(settings.get(id), host)) held.set(id, settings.get(id)?.quiet?.before ?? '');
      await (held.has(id) ? store.hold(key, id, reply) : post(id, reply));
    }
    return held;
  });
}

async function fatesOf(
  { storage: { db, bus } }: Host,
  key: string,
  people: Person[],
): Promise<Map<string, string>> {
  const chats = new Map(people.map(({ id }) => [telegramUserId(id) ?? '', id]));
  for (const deadline = performance.now() + FATE_MS; ; await sleep(LOOK_MS)) {
    const fates = await new Outbox(db, bus).fatesOf(key, [...chats.keys()]);
    if (performance.now() > deadline || fates.every(({ fate }) => fate !== 'waiting'))
      return new Map(fates.map(({ chatId, fate }) => [chats.get(chatId) ?? '', fate]));
  }
}
