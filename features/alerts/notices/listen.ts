import { z } from 'zod';
import { HOUR, SECOND } from '../../../core/clock.ts';
import { derivedId } from '../../../core/ids.ts';
import type { Job } from '../../../core/job.ts';
import { t } from '../../../core/translate.ts';
import { acceptNotice, noticeSchema } from '../../../db/notices.ts';
import { People } from '../../../db/people.ts';
import { NOTIFY_EVENT } from '../../../home/automations.ts';
import type { HomeEvent } from '../../../mcp/servers/home-assistant/client.ts';
import type { Host } from '../../host.ts';
import { languageOf, posting } from '../post.ts';

/** Events wait here while the database is away. More than this is a flood. */
const MAX_WAITING = 1000;

type Why = [key: string, values: Record<string, string | number>];

/** Takes notices from Home Assistant's event bus. Every worker hears each one, and one of them stores it. */
export function listenForNotices(host: Host): Job {
  const waiting: HomeEvent[] = [];
  let unsubscribe: (() => void) | undefined;
  return {
    what: 'take a notice from Home Assistant',
    everyMs: SECOND / 10,
    firstAfterMs: 0,
    async run() {
      unsubscribe ??= host.home.onEvent(NOTIFY_EVENT, (event) => {
        if (waiting.length < MAX_WAITING) waiting.push(event);
      });
      for (let event = waiting[0]; event; event = waiting[0]) {
        const why = await accept(event, host);
        if (why) await refuse(why, host);
        waiting.shift();
      }
    },
    close: () => unsubscribe?.(),
  };
}

async function accept(
  { data, time_fired, context }: HomeEvent,
  { storage, clock }: Host,
): Promise<Why | undefined> {
  const parsed = noticeSchema.safeParse(data);
  if (!parsed.success) return ['malformed', { cause: z.prettifyError(parsed.error).slice(0, 300) }];
  const origin = derivedId(time_fired, context.id, JSON.stringify(data));
  const result = await acceptNotice({ ...storage, db: storage.urgent }, parsed.data, clock.now(), origin);
  if (result.kind === 'unknown') return ['unknown', { name: result.name, known: result.known.join(', ') }];
  return result.kind === 'flood' ? ['flood', {}] : undefined;
}

/** An event cannot be answered, so the admins hear why, once an hour for each cause. */
async function refuse([key, values]: Why, host: Host): Promise<void> {
  host.log.warn({ cause: key, ...values }, `refused a ${NOTIFY_EVENT} event`);
  if ((await host.storage.cache.count(`notice-refused:${key}`, HOUR)) > 1) return;
  await posting(host, async (sql, post) => {
    const admins = (await new People(sql).reachable(host.clock.now())).filter(({ role }) => role === 'admin');
    for (const admin of admins) {
      const language = languageOf(admin);
      const why = t(language, `alerts:notice.${key}`, values);
      await post(admin.id, { text: t(language, 'alerts:notice.refused', { why }), silent: true });
    }
  });
}
