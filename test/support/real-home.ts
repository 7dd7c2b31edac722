import { randomUUID } from 'node:crypto';
import type { MessageBase } from 'home-assistant-js-websocket';
import type { DemoHome } from '../../demo/server.ts';
import type { ApiState } from '../../demo/simulation.ts';
import { Session } from '../../mcp/servers/home-assistant/session.ts';
import { onPath } from './programs.ts';
import { type HassProcess, launch } from './real-home/process.ts';

/** For `describeWith({ 'Home Assistant': hass }, …)`. `.ci/install-home-assistant` provides it. */
export const hass = process.env.HEARTH_TEST_HASS || onPath('hass');

type Json = Record<string, unknown>;
type Adder<Name extends 'addScene' | 'addScript' | 'addGroup' | 'addAutomation'> = (
  ...args: Parameters<DemoHome[Name]>
) => Promise<void>;

/**
 * Home Assistant with its demo integration. Everything is exposed but `switch.ac`. It has a floor
 * (Downstairs: Kitchen and Living Room), an Upstairs Bedroom, `todo.shopping_list` and `calendar.family_calendar`.
 */
export interface RealHome {
  url: string;
  token: string;
  /** Belongs to a user who is not an admin. */
  memberToken: string;
  send<T = Json>(message: MessageBase): Promise<T>;
  /** `data` holds the target too. */
  call(service: string, data?: Json): Promise<void>;
  state(id: string): Promise<ApiState | undefined>;
  /** Changes the stored state, not the device. Attributes merge. */
  setState(id: string, state: string, attributes?: Json): Promise<void>;
  expose(ids: string[], exposed?: boolean): Promise<void>;
  /** The adders resolve once the entity exists under that id, and is exposed. */
  addScene: Adder<'addScene'>;
  addScript: Adder<'addScript'>;
  addGroup: Adder<'addGroup'>;
  addAutomation: Adder<'addAutomation'>;
  /** Shows a switch as a lock, cover or light: the domain of `id`. */
  addSwitchAs(id: string, switchId: string, invert?: boolean): Promise<void>;
  /** Sets an integration up by answering its forms, and gives its entity this id. */
  integrate(id: string, handler: string, ...answers: Json[]): Promise<void>;
  close(): Promise<void>;
}

const PATIENCE = 120_000;

/** `yaml` is added to configuration.yaml. */
export async function startRealHome({ timeZone = 'UTC', yaml = '' } = {}): Promise<RealHome> {
  const server = await launch(hass as string, timeZone, yaml);
  try {
    return await setUp(server);
  } catch (error) {
    await server.stop();
    throw error;
  }
}

