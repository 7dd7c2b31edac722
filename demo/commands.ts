import { z } from 'zod';
import { domainOf } from '../home/actions/services.ts';
import { deleteEvent } from './devices/agenda.ts';
import type { EntitySpec } from './home-file.ts';
import { ApiError, type Attributes } from './house.ts';
import { apiState, contextOf, type Simulation, type User } from './simulation.ts';
import { targetsOf } from './targets.ts';

/** Returned by a command that must go unanswered. */
export const SILENCE = Symbol('silence');

type Command = (simulation: Simulation, message: Attributes, user: User) => unknown;

const CATEGORIES = ['config', 'diagnostic'];
const ids = z.array(z.string());
const record = z.record(z.string(), z.unknown()).optional();
const time = z.string().transform(Date.parse).pipe(z.number());
const span = { start_time: time, end_time: time.default(Number.MAX_SAFE_INTEGER) };

function command<Shape extends z.ZodRawShape>(
  shape: Shape,
  run: (simulation: Simulation, message: z.output<z.ZodObject<Shape>>, user: User) => unknown,
): Command {
  const schema = z.object(shape);
  return (simulation, message, user) => {
    const parsed = schema.safeParse(message);
    if (!parsed.success) throw new ApiError('invalid_format', z.prettifyError(parsed.error));
    return run(simulation, parsed.data, user);
  };
}

function forAdmins(run: Command): Command {
  return (simulation, message, user) => {
    if (!user.isAdmin) throw new ApiError('unauthorized', 'Unauthorized');
    return run(simulation, message, user);
  };
}

function byId(wanted: string[], rowsOf: (id: string) => unknown[]): Attributes {
  return Object.fromEntries(
    wanted.map((id) => [id, rowsOf(id)] as const).filter(([, rows]) => rows.length > 0),
  );
}

function displayEntry({ entity_id, platform, area, device, labels, category }: EntitySpec): Attributes {
  const ec = category && CATEGORIES.indexOf(category);
  return { ei: entity_id, pl: platform, ai: area ?? undefined, di: device, lb: labels, ec };
}

const storedConfig = forAdmins(
  command({ entity_id: z.string() }, ({ house }, { entity_id }) => {
    const spec = house.registry.get(entity_id);
    if (!spec) throw new ApiError('not_found', 'Entity not found');
    return { config: spec.definition ?? { sequence: [] } };
  }),
);

