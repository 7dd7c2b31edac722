import { DateTime } from 'luxon';
import { z } from 'zod';
import { type Clock, DAY, MINUTE } from '../../../core/clock.ts';
import type { Entity, Home, Sight } from '../../../core/home.ts';
import type { Rights } from '../../../core/rights.ts';
import { defineTool, type ToolContext, ToolError, type ToolServer } from '../../../core/tool-server.ts';
import { t } from '../../../core/translate.ts';
import type { Effects } from '../../../db/effects.ts';
import type { People } from '../../../db/people.ts';
import { PlanError } from '../../../home/actions/plan-error.ts';
import { resolveTargets } from '../../../home/actions/targets.ts';
import { kindOf } from '../../../home/kinds/index.ts';
import { isOffline } from '../../../home/kinds/states.ts';
import { isPrivate } from '../../../home/policy/classes.ts';
import { withoutPassword } from '../../../home/secrets.ts';
import { instantOf } from '../../../language/time/local.ts';
import type { HomeClient } from '../../../mcp/servers/home-assistant/client.ts';
import { type Change, causeOf, changesOf, entitiesIn, logbookSchema, SKEW_MS } from './causes.ts';
import { mayName, wordChange } from './explanation.ts';

const DAYS = 7;
const MOST_DAYS = 31;
const EARLIER = 3;
/** The longest that a device is waited for after a call. */
const SLOWEST_MS = 3 * MINUTE;

/** What "on" and "off" mean for devices that use other words. */
const OFF = ['off', 'standby', 'closed', 'closing', 'locked', 'locking', 'docked'];
/** A door's contact is on or off, and its lock unlocked or locked. */
const SIDES: Record<string, string> = { open: 'on', closed: 'off' };

export interface ActionsOptions {
  home: HomeClient;
  rights: Rights;
  effects: Effects;
  people: People;
  clock: Clock;
}

function entityOf(home: Home, sight: Sight, text: string, language: string): Entity {
  const reply = t(language, 'receipts:cannot.find');
  try {
    const domains = [...new Set([...home.entities.values()].map(({ domain }) => domain))];
    const { named, swept } = resolveTargets(home, sight, [{ entity_id: text }], domains);
    if (named[0] && named.length + swept.length === 1) return named[0];
  } catch (error) {
    throw error instanceof PlanError ? new ToolError('bad_input', error.message, reply) : error;
  }
  throw new ToolError('bad_input', 'Give the id of one device.', reply);
}

function sideOf(state: string): string | undefined {
  if (isOffline(state)) return undefined;
  return OFF.includes(state) ? 'off' : 'on';
}

function isTo(wanted: string | undefined, change: Change, all: Change[], { domain }: Entity): boolean {
  const { state } = change;
  if (wanted === undefined || state === wanted) return true;
  if ((SIDES[wanted] ?? wanted) !== sideOf(state)) return false;
  if (wanted in SIDES && all.some((one) => one.state === wanted)) return false;
  // Pausing a TV is not turning it on: only a change from the other side counts.
  const before = all.slice(0, all.indexOf(change)).findLast((one) => !kindOf(domain).heading?.[one.state]);
  return before ? sideOf(before.state) !== sideOf(state) : state !== 'paused';
}

/** Joins Home Assistant's logbook with Hearth's own record of who asked for what. */
export function actionsServer({ home, rights, effects, people, clock }: ActionsOptions): ToolServer {
  async function recentChanges(
    entity: Entity,
    since: number,
    { language, signal }: ToolContext,
  ): Promise<Change[]> {
    const message = {
      type: 'logbook/get_events',
      start_time: new Date(since).toISOString(),
      end_time: new Date(clock.now() + MINUTE).toISOString(),
      entity_ids: [entity.id],
    };
    const logbook = await home.send(message, signal).catch((error: Error) => {
      throw new ToolError(
        'retryable',
        `The logbook cannot be read: ${error.message}`,
        t(language, 'actions:no_logbook'),
      );
    });
    return changesOf(entity, logbookSchema.parse(logbook))
      .filter(({ at }) => at >= since)
      .map((change) => ({ ...change, state: withoutPassword(change.state, entity.attributes) }));
  }

  const explainChange = defineTool({
    name: 'explain_change',
    description: 'Who or what changed a device, and when. Answer with `sentence`.',
    group: 'history',
    effect: 'read',
    input: z.object({
      entity_id: z.string(),
      state: z.string().toLowerCase().optional().describe('The state it changed to, such as on'),
      start: z.string().optional().describe('ISO time'),
      end: z.string().optional(),
    }),
    async run({ entity_id, state, start, end }, context) {
      const { person, language } = context;
      const sight = rights.sight(person);
      const entity = entityOf(home, sight, entity_id, language);
      const now = DateTime.fromMillis(clock.now(), { zone: home.timeZone });
      const from = start ? instantOf(start, home.timeZone) : +now - DAYS * DAY;
      const to = end ? instantOf(end, home.timeZone) : Infinity;
      const since = Math.max(+now - MOST_DAYS * DAY, Math.min(from, +now - DAYS * DAY));
      const changes = await recentChanges(entity, since, context);
      const wanted = changes
        .filter((change) => change.at >= from && change.at < to && isTo(state, change, changes, entity))
        .slice(-1 - EARLIER);

      const told = [];
      const named = [entity];
      for (const change of wanted.reverse()) {
        const writes = await effects.touching(entity.id, change.at - SLOWEST_MS, change.at + SKEW_MS);
        const cause = causeOf(home, entity, change, writes);
        // The mirror dates every state from HA's last start, which was no change.
        const isOnlyMirrored = changes.length === 1 && !change.logged && cause.by === 'unknown';
        if (isOnlyMirrored && change.at < clock.now() - MINUTE) continue;
        // A player that is switched on calls itself idle or playing.
        const shown = state === 'on' && entity.domain === 'media_player' ? { ...change, state } : change;
        const sentence = await wordChange(entity, shown, cause, { person, language, sight, now, people });
        told.push({ cause: cause.by, sentence });
        named.push(...entitiesIn(cause).filter((one) => mayName(one, sight)));
      }
      const none = {
        cause: 'unknown',
        sentence: t(language, (start ?? end) ? 'actions:no_change_then' : 'actions:no_change', {
          name: entity.name,
          days: DAYS,
        }),
      };
      const [latest = none, ...earlier] = told;
      return {
        data: {
          ...latest,
          now: entity.state,
          earlier: earlier.map(({ sentence }) => sentence),
          found: told.length > 0,
        },
        private: named.some(isPrivate),
      };
    },
  });

  return { name: 'actions', tools: [explainChange] };
}
