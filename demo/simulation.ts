import { newId } from '../core/ids.ts';
import { Engine } from './engine.ts';
import type { Attributes, Cause, House, State } from './house.ts';
import { Recorder } from './recorder.ts';
import { targetsOf } from './targets.ts';

export const VERSION = '2026.12.0';
export const TOKEN = 'demo';

export interface User {
  id: string;
  isAdmin: boolean;
}

/** A service call as a client sent it. */
export interface ReceivedCall {
  /** `domain.service` */
  service: string;
  entityIds: string[];
  data: Attributes;
}

/** `silence` and `error` strike after the call has taken effect; `ignore` reports success and does nothing. */
export type CallFault = 'silence' | 'error' | 'ignore';

/** What the WebSocket and REST APIs share. */
export class Simulation {
  readonly engine: Engine;
  readonly recorder: Recorder;
  readonly memberToken = newId();
  /** Calls that only answer are left out. */
  readonly calls: ReceivedCall[] = [];
  /** While set, nothing is answered and no event is sent. */
  hung = false;
  nextFault: CallFault | undefined;

  constructor(readonly house: House) {
    this.recorder = new Recorder(house);
    this.engine = new Engine(house);
  }

  userOf(token: unknown): User | undefined {
    if (token === TOKEN) return { id: 'demo-admin', isAdmin: true };
    return token === this.memberToken ? { id: 'demo-member', isAdmin: false } : undefined;
  }

  call(
    service: string,
    given: Attributes,
    user: User,
    wantsResponse: boolean,
  ): { cause: Cause; response: Attributes; fault?: CallFault } {
    const cause = { id: newId(), userId: user.id, service };
    if (wantsResponse) return { cause, response: this.engine.call(service, given, cause, true) };
    const { entity_id: _, ...data } = given;
    const fault = this.nextFault;
    this.nextFault = undefined;
    if (this.calls.push({ service, entityIds: targetsOf(this.house, given), data }) > 20_000)
      this.calls.splice(0, 10_000);
    return { cause, fault, response: fault === 'ignore' ? {} : this.engine.call(service, given, cause) };
  }

  config(): Attributes {
    const { timeZone, temperatureUnit, file } = this.house;
    return {
      location_name: 'Simulated home',
      version: VERSION,
      state: 'RUNNING',
      language: file.language,
      time_zone: timeZone,
      unit_system: { temperature: temperatureUnit },
    };
  }
}

export function contextOf({ id, userId }: Cause): Attributes {
  return { id, parent_id: null, user_id: userId ?? null };
}

export interface ApiState {
  entity_id: string;
  state: string;
  attributes: Attributes;
  last_changed: string;
  last_updated: string;
  context: Attributes;
}

export function apiState({ id, state, attributes, changedAt, updatedAt, cause }: State): ApiState {
  const [last_changed, last_updated] = [new Date(changedAt).toISOString(), new Date(updatedAt).toISOString()];
  return { entity_id: id, state, attributes, last_changed, last_updated, context: contextOf(cause) };
}