/** The WebSocket commands that answer once. */
export const commands: Record<string, Command> = {
  supported_features: () => null,
  'auth/current_user': (_, __, user) => ({ id: user.id, name: 'Hearth', is_admin: user.isAdmin }),
  get_config: (simulation) => simulation.config(),
  get_states: ({ house }) => [...house.states.values()].map(apiState),
  get_services: ({ engine }) => engine.catalogue(),
  call_service: command(
    {
      domain: z.string(),
      service: z.string(),
      target: record,
      service_data: record,
      return_response: z.boolean().default(false),
    },
    (simulation, { domain, service, target, service_data, return_response }, user) => {
      const data = { ...service_data, ...target };
      const { cause, response, fault } = simulation.call(`${domain}.${service}`, data, user, return_response);
      if (fault === 'error')
        throw new ApiError('home_assistant_error', 'The device did not acknowledge the command');
      return fault === 'silence'
        ? SILENCE
        : { context: contextOf(cause), response: return_response ? response : undefined };
    },
  ),
  extract_from_target: command(
    { target: z.record(z.string(), z.unknown()), primary_entities_only: z.boolean().default(true) },
    ({ house }, { target, primary_entities_only }) => ({
      referenced_entities: targetsOf(house, target, primary_entities_only),
    }),
  ),
  fire_event: forAdmins(
    command({ event_type: z.string(), event_data: record }, ({ house }, { event_type, event_data }) =>
      house.fire(event_type, event_data ?? {}),
    ),
  ),
  'config/floor_registry/list': ({ house }) =>
    house.file.floors.map(({ id, name, aliases, level }) => ({
      floor_id: id,
      name,
      aliases,
      level: level ?? null,
    })),
  'config/area_registry/list': ({ house }) =>
    house.file.areas.map(({ id, floor, ...area }) => ({ area_id: id, floor_id: floor ?? null, ...area })),
  'config/label_registry/list': ({ house }) =>
    house.file.labels.map(({ id, name }) => ({ label_id: id, name })),
  'config/device_registry/list': ({ house }) =>
    house.file.devices.map(({ area, parent, aliases: _, ...device }) => ({
      ...device,
      area_id: area ?? null,
      parent_device_id: parent,
      name_by_user: null,
    })),
  'config/entity_registry/list_for_display': ({ house }) => ({
    entity_categories: { ...CATEGORIES },
    entities: [...house.registry.values()].map(displayEntry),
  }),
  'config/entity_registry/get_entries': command({ entity_ids: ids }, ({ house }, { entity_ids }) => {
    const entry = (spec?: EntitySpec): unknown =>
      spec
        ? {
            entity_id: spec.entity_id,
            aliases: [null, ...spec.aliases],
            options: {
              conversation: { should_expose: spec.exposed },
              [domainOf(spec.entity_id)]: house.optionsOf(spec.entity_id),
              ...(spec.platform === 'switch_as_x' && { switch_as_x: spec.definition }),
            },
          }
        : null;
    return Object.fromEntries(entity_ids.map((id) => [id, entry(house.registry.get(id))]));
  }),
  'homeassistant/expose_entity/list': forAdmins(({ house }) => {
    const exposed = [...house.states.keys()].filter((id) => house.registry.get(id)?.exposed ?? true);
    return { exposed_entities: Object.fromEntries(exposed.map((id) => [id, { conversation: true }])) };
  }),
  'script/config': storedConfig,
  'automation/config': storedConfig,
  'trace/list': forAdmins(
    command({ item_id: z.string().optional() }, ({ engine }, { item_id }) =>
      engine.automations.tracesOf(item_id).map(({ trace: _, config: __, ...summary }) => summary),
    ),
  ),
  'trace/get': forAdmins(
    command({ run_id: z.string() }, ({ engine }, { run_id }) => {
      const trace = engine.automations.tracesOf().find((one) => one.run_id === run_id);
      if (!trace) throw new ApiError('not_found', 'The trace could not be found');
      return trace;
    }),
  ),
  // The simulated home takes any automation, and has no integration that could fail.
  validate_config: () => ({}),
  'config_entries/get': () => [],
  'repairs/list_issues': () => ({ issues: [] }),
  'todo/item/list': command({ entity_id: z.string() }, ({ house }, { entity_id }) => {
    if (!house.states.has(entity_id)) throw new ApiError('not_found', 'Entity not found');
    return { items: house.lists.get(entity_id) ?? [] };
  }),
  'history/history_during_period': command(
    { ...span, entity_ids: ids, no_attributes: z.boolean().default(false) },
    ({ recorder }, message) =>
      byId(message.entity_ids, (id) =>
        recorder.history(id, message.start_time, message.end_time, !message.no_attributes),
      ),
  ),
  'calendar/event/delete': command(
    { entity_id: z.string(), uid: z.string() },
    ({ house }, { entity_id, uid }) => deleteEvent(house, entity_id, uid),
  ),
  'recorder/statistics_during_period': command(
    { ...span, statistic_ids: ids, period: z.enum(['5minute', 'hour', 'day', 'week', 'month']) },
    ({ recorder }, { statistic_ids, start_time, end_time, period }) =>
      byId(statistic_ids, (id) => recorder.statistics(id, start_time, end_time, period)),
  ),
  'logbook/get_events': command({ ...span, entity_ids: ids.optional() }, ({ recorder }, message) =>
    recorder.logbook(message.start_time, message.end_time, message.entity_ids),
  ),
};
