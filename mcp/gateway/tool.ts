import type { Role } from '../../core/person.ts';
import type { Tool, ToolContext } from '../../core/tool-server.ts';
import type { ToolGroup } from '../../core/tools.ts';
import type { Schema } from '../servers/schema.ts';
import type { CallMeta, ResultMeta } from '../servers/serve.ts';

export type Args = Record<string, unknown>;

export interface Answer extends ResultMeta {
  data?: unknown;
}

export interface Limits {
  timeout: number;
  signal?: AbortSignal;
}

/** A built-in or third-party tool, as the gateway sees it. */
export interface GatewayTool extends Omit<Tool, 'input' | 'run' | 'summarise'> {
  server: string;
  /** What a model is shown. */
  parameters: Schema;
  /** What arguments are repaired by. It also says which objects take keys that they do not list. */
  accepts: Schema;
  /** Set for a third-party tool: its own name, and the roles that its entry opens it to. */
  outside?: { name: string; openTo: Role[] };
  problemWith(args: Args): string | undefined;
  summarise?(args: Args, context: ToolContext): string | Promise<string>;
  /** May throw, which for a write leaves the outcome unknown. */
  call(args: Args, meta: CallMeta, limits: Limits): Promise<Answer>;
}

/** Some servers' tools. A third party's change while Hearth runs. */
export interface ToolSource {
  tools(): GatewayTool[];
  groups(): ToolGroup[];
  close(): Promise<void>;
}

/** The one tool whose targets are resolved and ruled on entity by entity. */
export const CALL_SERVICE = 'call_service';
