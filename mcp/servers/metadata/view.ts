import type { Clock } from '../../../core/clock.ts';
import type { Entity, Sight } from '../../../core/home.ts';
import type { Rights } from '../../../core/rights.ts';
import type { ToolContext } from '../../../core/tool-server.ts';
import type { Facet, Ontology, Thing } from '../../../home/ontology/ontology.ts';
import type { HomeClient } from '../home-assistant/client.ts';

export interface MetadataOptions {
  home: HomeClient;
  ontology(): Ontology;
  rights: Pick<Rights, 'sight'>;
  clock: Clock;
}

export interface Member {
  thing: Thing;
  entity: Entity;
}

/** The ontology as one person may see it. */
export class View {
  readonly ontology: Ontology;
  readonly sight: Sight;
  readonly now: number;

  constructor(
    options: MetadataOptions,
    readonly context: ToolContext,
  ) {
    this.ontology = options.ontology();
    this.sight = options.rights.sight(context.person);
    this.now = options.clock.now();
  }

  members(things: Iterable<Thing>): Member[] {
    return [...things].flatMap((thing) => {
      const entity = this.ontology.seen(thing.id, this.sight);
      return entity ? [{ thing, entity }] : [];
    });
  }

  having(facet: Facet): Member[] {
    return this.members(this.ontology.having(facet));
  }
}

export function page<T>(
  items: T[],
  offset: number,
  limit: number,
): { total: number; items: T[]; next_offset?: number } {
  const end = offset + limit;
  return {
    total: items.length,
    items: items.slice(offset, end),
    next_offset: end < items.length ? end : undefined,
  };
}
