import type { Entity, LiveHome } from '../../core/home.ts';
import { contentsOf } from '../../home/policy/classes.ts';
import { hasTemplate, itemsOf, type Stored } from './stored.ts';

const PLACES = ['area_id', 'floor_id', 'label_id', 'device_id', 'exclude'];

export interface Resolved {
  entities: Entity[];
  /** It is a template or a registry id, or HA would not say what it means. */
  isUnanswered: boolean;
  /** It names an entity that the home lacks. */
  hasMissing: boolean;
}

/** Asks Home Assistant what stored targets mean, once each. They cover the whole home, exposed or not. */
export class Targets {
  /** How often HA gave no answer. What was worked out without one must not be kept. */
  failures = 0;
  private readonly answers = new Map<string, Promise<string[] | undefined>>();

  constructor(readonly home: LiveHome) {}

  async resolve(source: Stored, use: 'action' | 'trigger'): Promise<Resolved> {
    const { home } = this;
    const named = itemsOf(source.entity_id)
      .flatMap((text) => String(text).split(','))
      .map((id) => id.trim().toLowerCase())
      .filter((id) => id !== 'none');
    const places = Object.fromEntries(
      PLACES.flatMap((key) => (source[key] == null ? [] : [[key, source[key]]])),
    );
    if (hasTemplate([source.entity_id, places]))
      return { entities: [], isUnanswered: true, hasMissing: false };
    if (named.includes('all'))
      return { entities: [...home.entities.values()], isUnanswered: false, hasMissing: false };
    const ids =
      Object.keys(places).length === 0 ? named : await this.ask({ ...places, entity_id: named }, use);
    const known = (ids ?? []).flatMap((id) => home.entities.get(id) ?? []);
    const entities = known.flatMap((entity) =>
      entity.domain === 'group' ? contentsOf(entity, home) : [entity],
    );
    return {
      entities: [...new Set(entities)],
      isUnanswered: !ids || named.some((id) => !id.includes('.')),
      hasMissing: named.some((id) => !home.entities.has(id)),
    };
  }

  private ask(target: Stored, use: 'action' | 'trigger'): Promise<string[] | undefined> {
    const key = JSON.stringify([target, use]);
    const answer =
      this.answers.get(key) ??
      // Several rulings share an answer, so none of them may abort it.
      this.home.resolveTarget(target, use, new AbortController().signal).catch(() => {
        this.answers.delete(key);
        this.failures++;
        return undefined;
      });
    this.answers.set(key, answer);
    return answer;
  }
}
