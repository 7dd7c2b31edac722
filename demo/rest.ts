import type { IncomingMessage, ServerResponse } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { z } from 'zod';
import { messageOf } from '../core/errors.ts';
import { domainOf } from '../home/actions/services.ts';
import { eventsBetween, uidOf } from './devices/agenda.ts';
import { deleteAutomation, readAutomation, saveAutomation } from './editor.ts';
import type { Attributes, House, State } from './house.ts';
import { apiState, type Simulation, type User } from './simulation.ts';
import { snapshot } from './snapshot.ts';

interface Request {
  simulation: Simulation;
  user: User;
  /** The rest of the path. */
  id: string;
  query: URLSearchParams;
  body: Attributes;
}

type Answer = [status: number, body: unknown];

const NOT_FOUND: Answer = [404, { message: 'Entity not found.' }];
const UNAUTHORISED: Answer = [401, { message: 'Unauthorized' }];
const record = z.record(z.string(), z.unknown());

function withEntity(answer: (entity: State, request: Request) => unknown): (request: Request) => Answer {
  return (request) => {
    const entity = request.simulation.house.states.get(request.id);
    return entity ? [200, answer(entity, request)] : NOT_FOUND;
  };
}

function writeState({ simulation: { house }, user, id, body }: Request): Answer {
  if (!user.isAdmin) return UNAUTHORISED;
  if (body.state == null) return [400, { message: 'No state specified.' }];
  if (!/^[a-z0-9_]+\.[a-z0-9_]+$/.test(id)) return [400, { message: 'Invalid entity ID specified.' }];
  const isNew = !house.states.has(id);
  return [
    isNew ? 201 : 200,
    apiState(house.write(id, String(body.state), record.parse(body.attributes ?? {}))),
  ];
}

function fireEvent({ simulation: { house }, user, id, body }: Request): Answer {
  if (!user.isAdmin) return UNAUTHORISED;
  house.fire(id, body);
  return [200, { message: `Event ${id} fired.` }];
}

function callService({ simulation, user, id, body, query }: Request): Answer {
  const wantsResponse = query.has('return_response');
  const { cause, response } = simulation.call(id.replace('/', '.'), body, user, wantsResponse);
  const changed = [...simulation.house.states.values()]
    .filter((state) => state.cause.id === cause.id)
    .map(apiState);
  return [200, wantsResponse ? { changed_states: changed, service_response: response } : changed];
}

function sceneConfig({ simulation: { house }, user, id }: Request): Answer {
  if (!user.isAdmin) return UNAUTHORISED;
  const scene = [...house.registry.values()].find(
    (spec) => domainOf(spec.entity_id) === 'scene' && spec.attributes.id === id,
  );
  return scene
    ? [200, { id, name: scene.name, entities: {}, ...scene.definition }]
    : [404, { message: 'Resource not found' }];
}

function withEditor(
  edit: (house: House, id: string, body: Attributes) => unknown,
): (request: Request) => Answer {
  return ({ simulation: { house }, user, id, body }) => {
    const answer = user.isAdmin && edit(house, id, body);
    if (answer) return [200, answer === true ? { result: 'ok' } : answer];
    return user.isAdmin ? [404, { message: 'Resource not found' }] : UNAUTHORISED;
  };
}

function calendarEvents({ id }: State, { simulation, query }: Request): unknown {
  const time = (text: string): Attributes => (text.length > 10 ? { dateTime: text } : { date: text });
  const events = eventsBetween(simulation.house, id, query.get('start') ?? '', query.get('end') ?? '');
  return events.map((event) => ({
    ...event,
    uid: uidOf(event),
    start: time(event.start),
    end: time(event.end),
  }));
}

/** A route that ends in a slash takes the rest of the path as its id. */
const routes: [string, (request: Request) => Answer][] = [
  ['GET /api/states', ({ simulation }) => [200, [...simulation.house.states.values()].map(apiState)]],
  ['GET /api/states/', withEntity(apiState)],
  ['POST /api/states/', writeState],
  ['POST /api/events/', fireEvent],
  ['POST /api/services/', callService],
  ['GET /api/config', ({ simulation }) => [200, simulation.config()]],
  ['GET /api/config/scene/config/', sceneConfig],
  ['GET /api/config/automation/config/', withEditor(readAutomation)],
  ['POST /api/config/automation/config/', withEditor(saveAutomation)],
  ['DELETE /api/config/automation/config/', withEditor(deleteAutomation)],
  ['GET /api/calendars/', withEntity(calendarEvents)],
  ['GET /api/camera_proxy/', withEntity(snapshot)],
  ['GET /api/', ({ id }) => (id ? [404, { message: 'Not found' }] : [200, { message: 'API running.' }])],
];

async function route(simulation: Simulation, request: IncomingMessage): Promise<Answer> {
  const user = simulation.userOf(request.headers.authorization?.replace(/^Bearer /, ''));
  if (!user) return UNAUTHORISED;
  const url = new URL(request.url ?? '/', 'http://localhost');
  const line = `${request.method} ${decodeURIComponent(url.pathname)}`;
  const found = routes.find(([path]) => (path.endsWith('/') ? line.startsWith(path) : line === path));
  if (!found) return [404, { message: 'Not found' }];
  const body = record.parse(JSON.parse(String(await buffer(request)) || '{}'));
  return found[1]({ simulation, user, body, id: line.slice(found[0].length), query: url.searchParams });
}

export async function serveRest(
  simulation: Simulation,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  if (simulation.hung) return;
  const [status, body] = await route(simulation, request).catch(
    (error): Answer => [400, { message: messageOf(error) }],
  );
  const isImage = Buffer.isBuffer(body);
  response.writeHead(status, { 'content-type': isImage ? 'image/png' : 'application/json' });
  response.end(isImage ? body : JSON.stringify(body));
}
