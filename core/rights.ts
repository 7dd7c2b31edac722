import type { Failure } from './failure.ts';
import type { Entity, Sight, Step } from './home.ts';
import type { Person } from './person.ts';

export interface Ruling {
  verdict: 'allow' | 'ask' | 'refuse';
  approvers?: 'self' | 'admins';
  /** The rule that decided, in words, for the trace. */
  rule: string;
  failure?: Failure;
}

export interface ServiceRuling extends Ruling {
  /** What may be sent, and what that reaches through scenes, scripts and groups. */
  steps: Step[];
  /** As in `PreparedCall`. */
  summary: string;
  adminSummary?: string;
  remark?: string;
}

export interface ServiceRequest {
  person: Person;
  language: string;
  /** The sanitised arguments of `call_service`. Targets may be spelled in any way HA accepts. */
  args: Record<string, unknown>;
  /** Rule on these, planned earlier, instead of resolving `args` again. */
  steps?: Step[];
  /** The end of a timed action: the rules apply only to what could let someone in. */
  preauthorised?: boolean;
  signal: AbortSignal;
}

/** The household's rules, as the gateway and the servers consult them. */
export interface Rights {
  sight(person: Person): Sight;
  /** Equal for two people only while they may read the same things. Scopes caches. */
  scope(person: Person): string;
  /** Resolves the targets of a service call and rules on its real effect. */
  ruleOnService(request: ServiceRequest): Promise<ServiceRuling>;
  /** The ways in that stored actions can open, and whether some of what they set off cannot be told. */
  waysInThrough(actions: unknown[], signal: AbortSignal): Promise<{ opened: Entity[]; opaque: unknown[] }>;
  /** Rules on a third-party tool. `openTo` holds the roles that its `mcpServers` entry names. */
  ruleOnTool(person: Person, tool: { server: string; name: string; openTo: Person['role'][] }): Ruling;
}
