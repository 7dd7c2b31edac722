import { Semaphore } from 'async-mutex';
import type { Entity, Home, Sight } from '../../../core/home.ts';
import { isMapping, type Mapping } from '../../../core/json.ts';
import type { Person } from '../../../core/person.ts';
import { ToolError } from '../../../core/tool-server.ts';
import { STORED_DOMAINS } from '../../../home/automations.ts';
import { wordsOf } from '../../../language/words.ts';
import { type Call, refuse } from '../tool.ts';
import { type Program, programOf } from './program.ts';
import { entityIdsIn, REGISTRY_ID } from './references.ts';
import { mapLeaves } from './secrets.ts';

const AT_ONCE = 8;

/** An automation, script or scene, as Home Assistant has loaded it. A blueprint is already expanded. */
export interface Loaded {
  entity: Entity;
  /** Undefined if Home Assistant keeps none, as for a scene that lives in a hub. */
  config: Mapping | undefined;
  program: Program;
}

const indexes = new WeakMap<Home, { revision: number; ids: string[] }>();

/** Most orders are tried against these names, so the whole home is searched only when it changes. */
function storedIn(home: Home): Entity[] {
  const { revision, entities } = home;
  if (indexes.get(home)?.revision !== revision) {
    const ids = [...entities.values()].flatMap(({ id, domain }) =>
      STORED_DOMAINS.includes(domain) ? id : [],
    );
    indexes.set(home, { revision, ids });
  }
  return indexes.get(home)?.ids.flatMap((id) => entities.get(id) ?? []) ?? [];
}

/** An admin knows of all of them, exposed or not. */
export function knownTo(person: Person, home: Home, sight: Sight, domains = STORED_DOMAINS): Entity[] {
  return storedIn(home).filter(
    (entity) => domains.includes(entity.domain) && (person.role === 'admin' || sight(entity)),
  );
}

function keysOf(text: string): string[] {
  return wordsOf(text).map((word) => word.text);
}

/** Those with exactly this id or name. */
export function calledExactly(text: string, entities: Entity[]): Entity[] {
  const wanted = keysOf(text).join(' ');
  return entities.filter(
    ({ id, name, aliases }) =>
      id === text || [name, ...aliases].some((one) => keysOf(one).join(' ') === wanted),
  );
}

/** Failing an exact name, those whose name has every word: "hall" finds Hall Light on Motion. */
export function called(text: string, entities: Entity[]): Entity[] {
  const [exact, wanted] = [calledExactly(text, entities), keysOf(text)];
  if (exact.length > 0 || wanted.length === 0) return exact;
  return entities.filter(({ name, aliases }) =>
    [name, ...aliases].map(keysOf).some((keys) => wanted.every((key) => keys.includes(key))),
  );
}

/** The one that a tool's argument names. */
export function theOneCalled(text: string, call: Call, domains = STORED_DOMAINS): Entity {
  const [only, ...others] = called(text, knownTo(call.person, call.home, call.sight, domains));
  if (!only) refuse(call, 'bad_input', 'not_found', { name: text });
  if (others.length === 0) return only;
  const ids = [only, ...others].slice(0, 10).map(({ id }) => id);
  throw new ToolError(
    'bad_input',
    `Several have that name. Give one of: ${ids.join(', ')}.`,
    call.say('which'),
  );
}

const registries = new WeakMap<Home, { revision: number; ids: Map<string, string> }>();

/** Parts made with the device editor name an entity by its registry id. */
export async function withEntityIds(config: Mapping, { home, signal }: Call): Promise<Mapping> {
  if (!entityIdsIn(config).some((id) => REGISTRY_ID.test(id))) return config;
  const { revision } = home;
  if (registries.get(home)?.revision !== revision) {
    const entries = await home.send<{ id: string; entity_id: string }[]>(
      { type: 'config/entity_registry/list' },
      signal,
      3,
    );
    registries.set(home, { revision, ids: new Map(entries.map(({ id, entity_id }) => [id, entity_id])) });
  }
  const ids = registries.get(home)?.ids;
  return mapLeaves(config, (leaf, key) => (key === 'entity_id' && ids?.get(String(leaf))) || leaf);
}

export async function load(entity: Entity, call: Call): Promise<Loaded> {
  const definition = await call.home.definition(entity.id, call.signal);
  const config = isMapping(definition) ? await withEntityIds(definition, call) : undefined;
  const scene = { actions: { action: 'scene.apply', data: { entities: config?.entities ?? {} } } };
  return { entity, config, program: programOf(entity.domain === 'scene' ? scene : (config ?? {})) };
}

/** All that the caller knows of. */
export function loadAll(call: Call, domains = STORED_DOMAINS): Promise<Loaded[]> {
  const slots = new Semaphore(AT_ONCE);
  const entities = knownTo(call.person, call.home, call.sight, domains);
  return Promise.all(entities.map((entity) => slots.runExclusive(() => load(entity, call))));
}

export function lastRunOf({ attributes }: Entity): number | undefined {
  return Date.parse(String(attributes.last_triggered)) || undefined;
}

/** The id under which Home Assistant keeps its traces, and finds it in automations.yaml. */
export function storedIdOf({ attributes }: Entity): string | undefined {
  return attributes.id == null ? undefined : String(attributes.id);
}
