import { DateTime } from 'luxon';
import { z } from 'zod';
import type { Scope } from '../../../agent/feature.ts';
import { bullets, paragraphs } from '../../../agent/reply/lists.ts';
import type { Reply } from '../../../core/reply.ts';
import { t } from '../../../core/translate.ts';
import { AlertSettings } from '../../../db/alert-settings.ts';
import { Plans } from '../../../db/plans.ts';
import { clockTimeOf } from '../../../language/time/local.ts';
import type { Host } from '../../host.ts';
import { isQuiet } from '../post.ts';
import { attentionResult } from './attention.ts';

/** The event that a scheduled briefing queues. */
export const BRIEF = 'brief';

/** What another feature can say about today: the weather, or the calendar. Undefined if there is none. */
export type Outlook = (now: DateTime, scope: Scope) => Promise<Reply | undefined>;
export type Outlooks = Record<'weather' | 'calendar', Outlook>;

const UPKEEP = ['integrations', 'repairs', 'automations', 'updates'];
const health = z.object({ lines: z.array(z.string()) });

/** "Is everything ok?" asks for the same, and gets its answer first. "Is anything broken?" gets only that. */
export async function briefing(
  asked: 'brief' | 'all_well' | 'devices',
  outlooks: Outlooks,
  host: Host,
  scope: Scope,
): Promise<Reply> {
  const { language, person, startedAt, input } = scope.turn;
  const now = DateTime.fromMillis(startedAt, { zone: host.home.timeZone, locale: language });
  const section = (key: string, body: string | undefined): string | false =>
    !!body && `**${t(language, `alerts:brief.heading.${key}`)}**\n${body}`;
  const [outcome] = await scope.act([{ name: 'needs_attention', args: { overnight: true } }]);
  const found = attentionResult.safeParse(outcome?.data).data;
  const [weather, calendar] =
    found && asked !== 'devices'
      ? [await outlooks.weather(now, scope), await outlooks.calendar(now, scope)]
      : [];
  const attention = found?.attention;
  const upkeep = found && person.role === 'admin' ? await healthOf(scope) : [];
  const verdict = attention?.length
    ? section('attention', bullets(attention))
    : t(language, attention ? 'alerts:brief.all_well' : 'alerts:brief.blind');
  const day =
    asked === 'devices'
      ? []
      : [
          section('weather', weather?.text),
          section('calendar', calendar?.text),
          section('reminders', bullets(await remindersOf(now, host, scope))),
          section('overnight', bullets(found?.overnight ?? [])),
        ];
  const silent =
    input.kind === 'event' && isQuiet(await new AlertSettings(host.storage.db).of(person.id), host);
  return {
    text: paragraphs(...(asked === 'brief' ? [...day, verdict] : [verdict, ...day]), ...upkeep),
    private: true,
    silent: silent || undefined,
  };
}

/** Paragraphs on Home Assistant's own troubles. Offline devices are among what needs attention. */
async function healthOf(scope: Scope): Promise<string[]> {
  const outcomes = await scope.act(UPKEEP.map((only) => ({ name: 'home_health', args: { only } })));
  return outcomes.flatMap(({ data }) => health.safeParse(data).data?.lines ?? []);
}

async function remindersOf(
  now: DateTime,
  { storage: { db, bus }, home }: Host,
  { turn }: Scope,
): Promise<string[]> {
  const plans = await new Plans(db, bus).list(turn.person.id);
  return plans.flatMap(({ plan: { message, trigger }, dueAt }) =>
    message && dueAt && trigger.kind !== 'state' && dueAt <= +now.endOf('day')
      ? t(turn.language, 'alerts:brief.reminder', { time: clockTimeOf(dueAt, home.timeZone), message })
      : [],
  );
}
