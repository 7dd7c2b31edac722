import { carryOut } from '../../../agent/carry-out.ts';
import type { Candidate, Handled, Scope } from '../../../agent/feature.ts';
import { t } from '../../../core/translate.ts';
import type { Plan } from '../../../db/plan.ts';
import { Plans } from '../../../db/plans.ts';
import { cancelling } from '../../../db/plans-made.ts';
import { timeSettingOf } from '../../../home/sun.ts';
import { partSettledBy, without } from '../../../language/time/find.ts';
import { saysOnly } from '../../../language/time/time-words.ts';
import { whenIn } from '../../../language/time/when.ts';
import type { Utterance } from '../../../language/utterance.ts';
import type { Host } from '../../host.ts';
import { scheduleEvent } from '../later.ts';
import { matches } from '../words.ts';
import { BRIEF, briefing, type Outlooks } from './briefing.ts';

export function readBriefing(said: Utterance, outlooks: Outlooks, host: Host): Candidate[] {
  const sure = (run: Candidate['run']): Candidate[] => [{ unread: [], run }];
  const says = (kind: Parameters<typeof matches>[0], text = said.plain): boolean =>
    matches(kind, text).length > 0;
  const [well] = matches('all_well', said.plain);
  if (well) return sure((scope) => briefing(well.devices ? 'devices' : 'all_well', outlooks, host, scope));
  if (says('brief')) return sure((scope) => briefing('brief', outlooks, host, scope));
  if (says('stop_briefings')) return sure((scope) => stopBriefings(host, scope));
  const { gist, times } = said;
  // In "a morning briefing at 7", the morning belongs to both the name and the time.
  const isTimed =
    times.length > 0 && [times, times.slice(-1)].some((cut) => says('brief', without(gist, cut)));
  if (!isTimed) return [];
  if (times.every(({ time }) => saysOnly(time, 'now')))
    return sure((scope) => briefing('brief', outlooks, host, scope));
  const whens = whenIn(
    gist,
    timeSettingOf(host.home, host.clock.now()),
    partSettledBy(gist) ?? 'morning',
  )?.whens;
  if (!whens) return [];
  return sure((scope) => {
    const summary = t(scope.turn.language, 'alerts:brief.summary');
    return scheduleEvent(whens, { event: { name: BRIEF, payload: null }, summary }, scope);
  });
}

export async function briefingsOf(personId: string, { storage: { db, bus } }: Host): Promise<Plan[]> {
  return (await new Plans(db, bus).list(personId))
    .map(({ plan }) => plan)
    .filter(({ event }) => event?.name === BRIEF);
}

async function stopBriefings(host: Host, scope: Scope): Promise<Handled> {
  const plans = await briefingsOf(scope.turn.person.id, host);
  if (plans.length === 0) return { text: t(scope.turn.language, 'alerts:brief.none') };
  return carryOut(scope, ...plans.map(({ id }) => cancelling(id)));
}
