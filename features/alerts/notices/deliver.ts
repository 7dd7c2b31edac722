import { z } from 'zod';
import type { Handled, Scope } from '../../../agent/feature.ts';
import { privateAddress } from '../../../core/conversation.ts';
import { escapeMarkdown } from '../../../core/markdown.ts';
import type { Person } from '../../../core/person.ts';
import type { FileRef, Reply } from '../../../core/reply.ts';
import { t } from '../../../core/translate.ts';
import { AlertSettings } from '../../../db/alert-settings.ts';
import { type Notice, Notices } from '../../../db/notices.ts';
import { People } from '../../../db/people.ts';
import type { Host } from '../../host.ts';
import { isQuiet, languageOf } from '../post.ts';

export function wordNotice({ id, title, message, buttons }: Notice): Reply {
  return {
    key: `notice:${id}`,
    text: [title && `**${escapeMarkdown(title)}**`, escapeMarkdown(message)].filter(Boolean).join('\n'),
    buttons: buttons.map(({ label }, at) => [{ label, data: `notice:${id}:${at}` }]),
  };
}

/** A turn of its own, so that the messages and its end are stored together. */
export async function deliverNotice(payload: unknown, host: Host, scope: Scope): Promise<Handled> {
  const { db } = host.storage;
  const { notice } = (await new Notices(db).find(z.object({ id: z.string() }).parse(payload).id)) ?? {};
  if (!notice) return undefined;
  const store = new AlertSettings(db);
  const [people, settings] = await Promise.all([new People(db).reachable(host.clock.now()), store.all()]);
  const [taken] = notice.camera ? await scope.act([{ name: 'notice_picture', args: { id: notice.id } }]) : [];
  const picture = taken?.failure ? undefined : (taken?.data as FileRef | undefined);
  for (const person of people.filter(({ id }) => notice.to.includes(id))) {
    const to = privateAddress(person.id);
    const quiet = isQuiet(settings.get(person.id), host);
    const reply: Reply = {
      ...withPicture(notice, picture, person, host),
      urgent: notice.priority === 'high' || undefined,
      silent: notice.priority === 'low' || (quiet && notice.priority === 'high') || undefined,
    };
    if (quiet && notice.priority !== 'high') await store.hold(notice.id, person.id, reply);
    else if (to) scope.deliver({ to, reply });
  }
  return undefined;
}

/** An admin sees whichever camera the notice names. Others see only one that they could ask for. */
function withPicture(
  notice: Notice,
  picture: FileRef | undefined,
  person: Person,
  { home, rights }: Host,
): Reply {
  const reply = wordNotice(notice);
  const camera = home.entities.get(notice.camera ?? '');
  const maySee = person.role === 'admin' || (camera && rights.sight(person)(camera));
  if (!notice.camera || !maySee) return reply;
  if (picture) return { ...reply, files: [picture] };
  const missing = t(languageOf(person), 'home:no_picture', { name: camera?.name ?? notice.camera });
  return { ...reply, text: `${reply.text}\n\n${missing}` };
}
