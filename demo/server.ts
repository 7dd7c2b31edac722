import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { WebSocketServer } from 'ws';
import { type Clock, systemClock } from '../core/clock.ts';
import { messageOf, SetupError } from '../core/errors.ts';
import { domainOf } from '../home/actions/services.ts';
import { familyHome } from './family-home.ts';
import {
  type EntityInput,
  type EntitySpec,
  entitySchema,
  type HomeFile,
  type HomeInput,
  homeSchema,
} from './home-file.ts';
import { type Attributes, type CalendarEvent, House, type TodoItem } from './house.ts';
import { resize } from './resize.ts';
import { serveRest } from './rest.ts';
import {
  type ApiState,
  apiState,
  type CallFault,
  type ReceivedCall,
  Simulation,
  TOKEN,
} from './simulation.ts';
import { Client } from './websocket.ts';

export interface DemoOptions {
  /** On loopback. 0 picks a free one. */
  port: number;
  /** The family home if absent. */
  home?: HomeInput;
  /** Grows or cuts the home to exactly this many entities. */
  entities?: number;
  clock?: Clock;
  /** This machine's if absent. */
  timeZone?: string;
}

/** A running simulated home, and the levers that the real one lacks. */
export interface DemoHome {
  url: string;
  token: string;
  /** Belongs to a user who is not an admin. */
  memberToken: string;
  /** The calls received that could change something, oldest first. */
  calls: ReceivedCall[];
  house: House;
  state(id: string): ApiState | undefined;
  states(): ApiState[];
  /** As if someone worked the device by hand. Attributes merge; `todo_items` and `events` replace a list or calendar. */
  setState(id: string, state: string, attributes?: Attributes): void;
  todoItems(id: string): TodoItem[];
  events(id: string): CalendarEvent[];
  /** Adds an entity, or replaces the one with its id. */
  add(entity: EntityInput): void;
  remove(id: string): void;
  /** `entities` maps each id to a state, or to `{state, ...attributes}`. */
  addScene(id: string, name: string, entities: Attributes): void;
  addScript(id: string, name: string, sequence: unknown[]): void;
  /** An old-style `group.*`, or one entity of its members' domain. */
  addGroup(id: string, name: string, members: string[]): void;
  addAutomation(
    id: string,
    name: string,
    definition: { triggers: unknown[]; actions: unknown[] } & Attributes,
  ): void;
  /** Keeps connections open, and neither answers nor acts. */
  hang(on?: boolean): void;
  dropConnections(): void;
  failNextCall(fault: CallFault): void;
  /** Covers and valves take this long to move. */
  slowCovers(ms: number): void;
  jam(lockId: string, on?: boolean): void;
  /** Sets states as if they had always been so: no automation runs, and nothing is recorded. */
  quietly(work: () => void): void;
  /** Back to the start: states, added entities, faults, history and received calls. */
  reset(): void;
  close(): Promise<void>;
}

const TICK_MS = 250;

/** Home Assistant finds a scene's or an automation's configuration by its `id` attribute. */
function complete(spec: EntitySpec): EntitySpec {
  if (domainOf(spec.entity_id) === 'automation')
    return { ...spec, attributes: { id: spec.entity_id.slice('automation.'.length), ...spec.attributes } };
  if (domainOf(spec.entity_id) !== 'scene') return spec;
  const entity_id = Object.keys(spec.definition?.entities ?? {});
  return {
    ...spec,
    attributes: { id: spec.entity_id.slice('scene.'.length), entity_id, ...spec.attributes },
  };
}

export function homeOf(
  { home, entities }: Omit<DemoOptions, 'port'>,
  now: number,
  timeZone: string,
): HomeFile {
  const file = homeSchema.parse(home ?? familyHome(now, timeZone));
  const sized = entities === undefined ? file : resize(file, entities);
  return { ...sized, entities: sized.entities.map(complete) };
}

export async function startDemoHome(options: DemoOptions): Promise<DemoHome> {
  const { port, clock = systemClock, timeZone = Intl.DateTimeFormat().resolvedOptions().timeZone } = options;
  const house = new House(homeOf(options, clock.now(), timeZone), clock, timeZone);
  const simulation = new Simulation(house);
  const server = createServer((request, response) => void serveRest(simulation, request, response));
  await once(server.listen(port, '127.0.0.1'), 'listening').catch((error) => {
    throw new SetupError(`The simulated home cannot listen on port ${port}: ${messageOf(error)}`);
  });
  const sockets = new WebSocketServer({ server, path: '/api/websocket' });
  sockets.on('connection', (socket) => new Client(socket, simulation));

  const ticking = setInterval(() => simulation.engine.automations.tick(), TICK_MS).unref();

  const add = (entity: EntityInput): void => house.add(complete(entitySchema.parse(entity)));
  const dropConnections = (): void => {
    for (const socket of sockets.clients) socket.terminate();
    server.closeAllConnections();
  };
  const hang = (on = true): void => {
    // Events were lost meanwhile, so clients must start afresh.
    if (simulation.hung && !on) dropConnections();
    simulation.hung = on;
  };
  const quietly = (work: () => void): void => {
    simulation.engine.withoutAutomations(work);
    simulation.recorder.reset();
    simulation.engine.automations.reset();
  };
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    token: TOKEN,
    memberToken: simulation.memberToken,
    calls: simulation.calls,
    house,
    state: (id) => {
      const state = house.states.get(id);
      return state && apiState(state);
    },
    states: () => [...house.states.values()].map(apiState),
    setState: (id, state, attributes) => void house.patch(id, { state, attributes }),
    todoItems: (id) => house.lists.get(id) ?? [],
    events: (id) => house.calendars.get(id) ?? [],
    add,
    remove: (id) => house.remove(id),
    addScene: (entity_id, name, entities) =>
      add({ entity_id, name, state: 'unknown', platform: 'homeassistant', definition: { entities } }),
    addScript: (entity_id, name, sequence) =>
      add({ entity_id, name, state: 'off', platform: 'script', definition: { alias: name, sequence } }),
    addGroup: (entity_id, name, members) => {
      const state = house.states.get(members[0] ?? '')?.state ?? 'unknown';
      add({ entity_id, name, state, platform: 'group', attributes: { entity_id: members } });
    },
    addAutomation: (entity_id, name, definition) =>
      add({
        entity_id,
        name,
        state: 'on',
        platform: 'automation',
        definition: { alias: name, ...definition },
      }),
    hang,
    dropConnections,
    failNextCall: (fault) => {
      simulation.nextFault = fault;
    },
    slowCovers: (ms) => {
      house.travelMs = ms;
    },
    jam: (id, on = true) => void (on ? house.jamming.add(id) : house.jamming.delete(id)),
    quietly,
    reset: () => {
      hang(false);
      simulation.nextFault = undefined;
      simulation.calls.length = 0;
      quietly(() => house.reset());
    },
    close: async () => {
      clearInterval(ticking);
      house.halt();
      const closed = new Promise((resolve) => server.close(resolve));
      dropConnections();
      await closed;
    },
  };
}