async function request<T = Json>(url: string, token: string, body?: Json | URLSearchParams): Promise<T> {
  const response = await fetch(url, {
    method: body ? 'POST' : 'GET',
    headers: token ? { authorization: `Bearer ${token}` } : {},
    body: body instanceof URLSearchParams ? body : body && JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`${url}: ${response.status} ${await response.text()}`);
  return (await response.json()) as T;
}

/** Trades an authorisation code for a session and a long-lived token. */
async function signIn(url: string, code: unknown) {
  const form = new URLSearchParams({
    grant_type: 'authorization_code',
    code: String(code),
    client_id: `${url}/`,
  });
  const { access_token } = await request(`${url}/auth/token`, '', form);
  const session = await Session.open(url, String(access_token), new AbortController().signal);
  const token = await session.send<string>(
    { type: 'auth/long_lived_access_token', client_name: 'Hearth', lifespan: 1 },
    PATIENCE,
  );
  return { session, token };
}

async function addMember(url: string, send: RealHome['send']) {
  const login = { username: 'member', password: randomUUID() };
  const { user } = await send<{ user: Json }>({
    type: 'config/auth/create',
    name: 'Member',
    group_ids: ['system-users'],
  });
  await send({ type: 'config/auth_provider/homeassistant/create', user_id: user.id, ...login });
  const client_id = `${url}/`;
  const flow = await request(`${url}/auth/login_flow`, '', {
    client_id,
    handler: ['homeassistant', null],
    redirect_uri: client_id,
  });
  const { result } = await request(`${url}/auth/login_flow/${flow.flow_id}`, '', { client_id, ...login });
  const { session, token } = await signIn(url, result);
  session.end('signed in');
  return token;
}

async function setUp({ url, until, stop }: HassProcess): Promise<RealHome> {
  await until('onboarding', () => request(`${url}/api/onboarding`, ''));
  // The later onboarding steps are skipped: they set up integrations that use the internet.
  const owner = {
    client_id: `${url}/`,
    name: 'Owner',
    username: 'owner',
    password: randomUUID(),
    language: 'en',
  };
  const { auth_code } = await request(`${url}/api/onboarding/users`, '', owner);
  const { session, token } = await signIn(url, auth_code);
  const send: RealHome['send'] = (message) => session.send(message, PATIENCE);
  const rest = <T = Json>(path: string, body?: Json) => request<T>(`${url}/api/${path}`, token, body);
  const state = (id: string) => rest<ApiState>(`states/${id}`).catch(() => undefined);
  const call: RealHome['call'] = async (name, service_data) => {
    const [domain, service] = name.split('.');
    await send({ type: 'call_service', domain, service, service_data });
  };
  const expose: RealHome['expose'] = async (entity_ids, should_expose = true) => {
    await send({
      type: 'homeassistant/expose_entity',
      assistants: ['conversation'],
      entity_ids,
      should_expose,
    });
  };
  /** Waits for the registry entry that `isNew` picks out, and gives it the wanted id. */
  const adopt = async (id: string, isNew: (entry: Json) => boolean) => {
    const { entity_id } = await until(id, async () =>
      (await send<Json[]>({ type: 'config/entity_registry/list' })).find(isNew),
    );
    await until(id, () => state(String(entity_id)));
    if (entity_id !== id) await send({ type: 'config/entity_registry/update', entity_id, new_entity_id: id });
    await until(id, () => state(id));
    await expose([id]);
  };
  const store = async (id: string, config: Json) => {
    const [domain, key] = id.split('.');
    await rest(`config/${domain}/config/${key}`, config);
    await call(`${domain}.reload`);
    await adopt(id, (entry) => entry.unique_id === key && String(entry.entity_id).startsWith(`${domain}.`));
  };
  const integrate = async (id: string, handler: string, ...answers: Json[]) => {
    let flow = await rest('config/config_entries/flow', { handler });
    for (const answer of answers) flow = await rest(`config/config_entries/flow/${flow.flow_id}`, answer);
    if (flow.type !== 'create_entry') throw new Error(`${handler}: ${JSON.stringify(flow)}`);
    await adopt(id, (entry) => entry.config_entry_id === (flow.result as Json).entry_id);
  };

  await until('running', async () => (await send({ type: 'get_config' })).state === 'RUNNING');
  await until(
    'its demo devices',
    async () => (await state('lock.front_door')) && state('light.kitchen_lights'),
  );
  await integrate('todo.shopping_list', 'local_todo', { todo_list_name: 'Shopping List' });
  await integrate('calendar.family_calendar', 'local_calendar', { calendar_name: 'Family Calendar' });
  await arrange(send);
  await expose((await rest<ApiState[]>('states')).map(({ entity_id }) => entity_id));
  await expose(['switch.ac'], false);

  return {
    url,
    token,
    memberToken: await addMember(url, send),
    send,
    call,
    state,
    expose,
    integrate,
    async setState(id, value, attributes) {
      await rest(`states/${id}`, {
        state: value,
        attributes: { ...(await state(id))?.attributes, ...attributes },
      });
    },
    addScene: (id, name, entities) => store(id, { name, entities }),
    addScript: (id, alias, sequence) => store(id, { alias, sequence }),
    addAutomation: (id, alias, definition) => store(id, { alias, ...definition }),
    async addGroup(id, name, entities) {
      const [domain, object_id] = id.split('.');
      if (domain !== 'group') return integrate(id, 'group', { next_step_id: domain }, { name, entities });
      await call('group.set', { object_id, name, entities });
      await expose([id]);
    },
    addSwitchAs: (id, entity_id, invert = false) =>
      integrate(id, 'switch_as_x', { entity_id, invert, target_domain: id.split('.')[0] }),
    async close() {
      session.end('closed');
      await stop();
    },
  };
}

/** Onboarding made the three areas. The demo's entities can only take theirs from their devices. */
async function arrange(send: RealHome['send']) {
  const update = (entity_id: string, changes: Json) =>
    send<{ entity_entry: Json }>({ type: 'config/entity_registry/update', entity_id, ...changes });
  await send({
    type: 'config/floor_registry/create',
    name: 'Downstairs',
    level: 0,
    aliases: ['Ground Floor'],
  });
  await send({ type: 'config/floor_registry/create', name: 'Upstairs', level: 1 });
  await send({ type: 'config/label_registry/create', name: 'Festive' });
  await send({ type: 'config/area_registry/update', area_id: 'kitchen', floor_id: 'downstairs' });
  await send({
    type: 'config/area_registry/update',
    area_id: 'living_room',
    floor_id: 'downstairs',
    aliases: ['Lounge'],
  });
  await send({ type: 'config/area_registry/update', area_id: 'bedroom', floor_id: 'upstairs' });
  const place = async (id: string, area_id: string, changes: Json = {}, name_by_user?: string) => {
    const { entity_entry } = await update(id, changes);
    await send({
      type: 'config/device_registry/update',
      device_id: entity_entry.device_id,
      area_id,
      name_by_user,
    });
  };
  await place('light.kitchen_lights', 'kitchen', { aliases: [null, 'Worktop Light'] }, 'Kitchen Light');
  await place('light.ceiling_lights', 'living_room');
  await place('light.bed_light', 'bedroom');
  await place('switch.decorative_lights', 'living_room', { labels: ['festive'] });
  await place('climate.hvac', 'living_room');
  await place('climate.heatpump', 'bedroom');
}
