import type { TimedEvent } from '../../../../core/trace.ts';

export type EventOf<Type extends TimedEvent['type']> = Extract<TimedEvent, { type: Type }>;

export interface ModelCall {
  sent: EventOf<'llm_prompt_sent'>;
  ended?: EventOf<'llm_response_received' | 'llm_failed'>;
}

export interface ToolCall {
  requested?: EventOf<'mcp_call_requested'>;
  decided?: EventOf<'policy_decided'>;
  completed?: EventOf<'mcp_call_completed'>;
}

type Subject =
  | { kind: 'node'; event: EventOf<'node_completed' | 'resolver_step'> }
  | { kind: 'model'; call: ModelCall }
  | { kind: 'tool' | 'policy'; call: ToolCall }
  | { kind: 'note'; event: TimedEvent };

export type Span = Subject & {
  /** The place of the event that gave rise to it. */
  id: number;
  name: string;
  /** Epoch milliseconds. */
  start: number;
  ms: number;
  children: Span[];
};

/** Events are stamped in whole milliseconds, so the ends of a span can be off by this much. */
const SLACK_MS = 1.5;

function rank(span: Span): number {
  if (span.kind !== 'node') return 0;
  return span.event.type === 'node_completed' ? 2 : 1;
}

/** Time alone cannot tell a very short neighbour from a child, so rank decides for those. */
function holds(parent: Span, child: Span): boolean {
  if (child.kind === 'note' && child.event.type === 'session_started') return false;
  const isSubstantial = child.ms > 2 * SLACK_MS;
  if (rank(child) >= rank(parent)) return isSubstantial && child.start >= parent.start - SLACK_MS;
  return child.start + child.ms >= parent.start - SLACK_MS;
}

/** Pairs the events of each call, and nests everything under the node that was running. A model call that has not ended lasts until `now`. */
export function spansOf(events: TimedEvent[], now = 0): Span[] {
  const roots: Span[] = [];
  const modelCalls = new Map<string, Span & { kind: 'model' }>();
  const toolCalls = new Map<string, ToolCall>();

  for (const [id, event] of events.entries()) {
    const ms = 'ms' in event ? event.ms : 0;
    const base = { id, start: event.at - ms, ms, children: [] };
    switch (event.type) {
      case 'node_completed':
      case 'resolver_step': {
        const node: Span = { ...base, kind: 'node', name: 'node' in event ? event.node : event.step, event };
        node.children = roots.splice(roots.findLastIndex((span) => !holds(node, span)) + 1);
        roots.push(node);
        break;
      }
      case 'llm_prompt_sent': {
        const span = {
          ...base,
          ms: Math.max(0, now - event.at),
          kind: 'model' as const,
          name: event.model,
          call: { sent: event },
        };
        modelCalls.set(event.id, span);
        roots.push(span);
        break;
      }
      case 'llm_response_received':
      case 'llm_failed': {
        const span = modelCalls.get(event.id);
        if (span) Object.assign(span, { ms, call: { ...span.call, ended: event } });
        break;
      }
      case 'mcp_call_requested': {
        const call = { requested: event };
        toolCalls.set(event.callId, call);
        roots.push({ ...base, kind: 'policy', name: event.tool, call });
        break;
      }
      case 'policy_decided': {
        // A later ruling, such as the gate's after the gateway's, is the one that held.
        const call = toolCalls.get(event.callId);
        if (call) call.decided = event;
        else roots.push({ ...base, kind: 'note', name: event.type, event });
        break;
      }
      case 'mcp_call_completed': {
        const call = Object.assign(toolCalls.get(event.callId) ?? {}, { completed: event });
        roots.push({ ...base, kind: 'tool', name: event.tool, call });
        break;
      }
      case 'session_completed':
        break;
      case 'session_failed':
        roots.push({ ...base, start: event.at, ms: 0, kind: 'note', name: event.type, event });
        break;
      default:
        if (event.type !== 'session_started' || event.attempt > 1) {
          roots.push({ ...base, kind: 'note', name: event.type, event });
        }
    }
  }
  return roots;
}

export interface Line {
  span: Span;
  depth: number;
}

export function linesOf(spans: Span[], depth = 0): Line[] {
  return spans.flatMap((span) => [{ span, depth }, ...linesOf(span.children, depth + 1)]);
}
