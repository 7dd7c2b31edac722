import { createHash } from 'node:crypto';
import { SECOND } from '../../core/clock.ts';
import type { Entity, LiveHome } from '../../core/home.ts';
import { derivedId } from '../../core/ids.ts';
import type { Rights } from '../../core/rights.ts';
import type { Turn } from '../../core/turn.ts';
import type { Cache } from '../../db/cache.ts';
import type { Effects } from '../../db/effects.ts';
import type { Answer, Args, GatewayTool } from './tool.ts';

const LARGEST = 256_000;

function digest(value: unknown): bigint {
  return createHash('sha1').update(JSON.stringify(value)).digest().readBigUInt64BE();
}

function digestOf({ id, state, updatedAt, name, aliases, areaId, labels, exposed }: Entity): bigint {
  return digest([id, state, updatedAt, name, aliases, areaId, labels, exposed]);
}

/** Equal in two workers while their mirrors agree. A state change costs it one entry in a set. */
class Fingerprint {
  private readonly digests = new Map<string, bigint>();
  private readonly changed = new Set<string>();
  private revision: number | undefined;
  private places = 0n;
  private all = 0n;
  readonly close: () => void;

  constructor(private readonly home: LiveHome) {
    this.close = home.onChange(({ before, after }) => this.changed.add((after ?? before)?.id ?? ''));
  }

  /** Of just these entities if they are ids in the home, else of all of it. */
  of(entityIds: unknown[]): string {
    const { home, digests, changed } = this;
    if (this.revision !== home.revision) {
      this.revision = home.revision;
      this.places = digest([...home.areas.values(), ...home.floors.values(), ...home.labels.values()]);
      for (const id of [...digests.keys(), ...home.entities.keys()]) changed.add(id);
    }
    for (const id of changed) {
      const entity = home.entities.get(id);
      const fresh = entity ? digestOf(entity) : 0n;
      this.all ^= (digests.get(id) ?? 0n) ^ fresh;
      digests.set(id, fresh);
    }
    changed.clear();
    const named = entityIds.map((id) => digests.get(String(id)));
    return [this.places, ...(named.length > 0 && named.every(Boolean) ? named : [this.all])].join();
  }
}

/**
 * Nothing is ever deleted from this cache. The key holds all that an answer depends on, so a write
 * by any worker, a state change or a change of rights simply leads to another key.
 */
export class ReadCache {
  private readonly fingerprint: Fingerprint;

  constructor(
    private readonly cache: Cache,
    private readonly effects: Effects,
    private readonly home: LiveHome,
    private readonly rights: Rights,
  ) {
    this.fingerprint = new Fingerprint(home);
  }

  async through(
    tool: GatewayTool,
    args: Args,
    turn: Turn,
    fetch: () => Promise<Answer>,
  ): Promise<Answer & { cached?: true }> {
    // Text from outside does not depend on the home. Without HA, nothing says that the rest is fresh.
    if (!tool.cacheSeconds || !(tool.untrusted || this.home.connected)) return fetch();
    const version = await this.effects.version();
    const keyNow = (): string => this.keyOf(tool, args, turn, version);
    const key = keyNow();
    const hit = await this.cache.get(key);
    if (hit !== undefined) return { ...JSON.parse(hit), cached: true };

    const answer = await fetch();
    const isShareable = !answer.failure && !answer.notice && (!answer.private || tool.private);
    const text = JSON.stringify(answer);
    if (isShareable && text.length <= LARGEST && key === keyNow()) {
      await this.cache.set(key, text, tool.cacheSeconds * SECOND);
    }
    return answer;
  }

  private keyOf(
    tool: GatewayTool,
    args: Args,
    { person, language, conversation }: Turn,
    version: number,
  ): string {
    const reader = [this.rights.scope(person), person.role, person.room, !!conversation.address.isGroup];
    const owner = tool.private || tool.untrusted ? person.id : '';
    const home = tool.untrusted ? '' : this.fingerprint.of([args.entity_id ?? []].flat());
    return `read:${derivedId(JSON.stringify([tool.name, args, reader, owner, language, version, home]))}`;
  }

  close(): void {
    this.fingerprint.close();
  }
}
