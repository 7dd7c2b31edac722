import type { Feature } from '../agent/feature.ts';
import type { ResolverDependencies } from '../agent/resolver/feature.ts';
import type { Clock } from '../core/clock.ts';
import type { Config } from '../core/config/schema.ts';
import type { ReportHealth } from '../core/health.ts';
import type { LiveHome } from '../core/home.ts';
import type { Logger } from '../core/logger.ts';
import type { Rights } from '../core/rights.ts';
import type { Secrets } from '../core/secrets.ts';
import type { Storage } from '../db/storage.ts';
import type { NameStore } from '../home/ontology/naming.ts';
import type { Ontology } from '../home/ontology/ontology.ts';
import type { HomeClient } from '../mcp/servers/home-assistant/client.ts';

/** What every command has before it opens anything. */
export interface Base {
  config: Config;
  log: Logger;
  secrets: Secrets;
  clock: Clock;
  reportHealth: ReportHealth;
  /** Registers clean-up as a resource is acquired. It runs in reverse, even after a failed start. */
  onClose(close: () => unknown): void;
}

export interface Runtime extends Base {
  storage: Storage;
}

/** A runtime that can see the home. */
export interface HomeRuntime extends Runtime {
  home: LiveHome;
  rights: Rights;
}

/** All that a feature is built from. */
export interface Host extends HomeRuntime {
  home: HomeClient;
  /** The home's ontology as it is now. */
  ontology(): Ontology;
  names: NameStore;
  /** Every feature, once all are built. */
  features(): Feature[];
}

/** What the resolver needs to know about whoever is writing. */
export function resolving({ ontology, clock, rights }: Host): ResolverDependencies {
  return { ontology, clock, sight: (person) => rights.sight(person) };
}
