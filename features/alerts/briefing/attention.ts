import { z } from 'zod';
import { HOUR } from '../../../core/clock.ts';
import type { Entity, Sight } from '../../../core/home.ts';
import { groupBy } from '../../../core/lists.ts';
import type { Person } from '../../../core/person.ts';
import { isAdult } from '../../../core/person.ts';
import type { Tool } from '../../../core/tool-server.ts';
import { capitalised, listOf, t } from '../../../core/translate.ts';
import { Incidents } from '../../../db/incidents.ts';
import { isEntrance } from '../../../home/actions/services.ts';
import { readingOf } from '../../../home/conditions.ts';
import { LOW_BATTERY } from '../../../home/kinds/sensor.ts';
import { holds } from '../../../home/kinds/states.ts';
import { roleOf } from '../../../home/ontology/roles.ts';
import { privateClass } from '../../../home/policy/classes.ts';
import { stateText } from '../../../home/state-text.ts';
import { clockTimeOf } from '../../../language/time/local.ts';
import { periodOf } from '../../../language/time/periods.ts';
import { readLogbook } from '../../../mcp/servers/home-assistant/recorder.ts';
import { homeTool, type Visit } from '../../../mcp/servers/home-assistant/tools/access.ts';
import type { Host } from '../../host.ts';
import { hazardOf, isSounding } from '../incidents/hazards.ts';
import { isOpen, isUnlocked } from '../openings.ts';
import { wordHazard } from '../wording.ts';

const MAX_NAMES = 6;
const NIGHT_MS = 9 * HOUR;

/** Lines of Markdown. */
export const attentionResult = z.object({
  attention: z.array(z.string()),
  overnight: z.array(z.string()).optional(),
});

export function attentionTool(host: Host): Tool {
  return homeTool(host, {
    name: 'needs_attention',
    group: 'family',
    effect: 'read',
    deadlineSeconds: 30,
    description: 'Hazards, open doors, low batteries and offline devices.',
    input: z.object({ overnight: z.boolean().default(false).describe('Also what happened last night') }),
    async run({ overnight }, visit) {
      const seen = [...visit.home.entities.values()].filter(
        (entity) => visit.sight(entity) && !privateClass(entity),
      );
      const attention = [...(await hazardLines(visit, host)), ...deviceLines(seen, visit)];
      return { data: { attention, overnight: overnight ? await nightLines(seen, visit, host) : undefined } };
    },
  });
}

/** Nobody in the household is told that all is well while there is smoke. No sensor is named, as the model reads this. */
async function hazardLines(
  { home, person, sight, language, now }: Visit,
  { storage }: Host,
): Promise<string[]> {
  const sounding = [...home.entities.values()].flatMap((entity) => {
    const hazard = isSounding(entity) && mayHear(person, sight, entity) && hazardOf(entity, home);
    return hazard
      ? [`🚨 ${wordHazard({ hazard, room: home.areas.get(entity.areaId ?? '')?.name }, language)}`]
      : [];
  });
  const store = new Incidents(storage.db);
  // A detector that went offline while it sounded has not said that it is over.
  const unheard = (await store.recent(now, MAX_NAMES))
    .filter(({ entityId, clearedAt, closedAt }) => {
      const sensor = home.entities.get(entityId);
      return !clearedAt && !closedAt && sensor?.state === 'unavailable' && mayHear(person, sight, sensor);
    })
    .map((incident) => `🚨 ${t(language, 'alerts:brief.unheard', { what: wordHazard(incident, language) })}`);
  const count = person.role === 'admin' ? (await store.muted()).length : 0;
  return [
    ...new Set(sounding),
    ...unheard,
    ...(count > 0 ? [t(language, 'alerts:brief.muted', { count })] : []),
  ];
}

function mayHear(person: Person, sight: Sight, entity: Entity | undefined): boolean {
  return isAdult(person) || (entity !== undefined && sight(entity));
}

function deviceLines(seen: Entity[], { home, language }: Visit): string[] {
  const devices = seen.filter((entity) => roleOf(entity, home) === 'device');
  const offline = devices.filter(({ state }) => state === 'unavailable');
  const names = {
    unlocked: devices.filter((each) => isUnlocked(each) && each.state !== 'jammed').map(({ name }) => name),
    jammed: devices.filter(({ state }) => state === 'jammed').map(({ name }) => name),
    open: devices.filter(isOpen).map(({ name }) => name),
    faulty: seen.filter((each) => holds('faulty', each, each.state)).map(({ name }) => name),
    battery: seen
      .filter(isLow)
      .map((each) => (each.domain === 'sensor' ? `${each.name} (${each.state}%)` : each.name)),
    // One name stands for all the entities of a device.
    offline: groupBy(offline, ({ deviceId, id }) => deviceId ?? id).map(([{ name }]) => name),
  };
  return Object.entries(names)
    .filter(([, each]) => each.length > 0)
    .map(([key, each]) => t(language, `alerts:brief.${key}`, { names: someOf(each, language) }));
}

function isLow(entity: Entity): boolean {
  if (entity.deviceClass !== 'battery') return false;
  return entity.domain === 'sensor' ? (readingOf(entity) ?? 100) <= LOW_BATTERY : entity.state === 'on';
}

function someOf(names: string[], language: string): string {
  const count = names.length - MAX_NAMES;
  return listOf(language, [
    ...names.slice(0, MAX_NAMES),
    ...(count > 0 ? [t(language, 'conditions:more', { count })] : []),
  ]);
}

async function nightLines(seen: Entity[], visit: Visit, { storage }: Host): Promise<string[]> {
  const { home, person, sight, language, signal, now } = visit;
  const { start = now - NIGHT_MS, end = now } =
    periodOf({ daysAhead: -1, part: 'night' }, { now, zone: home.timeZone }) ?? {};
  const span = { start, end: Math.min(end, now) };
  const time = (at: number): string => clockTimeOf(at, home.timeZone);
  const incidents = (await new Incidents(storage.db).recent(start, MAX_NAMES))
    .filter(
      ({ raisedAt, entityId }) =>
        raisedAt >= start && raisedAt < span.end && mayHear(person, sight, home.entities.get(entityId)),
    )
    .map((incident) =>
      t(language, 'alerts:brief.at', {
        what: wordHazard(incident, language),
        times: time(incident.raisedAt),
      }),
    );
  const watched = seen
    .filter((entity) => roleOf(entity, home) === 'device')
    .filter((entity) => entity.domain === 'lock' || isEntrance(entity) || isOpen({ ...entity, state: 'on' }));
  const log = await readLogbook(
    home,
    sight,
    watched.map(({ id }) => id),
    span,
    signal,
  );
  const opened = log.filter(
    ({ entity, state = '' }) =>
      // Every lock and door passes through these on its way, also one that was shut already.
      !state.endsWith('ing') && (isOpen({ ...entity, state }) || isUnlocked({ ...entity, state })),
  );
  const doors = groupBy(opened, ({ entity }) => entity.id).map((entries) => {
    const [{ entity, state = '' }] = entries;
    const what = t(language, 'alerts:brief.was', {
      name: entity.name,
      state: stateText(language, entity, state),
    });
    return t(language, 'alerts:brief.at', {
      what: capitalised(what),
      times: someOf(
        entries.map(({ at }) => time(at)),
        language,
      ),
    });
  });
  return [...incidents, ...doors];
}
