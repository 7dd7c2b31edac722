import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { MessageBase } from 'home-assistant-js-websocket';
import { MINUTE, SECOND } from '../../../core/clock.ts';
import { messageOf } from '../../../core/errors.ts';
import type { Health } from '../../../core/health.ts';
import type { Logger } from '../../../core/logger.ts';
import type { HomeClient, HomeEvent, RestAnswer } from './client.ts';
import { readDefinition } from './definition.ts';
import { loadExposure, loadRegistries } from './registries.ts';
import { Replica } from './replica.ts';
import { HomeError, Session } from './session.ts';
import type { StatesEvent } from './states.ts';

const REGISTRY_EVENTS = [
  ...['entity', 'device', 'area', 'floor', 'label'].map((kind) => `${kind}_registry_updated`),
  'service_registered',
  'service_removed',
  'core_config_updated',
];
const LOAD_MS = MINUTE;
const NOT_ADMIN =
  "HA_TOKEN is not an admin's: entities without a unique id stay hidden, hearth_notify is not heard, and scenes and scripts count as risky because they cannot be read.";

const NOTHING_EXPOSED =
  'Hearth sees no devices. Expose some in Home Assistant, under Settings, Voice assistants.';

export interface MirrorOptions {
  url: string;
  token: string;
  log: Logger;
  onHealth?(health: Health): void;
  /** How long Home Assistant may take to answer. */
  timeoutMs?: number;
  /** How often a quiet connection is checked. */
  heartbeatMs?: number;
}

/** Keeps a replica of Home Assistant current, and reconnects for as long as it is open. */
export class Mirror extends Replica implements HomeClient {
  readonly timeoutMs: number;
  private session: Session | undefined;
  private readonly closing = new AbortController();
  private readonly attempts = new EventEmitter().setMaxListeners(0);
  private readonly homeEvents = new EventEmitter();
  private readonly running: Promise<void>;
  private reloading: Promise<void> = Promise.resolve();
  private reloadTimer: NodeJS.Timeout | undefined;
  private health: Health | undefined;

  constructor(private readonly options: MirrorOptions) {
    super(options.log);
    this.timeoutMs = options.timeoutMs ?? 6 * SECOND;
    this.running = this.stayConnected();
  }

  async ready(ms: number): Promise<boolean> {
    if (!this.connected) await this.next('up', ms);
    return this.connected;
  }

  /** Resolves when the first attempt to connect has ended, either way, or after `ms`. */
  async attempted(ms: number): Promise<void> {
    if (!this.health) await this.next('ended', ms);
  }

  async send<T>(message: MessageBase, signal: AbortSignal, patience = 1): Promise<T> {
    const session = this.liveSession();
    try {
      return await session.send<T>(message, this.timeoutMs * patience, signal);
    } catch (error) {
      if (error instanceof HomeError && error.code === 'no_answer') void session.probe(this.timeoutMs);
      throw error;
    }
  }

  onEvent(type: string, listener: (event: HomeEvent) => void): () => void {
    if (this.connected && this.session && this.homeEvents.listenerCount(type) === 0)
      this.relay(this.session, type);
    this.homeEvents.on(type, listener);
    return () => void this.homeEvents.off(type, listener);
  }

  async fetch(path: string, signal: AbortSignal): Promise<{ bytes: Buffer; type: string }> {
    const { status, bytes, type } = await this.request('GET', path, signal);
    if (status >= 300) throw new HomeError('home_assistant_error', `it answered ${status}`);
    return { bytes, type };
  }

  async request(method: string, path: string, signal: AbortSignal, body?: unknown): Promise<RestAnswer> {
    this.liveSession();
    const late = new AbortController();
    const timer = setTimeout(() => late.abort(), 2 * this.timeoutMs);
    try {
      const response = await fetch(`${this.options.url}${path}`, {
        method,
        body: JSON.stringify(body),
        headers: { authorization: `Bearer ${this.options.token}`, 'content-type': 'application/json' },
        redirect: 'error',
        signal: AbortSignal.any([signal, late.signal]),
      });
      const bytes = Buffer.from(await response.arrayBuffer());
      return { status: response.status, bytes, type: response.headers.get('content-type') ?? '' };
    } catch {
      throw new HomeError('no_answer', 'it did not answer');
    } finally {
      clearTimeout(timer);
    }
  }

  definition(entityId: string, signal: AbortSignal): Promise<unknown> {
    return readDefinition(this, entityId, signal);
  }

  async resolveTarget(target: object, use: 'action' | 'trigger', signal: AbortSignal): Promise<string[]> {
    const scope = use === 'trigger' && { primary_entities_only: false };
    const message = { type: 'extract_from_target', target, expand_group: true, ...scope };
    return (await this.send<{ referenced_entities: string[] }>(message, signal)).referenced_entities;
  }

  /** Reads the registries again. Afterwards the mirror holds everything that happened before the call. */
  reload(): Promise<void> {
    const load = async (): Promise<void> => this.loadRegistries(this.liveSession());
    this.reloading = this.reloading.then(load, load);
    return this.reloading;
  }

