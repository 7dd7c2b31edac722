import { z } from 'zod';
import type { Entity } from '../../../../core/home.ts';
import { type Tool, ToolError, type ToolResult } from '../../../../core/tool-server.ts';
import { MAX_RESULT_CHARS } from '../../../../core/tools.ts';
import { guardOf } from '../../../../home/actions/services.ts';
import { numberOf } from '../../../../home/amounts.ts';
import { aptness, holds, isOffline } from '../../../../home/kinds/states.ts';
import type { Ontology } from '../../../../home/ontology/ontology.ts';
import { isPrivate } from '../../../../home/policy/classes.ts';
import { type Row, rowOf, shownState } from '../rows.ts';
import { type EntitySearch, type Found, searchOf } from '../search.ts';
import { isOnlyFillers } from '../search-query.ts';
import { type Access, homeTool, type Visit } from './access.ts';

const input = z.object({
  keyword: z
    .string()
    .max(200)
    .default('')
    .describe('A name, room or kind, in any language. Empty lists all.'),
  domain: z.string().optional().describe('light, switch, sensor, climate, cover, lock…'),
  area: z.string().max(100).optional().describe('A room or floor'),
  state: z.string().optional().describe('Only in this state: on, open, offline, <20…'),
  detailed: z.boolean().default(false).describe('All attributes'),
  limit: z.number().int().min(1).max(20_000).optional(),
});
type Request = z.output<typeof input>;

const COMPARISON = /^([<>])(=?)\s*(-?[\d.]+)/;
/** Leaves room for the counts and the note. */
const ROW_CHARS = MAX_RESULT_CHARS - 350;
const FEW_ROWS = 5;

export function searchTool(access: Access, ontology: () => Ontology): Tool {
  return homeTool(access, {
    name: 'search_entities',
    description: 'Find devices and sensors, with their ids and current states.',
    input,
    effect: 'read',
    group: 'core',
    run: (request, visit) => search(searchOf(ontology()), request, visit),
  });
}

function search(index: EntitySearch, request: Request, visit: Visit): ToolResult {
  const { keyword, domain, area, state, detailed, limit } = request;
  const areas = area ? areasOf(index, area, visit) : undefined;
  const admits = (entity: Entity): boolean =>
    (!areas || areas.has(index.ontology.things.get(entity.id)?.areaId ?? '')) && visit.sight(entity);
  const domains = domain?.toLowerCase().split(/[\s,|]+/);
  let found = index.find(
    keyword,
    (entity) => (!domains || domains.includes(entity.domain)) && admits(entity),
  );
  const notes: string[] = [];
  // Models guess the domain, and a heater is often a switch.
  if (domain && (found.entities.length === 0 || found.unmatched.length > 0)) {
    const anywhere = index.find(keyword || domain, admits);
    if (anywhere.entities.length > 0 && anywhere.unmatched.length === 0) {
      found = anywhere;
      notes.push(`None in domain ${domain}; these are in others.`);
    }
  }

  const matches = state ? found.entities.filter((entity) => isIn(state, entity, visit)) : found.entities;
  const isWeak = found.unmatched.length > 0;
  // A model that sets a limit of one takes the one for all.
  const most = limit ? Math.max(limit, FEW_ROWS) : isWeak ? FEW_ROWS : matches.length;
  const rows = rowsOf(
    matches.slice(0, most),
    (entity) => rowOf(visit, entity, detailed),
    limit ? Infinity : ROW_CHARS,
  );
  if (rows.length < matches.length) notes.push(`Showing ${rows.length}. Narrow the search, or raise limit.`);
  const unknown = state && !matches.some(hasNoValue) ? found.entities.filter(hasNoValue) : [];
  // A model often adds a state that nobody asked for, and then has nothing to answer from.
  const others = matches.length === 0 && found.entities.length <= FEW_ROWS ? found.entities : [];
  const elsewhere = areas && found.entities.length === 0 ? inAnyRoom(index, keyword, visit) : [];
  const data = {
    total: matches.length,
    ...(state && { out_of: found.entities.length }),
    ...(unknown.length > 0 && {
      no_reading: unknown.slice(0, 3).map(({ name }) => name),
      no_reading_total: unknown.length,
    }),
    note:
      [...(elsewhere.length > 0 ? ['None in that room.'] : remarksOn(found)), ...notes].join(' ') ||
      undefined,
    entities: rows,
    ...(others.length > 0 && { in_other_states: others.map((entity) => rowOf(visit, entity)) }),
    ...(elsewhere.length > 0 && { in_other_rooms: elsewhere.map((entity) => rowOf(visit, entity)) }),
  };
  // That Mum is not among those at home tells something too.
  const isAboutPeople = found.entities.length > 0 && found.entities.every(isPrivate);
  return {
    data,
    private: isAboutPeople || [...matches.slice(0, rows.length), ...others, ...elsewhere].some(isPrivate),
  };
}

/** A model that guesses the room would otherwise try each room in turn. */
function inAnyRoom(index: EntitySearch, keyword: string, { sight }: Visit): Entity[] {
  const { entities, unmatched } = index.find(keyword, sight);
  return keyword.trim() && unmatched.length === 0 && entities.length <= FEW_ROWS ? entities : [];
}

function remarksOn({ entities, unmatched, leftOut }: Found): string[] {
  if (entities.length === 0) return ['Nothing matches. Try another word, or tell the person.'];
  if (unmatched.length > 0)
    return [`Weak match: "${unmatched.join(' ')}" was not found. Ask before acting on these.`];
  return leftOut > 0 ? [`Rooms only; ${leftOut} readings of appliances are left out.`] : [];
}

/** Undefined for the whole home. */
function areasOf(index: EntitySearch, name: string, { home, sight }: Visit): Set<string> | undefined {
  const ids = index.areasCalled(name);
  if (ids.length > 0) return new Set(ids);
  if (isOnlyFillers(name, index.ontology.lexicon)) return undefined;
  const seen = new Set(
    [...home.entities.values()].filter(sight).map(({ areaId }) => home.areas.get(areaId ?? '')?.name),
  );
  const names = [...seen].filter(Boolean).slice(0, 30).join(', ');
  throw new ToolError(
    'bad_input',
    `No room or floor is called "${name}". Leave area out, or use one of: ${names}.`,
  );
}

function hasNoValue({ state }: Entity): boolean {
  return isOffline(state);
}

function isIn(wanted: string, entity: Entity, { home }: Visit): boolean {
  const [, sign, orEqual, bound] = COMPARISON.exec(wanted.trim()) ?? [];
  if (!sign) {
    const word = wanted.trim().toLowerCase();
    const names = [entity.state, String(shownState(home, entity))];
    if (names.some((name) => name.toLowerCase() === word)) return true;
    // A lock is not among what is "open", nor a blind among what is "on", but a water heater is.
    const isApt = aptness(word, entity) === 0 || (aptness('open', entity) !== 0 && !guardOf(entity));
    return isApt && !!holds(word, entity, entity.state);
  }
  const value = numberOf(entity.state);
  if (value === undefined) return false;
  return value === Number(bound) ? !!orEqual : value < Number(bound) === (sign === '<');
}

/** As many rows as fit, and always one. */
function rowsOf(entities: Entity[], toRow: (entity: Entity) => Row, room: number): Row[] {
  const rows: Row[] = [];
  let used = 0;
  for (const entity of entities) {
    const row = toRow(entity);
    used += JSON.stringify(row).length + 1;
    if (used > room && rows.length > 0) break;
    rows.push(row);
  }
  return rows;
}
