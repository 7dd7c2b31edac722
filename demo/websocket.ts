import type { WebSocket } from 'ws';
import { messageOf } from '../core/errors.ts';
import { commands, SILENCE } from './commands.ts';
import { ApiError, type Attributes, type State } from './house.ts';
import { apiState, contextOf, type Simulation, type User, VERSION } from './simulation.ts';

function compressed({ state, attributes, cause, changedAt, updatedAt }: State): Attributes {
  const context = cause.userId ? contextOf(cause) : cause.id;
  const lu = updatedAt === changedAt ? undefined : updatedAt / 1000;
  return { s: state, a: attributes, c: context, lc: changedAt / 1000, lu };
}

function difference(before: State | undefined, after: State | undefined): Attributes {
  if (!after) return { r: [before?.id] };
  if (!before) return { a: { [after.id]: compressed(after) } };
  const changed = Object.entries(after.attributes).filter(([key, value]) => before.attributes[key] !== value);
  const removed = Object.keys(before.attributes).filter((key) => !(key in after.attributes));
  const added = {
    ...(before.state === after.state
      ? { lu: after.updatedAt / 1000 }
      : { s: after.state, lc: after.changedAt / 1000 }),
    ...(changed.length > 0 && { a: Object.fromEntries(changed) }),
    c: compressed(after).c,
  };
  return { c: { [after.id]: { '+': added, ...(removed.length > 0 && { '-': { a: removed } }) } } };
}

/** One client of `/api/websocket`. */
export class Client {
  private user: User | undefined;
  private lastId = 0;
  private readonly subscriptions = new Map<unknown, () => void>();

  constructor(
    private readonly socket: WebSocket,
    private readonly simulation: Simulation,
  ) {
    socket.on('message', (bytes) => this.receive(String(bytes)));
    socket.on('error', () => socket.terminate());
    socket.on('close', () => {
      for (const unsubscribe of this.subscriptions.values()) unsubscribe();
    });
    this.send({ type: 'auth_required', ha_version: VERSION });
  }

  private send(message: Attributes): void {
    if (!this.simulation.hung) this.socket.send(JSON.stringify(message));
  }

  private receive(text: string): void {
    if (this.simulation.hung) return;
    let message: Attributes;
    try {
      message = { ...JSON.parse(text) };
    } catch {
      this.socket.close();
      return;
    }
    if (this.user) this.answer(message, this.user);
    else this.authenticate(message);
  }

  private authenticate({ access_token }: Attributes): void {
    this.user = this.simulation.userOf(access_token);
    if (this.user) this.send({ type: 'auth_ok', ha_version: VERSION });
    else {
      this.send({ type: 'auth_invalid', message: 'Invalid access token or password' });
      this.socket.close();
    }
  }

  private answer(message: Attributes, user: User): void {
    const { id, type } = message;
    try {
      if (!(Number(id) > this.lastId)) throw new ApiError('id_reuse', 'Identifier values have to increase.');
      this.lastId = Number(id);
      const result = type === 'ping' ? SILENCE : this.run(message, user);
      if (result !== SILENCE) this.send({ id, type: 'result', success: true, result: result ?? null });
      if (type === 'ping') this.send({ id, type: 'pong' });
      if (type === 'subscribe_entities') this.send({ id, type: 'event', event: this.snapshot() });
    } catch (error) {
      const code = error instanceof ApiError ? error.code : 'unknown_error';
      const translation_key = error instanceof ApiError ? error.reason : undefined;
      this.send({
        id,
        type: 'result',
        success: false,
        error: { code, message: messageOf(error), translation_key },
      });
    }
  }

  private run(message: Attributes, user: User): unknown {
    const type = String(message.type);
    if (type === 'subscribe_entities' || type === 'subscribe_events') return this.subscribe(message);
    if (type === 'unsubscribe_events') return this.subscriptions.get(message.subscription)?.();
    if (!Object.hasOwn(commands, type)) throw new ApiError('unknown_command', 'Unknown command.');
    return commands[type]?.(this.simulation, message, user);
  }

  private subscribe({ id, type, event_type }: Attributes): void {
    const { house } = this.simulation;
    const emit = (event: Attributes): void => this.send({ id, type: 'event', event });
    const onState = (before?: State, after?: State): void => {
      if (type === 'subscribe_entities') emit(difference(before, after));
      else if (event_type === 'state_changed') {
        const [old_state, new_state] = [before, after].map((state) => (state ? apiState(state) : null));
        emit({ event_type, data: { entity_id: (after ?? before)?.id, old_state, new_state } });
      }
    };
    const onRegistry = (): void => {
      if (event_type === 'entity_registry_updated') emit({ event_type, data: { action: 'update' } });
    };
    const onEvent = (fired: string, event: Attributes): void => {
      if (fired === event_type) emit(event);
    };
    house.on('state', onState).on('registry', onRegistry).on('event', onEvent);
    this.subscriptions.set(
      id,
      () => void house.off('state', onState).off('registry', onRegistry).off('event', onEvent),
    );
  }

  private snapshot(): Attributes {
    const states = [...this.simulation.house.states.values()];
    return { a: Object.fromEntries(states.map((state) => [state.id, compressed(state)])) };
  }
}