  async close(): Promise<void> {
    this.closing.abort();
    this.session?.end('Hearth is stopping');
    await this.running;
  }

  private liveSession(): Session {
    if (this.connected && this.session) return this.session;
    throw new HomeError('offline', this.health?.detail ?? 'not connected yet');
  }

  private async stayConnected(): Promise<void> {
    const { signal } = this.closing;
    for (let failures = 0; !signal.aborted; failures++) {
      const startedAt = performance.now();
      const error = await this.follow().catch((thrown: unknown) => thrown);
      if (this.connected && performance.now() - startedAt > SECOND) failures = 0;
      this.connected = false;
      this.session?.end('the mirror failed');
      if (signal.aborted) return;
      const isRefused = error instanceof HomeError && error.code === 'invalid_auth';
      const detail = isRefused
        ? 'Home Assistant refused HA_TOKEN. Create a long-lived access token on your profile page there, under Security.'
        : `Cannot reach Home Assistant at ${this.options.url}: ${messageOf(error)}.`;
      this.report({ state: 'down', detail });
      // Home Assistant can ban an address that keeps presenting a wrong token.
      const pause = isRefused ? 15 * MINUTE : Math.min(50 * 2 ** failures, 5 * SECOND);
      await sleep(pause, undefined, { signal }).catch(() => {});
    }
  }

  /** Connects, loads and follows changes. Resolves with the reason why that ended. */
  private async follow(): Promise<string> {
    const session = await Session.open(this.options.url, this.options.token, this.closing.signal);
    this.session = session;
    this.closing.signal.throwIfAborted();
    const heartbeat = setInterval(() => void this.check(session), this.options.heartbeatMs ?? 20 * SECOND);
    try {
      await Promise.all(
        REGISTRY_EVENTS.map((event_type) =>
          session.subscribe({ type: 'subscribe_events', event_type }, () => this.reloadSoon(), LOAD_MS),
        ),
      );
      await this.loadRegistries(session);
      let isFirst = true;
      const onStates = (event: StatesEvent): void => {
        if (isFirst) for (const type of this.homeEvents.eventNames()) this.relay(session, String(type));
        if (isFirst) this.begin(event);
        else this.applyStates(event);
        // An entity without a registry entry announces itself in no other way.
        if (!isFirst && event.a) this.reloadSoon();
        isFirst = false;
      };
      await session.subscribe({ type: 'subscribe_entities' }, onStates, LOAD_MS);
      return await session.ended;
    } finally {
      clearInterval(heartbeat);
      clearTimeout(this.reloadTimer);
      this.reloadTimer = undefined;
    }
  }

  private relay(session: Session, event_type: string): void {
    session
      .subscribe(
        { type: 'subscribe_events', event_type },
        (event) => this.homeEvents.emit(event_type, event),
        LOAD_MS,
      )
      .catch((error) => this.log.debug({ cause: messageOf(error) }, `could not listen for ${event_type}`));
  }

  private begin(snapshot: StatesEvent): void {
    this.connected = true;
    this.replaceStates(snapshot);
    this.reportUp();
  }

  private async loadRegistries(session: Session): Promise<void> {
    this.setRegistries(await loadRegistries((message) => session.send(message, LOAD_MS)));
    if (this.connected) this.reportUp();
  }

  /** Registry events come in bursts, so one reload serves many. */
  private reloadSoon(): void {
    this.reloadTimer ??= setTimeout(async () => {
      await this.reloading.catch(() => {});
      await this.ready(LOAD_MS);
      this.reloadTimer = undefined;
      const { session } = this;
      // A stale registry could leave a hidden device exposed, so start afresh rather than go on with it.
      await this.reload().catch((error) => session?.end(messageOf(error)));
    }, 200);
  }

  private async check(session: Session): Promise<void> {
    await session.probe(2 * this.timeoutMs);
    if (!this.connected || !this.registries.isAdmin) return;
    // No event tells of a change of exposure for an entity without a registry entry.
    const exposed = await loadExposure((message) => session.send(message, LOAD_MS)).catch(() => undefined);
    const known = this.registries.exposed;
    if (exposed && (exposed.size !== known.size || [...exposed].some((id) => !known.has(id))))
      this.reloadSoon();
  }

  private reportUp(): void {
    const { isAdmin, exposed } = this.registries;
    const warnings = [isAdmin ? '' : NOT_ADMIN, exposed.size > 0 ? '' : NOTHING_EXPOSED];
    this.report({ state: 'up', detail: warnings.join(' ').trim() || undefined });
  }

  private report(health: Health): void {
    if (health.state !== this.health?.state || health.detail !== this.health.detail) {
      if (health.detail) this.log.warn(health.detail);
      else if (this.health) this.log.info('Home Assistant is back');
      this.options.onHealth?.(health);
    }
    this.health = health;
    this.attempts.emit('ended');
    this.attempts.emit(health.state);
  }

  private async next(event: string, ms: number): Promise<void> {
    const late = new AbortController();
    const timer = setTimeout(() => late.abort(), ms);
    await once(this.attempts, event, { signal: AbortSignal.any([late.signal, this.closing.signal]) }).catch(
      () => {},
    );
    clearTimeout(timer);
  }
}
