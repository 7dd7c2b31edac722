import type { MessageBase } from 'home-assistant-js-websocket';
import type { LiveHome } from '../../../core/home.ts';

export interface RestAnswer {
  status: number;
  bytes: Buffer;
  type: string;
}

export interface HomeEvent {
  data: unknown;
  time_fired: string;
  context: { id: string };
}

/** A live home that can also be asked things. Requests throw `HomeError`. */
export interface HomeClient extends LiveHome {
  /** How long Home Assistant may take to answer. */
  readonly timeoutMs: number;
  /** `patience` multiplies the time allowed, for questions that search the recorder's database. */
  send<T>(message: MessageBase, signal: AbortSignal, patience?: number): Promise<T>;
  /** Needs an admin's token. Nothing that fires while the connection is down is heard later. */
  onEvent(type: string, listener: (event: HomeEvent) => void): () => void;
  /** GET from the REST API. */
  fetch(path: string, signal: AbortSignal): Promise<{ bytes: Buffer; type: string }>;
  /** Any request to the REST API, with `body` as JSON. A refusal is an answer too. */
  request(method: string, path: string, signal: AbortSignal, body?: unknown): Promise<RestAnswer>;
}
