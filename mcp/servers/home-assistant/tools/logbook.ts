import { z } from 'zod';
import type { Entity } from '../../../../core/home.ts';
import type { Tool } from '../../../../core/tool-server.ts';
import { guardOf } from '../../../../home/actions/services.ts';
import { kindOf } from '../../../../home/kinds/index.ts';
import { isPrivate } from '../../../../home/policy/classes.ts';
import { type Cause, type LogEntry, readLogbook } from '../recorder.ts';
import { localTime, type Row, shownState } from '../rows.ts';
import { spanOf } from '../span.ts';
import { type Access, entitiesNamed, entityIds, homeTool, type Visit } from './access.ts';
import { boundsOf, recorded, spanFields } from './history.ts';

const UNNAMED: Record<Cause['kind'], string> = {
  automation: 'an automation',
  script: 'a script',
  device: 'another device',
  user: 'Hearth or a Home Assistant user',
};

export function logbookTool(access: Access): Tool {
  return homeTool(access, {
    ...recorded,
    name: 'get_logbook',
    description:
      'What happened, and what caused it. Without entity_id: doors, locks, leaks, alarms and devices gone offline.',
    input: z.object({
      entity_id: entityIds.optional(),
      ...spanFields('24h'),
      everything: z.boolean().default(false).describe('Also lights, motion and the rest'),
    }),
    async run({ entity_id, everything, ...times }, visit) {
      const { home, sight, signal } = visit;
      const named = entity_id ? entitiesNamed(visit, entity_id, 50) : undefined;
      const ids = named?.map(({ id }) => id);
      const span = spanOf(times, visit.now, home.timeZone);
      const entries = await readLogbook(home, sight, ids, span, signal);
      const shown = ids || everything ? entries : notableAmong(entries);
      const offline = ids
        ? []
        : [...home.entities.values()].filter(
            (one) => one.state === 'unavailable' && !one.category && sight(one),
          );
      const data = {
        ...boundsOf(visit, span),
        ...(shown.length < entries.length && { routine_events_left_out: entries.length - shown.length }),
        ...(offline.length > 0 && {
          offline_now: offline.slice(0, 10).map(({ name }) => name),
          offline_total: offline.length,
        }),
        events: shown.map((entry) => eventOf(visit, entry)),
      };
      // That nothing happened to someone, or that they set something off, tells where they were too.
      const touched = [
        ...(named ?? []),
        ...shown.flatMap(({ entity, cause }) => [entity, cause?.entity ?? entity]),
      ];
      return { data, private: touched.some(isPrivate) };
    },
  });
}

function isWatched(entity: Entity): boolean {
  const { notable = [] } = kindOf(entity.domain);
  return notable === true || notable.includes(entity.deviceClass ?? '') || !!guardOf(entity);
}

/** With each device that went offline, its coming back. */
function notableAmong(entries: LogEntry[]): LogEntry[] {
  const away = new Set<string>();
  return entries.filter(({ entity, state }) => {
    const isOutage = away.delete(entity.id) || state === 'unavailable';
    if (state === 'unavailable') away.add(entity.id);
    return isWatched(entity) || (isOutage && !entity.category);
  });
}

function eventOf({ home }: Visit, { at, entity, state, cause }: LogEntry): Row {
  return {
    at: localTime(home, at),
    name: entity.name,
    state: state === undefined ? 'ran' : shownState(home, entity, state),
    by: cause && (cause.entity ? `${cause.kind} ${cause.entity.name}` : UNNAMED[cause.kind]),
  };
}
