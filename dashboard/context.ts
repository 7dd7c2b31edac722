import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Clock } from '../core/clock.ts';
import type { Config } from '../core/config/schema.ts';
import type { Health } from '../core/health.ts';
import type { Entity, Home, Step } from '../core/home.ts';
import type { Mapping } from '../core/json.ts';
import type { Logger } from '../core/logger.ts';
import type { OutsideClient } from '../core/outside-call.ts';
import type { Snapshot } from '../core/receipt.ts';
import type { Secrets } from '../core/secrets.ts';
import type { Storage } from '../db/storage.ts';
import type { NameStore } from '../home/ontology/naming.ts';
import type { Ontology } from '../home/ontology/ontology.ts';
import type { WhatIfAnswer, WhatIfRequest } from './contract/index.ts';

/** What every role needs to serve its probes. */
export interface ProcessContext {
  config: Config;
  storage: Storage;
  log: Logger;
  clock: Clock;
  secrets: Secrets;
  /** The latest report from each part of this process. */
  health: ReadonlyMap<string, Health>;
  /** True from the moment that the process is told to stop. */
  isDraining(): boolean;
}

/** The home, and what lies beyond the dashboard's imports. */
export interface Workspace {
  home: Home;
  ontology(): Ontology;
  names: NameStore;
  /** The entities that a text means in other words or another language, as 前门 means Front Door. */
  entitiesMeant(text: string): Entity[];
  /** The one entity that an id, name or alias means. Throws a `HouseholdError` otherwise. */
  entityCalled(text: string): Entity;
  /** Resolves with the objection, if there is one, as a key under `refusal.phrase`. */
  teachPhrase(phrase: string, means: string): Promise<string | undefined>;
  /** The states that entities had at a time, as far as Home Assistant's history can tell. */
  statesAt(ids: string[], at: number): Promise<Map<string, string>>;
  /** The home as a file to simulate, with these entities put back as they were. A `kept` file is amended if it has them. */
  capture(earlier: Record<string, Partial<Snapshot>>, kept?: unknown): Promise<unknown>;
  /** Where steps lead in a simulation of that home. A device that refuses its step is left out. */
  rehearse(steps: Step[], earlier: Record<string, Partial<Snapshot>>): Promise<Map<string, Snapshot>>;
  /** The saved cases, as a zip of the folder that `hearth eval home` takes. */
  exportCases(): Promise<Buffer>;
  /** A stored configuration as Markdown, without its codes and passwords. */
  wordAutomation(config: Mapping, language: string): string;
  whatIf(request: WhatIfRequest, language: string): Promise<WhatIfAnswer>;
}

export interface DashboardContext extends ProcessContext {
  /** The folder of the built web UI. */
  uiFolder: string;
  /** Opened at first use, so that traces can be read while Home Assistant is down. */
  workspace(): Promise<Workspace>;
  /** Home Assistant's list of its users. */
  homeUsers(): Promise<unknown>;
  /** Answers one request to /mcp, whose sender has proved whom it acts for. */
  answerMcp(
    from: OutsideClient,
    request: IncomingMessage,
    response: ServerResponse,
    body: unknown,
  ): Promise<void>;
}
