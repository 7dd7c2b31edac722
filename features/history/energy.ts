import { DateTime } from 'luxon';
import { z } from 'zod';
import type { Candidate, Glance, Handled, Scope } from '../../agent/feature.ts';
import { bullets } from '../../agent/reply/lists.ts';
import { FOCUS_MS } from '../../agent/resolver/focus.ts';
import { locatePhrase } from '../../agent/resolver/plan.ts';
import type { Understood } from '../../agent/resolver/sentence-reader.ts';
import type { Situation } from '../../agent/resolver/situation.ts';
import type { Entity } from '../../core/home.ts';
import { label, t } from '../../core/translate.ts';
import { inKwh } from '../../home/energy.ts';
import { thingsMeant } from '../../home/ontology/found.ts';
import { amount } from '../../home/state-text.ts';
import type { Groups } from '../../language/patterns.ts';
import { periodOf } from '../../language/time/periods.ts';
import { wordMoment } from '../../language/time/wording.ts';
import { forms } from './forms.ts';
import { type Period, spanArgs } from './period.ts';

/** As many as `get_statistics` takes at once, and as many as a person wants to read. */
const PER_CALL = 20;
const MAX_LINES = 10;

export const LAST_USE = 'history.last_use';
const lastUse = z.object({ start: z.number(), end: z.number(), at: z.number(), stuff: z.string() });

const statistics = z.object({
  entities: z.array(
    z.object({ name: z.string(), unit: z.string().default(''), total: z.number().optional() }),
  ),
});

/** "How much electricity did we use yesterday?", "what used the most last week?". Meters are listed, never added up: one may include another. */
export function useIn(text: string, period: Period | undefined, situation: Situation): Understood {
  const compared = metersCompared(text, situation);
  if (compared.length > 0) {
    const { now, ontology } = situation;
    const week = periodOf({ recent: { days: 7 } }, { now, zone: ontology.home.timeZone });
    return (scope) => tell(compared, period ?? { start: week?.start ?? now, end: now }, situation, scope);
  }
  // With no period, the meter's own reading is the answer.
  if (!period) return undefined;
  const meters = forms
    .matches('use', text)
    .map((groups) => metersMeant(groups, situation))
    .find(({ length }) => length > 0);
  return meters && ((scope) => tell(meters, period, situation, scope));
}

/** "And the heater?", after a question about what was used. */
export function sameUseIn(gist: string, { notes }: Glance, situation: Situation): Candidate[] {
  const last = notes.get(LAST_USE, lastUse);
  if (!last || situation.now - last.at > FOCUS_MS) return [];
  const meters = forms
    .matches('another', gist)
    .flatMap(({ thing }) => metersMeant({ thing, stuff: last.stuff }, situation));
  return meters.length > 0 ? [{ unread: [], run: (scope) => tell(meters, last, situation, scope) }] : [];
}

function metersCompared(text: string, situation: Situation): Entity[] {
  if (forms.fits('most', text))
    return metersOf('energy', situation).filter(({ name }) => !forms.fits('whole_home', name));
  const [rivals] = forms.matches('rivals', text);
  const each = rivals ? [rivals.thing, rivals.of].map((thing) => metersMeant({ thing }, situation)) : [];
  return each.every(({ length }) => length > 0) ? each.flat() : [];
}

function metersOf(deviceClass: string, { ontology, sight }: Situation): Entity[] {
  return [...ontology.home.entities.values()].filter(
    (entity) =>
      entity.domain === 'sensor' &&
      entity.deviceClass === deviceClass &&
      entity.attributes.state_class &&
      sight(entity) &&
      !forms.fits('production', entity.name),
  );
}

function metersMeant({ stuff = '', thing, of }: Groups, situation: Situation): Entity[] {
  const meters = metersOf(
    (['water', 'gas'] as const).find((kind) => forms.fits(kind, stuff)) ?? 'energy',
    situation,
  );
  const named = of ?? thing;
  if (!named) {
    const whole = meters.filter(({ name }) => forms.fits('whole_home', name));
    return whole.length > 0 ? whole : meters;
  }
  const idsOf = (phrase: string): string[] =>
    thingsMeant(locatePhrase(phrase, situation)).map(({ id }) => id);
  const direct = idsOf(`${named} ${meters[0]?.deviceClass}`);
  const devices = idsOf(named).flatMap((id) => situation.ontology.home.entities.get(id) ?? []);
  const isOwn = (meter: Entity): boolean =>
    devices.some(
      ({ deviceId, name }) => (deviceId && deviceId === meter.deviceId) || meter.name.startsWith(name),
    );
  return meters.filter((meter) => direct.includes(meter.id) || isOwn(meter));
}

async function tell(
  meters: Entity[],
  period: Period,
  { now, ontology }: Situation,
  scope: Scope,
): Promise<Handled> {
  const { language } = scope.turn;
  const zone = ontology.home.timeZone;
  const { start, end } = spanArgs(period, now, zone);
  const ids = meters.map(({ id }) => id);
  const outcomes = await scope.act(
    Array.from({ length: Math.ceil(ids.length / PER_CALL) }, (_, at) => ({
      name: 'get_statistics',
      args: { entity_id: ids.slice(at * PER_CALL, (at + 1) * PER_CALL), start, end },
    })),
  );
  if (outcomes.some(({ failure }) => failure)) return { text: '' };
  scope.notes.set(LAST_USE, { ...period, at: now, stuff: meters[0]?.deviceClass });
  const rows = outcomes
    .flatMap(({ data }) => statistics.parse(data).entities)
    .sort((a, b) => inKwh(b.total ?? -1, b.unit) - inKwh(a.total ?? -1, a.unit));
  const lines = rows
    .slice(0, MAX_LINES)
    .map(({ name, total, unit }) =>
      total === undefined
        ? t(language, 'history:use.none', { name })
        : t(language, 'history:use.line', { name, total: amount(language, total, unit) }),
    );
  return { text: `${headingOf(period, language, now, zone)}\n${bullets(lines)}`, dataMode: 'query' };
}

/** Whole days are named, and not given as two midnights. */
function headingOf({ start, end }: Period, language: string, now: number, zone: string): string {
  const at = (ms: number): DateTime => DateTime.fromMillis(ms, { zone, locale: language });
  if (end >= now || [start, end].some((edge) => +at(edge).startOf('day') !== edge)) {
    const [from = '', to = ''] = [start, end].map((edge) => wordMoment(edge, language, now, zone));
    return t(language, end >= now ? 'history:use.since' : 'history:use.between', { from, to });
  }
  const format = label(
    language,
    at(start).hasSame(at(now), 'year') ? 'time:format.day' : 'time:format.day_with_year',
  );
  const [from = '', to = ''] = [start, end - 1].map((edge) => at(edge).toFormat(format));
  const day = at(end).hasSame(at(now), 'day') ? 'yesterday' : 'day';
  return t(language, `history:use.${from === to ? day : 'days'}`, { from, to });
}
