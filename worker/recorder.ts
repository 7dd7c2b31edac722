import type { Clock } from '../core/clock.ts';
import type { Logger } from '../core/logger.ts';
import { replayIn } from '../core/replay.ts';
import { type Redact, redactJson } from '../core/secrets.ts';
import { stopwatch, type TimedEvent, type Trace, type TraceEvent } from '../core/trace.ts';
import { inputText, type Turn } from '../core/turn.ts';
import type { Bus } from '../db/bus.ts';
import type { TraceRow } from '../db/traces.ts';
import type { ModelUsage } from '../db/usage.ts';

const MAX_EVENTS = 2000;
/** Of the searchable copies. The whole input is stored beside them. */
const MAX_TEXT = 20_000;

interface Surroundings {
  log: Logger;
  bus: Bus;
  clock: Clock;
  redact: Redact;
  keepsWire: boolean;
}

/** Takes one turn's events to the log and to API listeners as they happen, and to its trace at the end. */
export class Recorder {
  readonly usage: ModelUsage[] = [];
  readonly elapsed = stopwatch();
  private readonly events: TimedEvent[] = [];
  private readonly tools = new Set<string>();
  private isFollowed = false;

  constructor(
    private readonly turn: Turn,
    private readonly around: Surroundings,
  ) {}

  readonly trace: Trace = (event) => {
    try {
      this.count(event);
      this.record(event);
    } catch (err) {
      this.around.log.warn({ err, type: event.type }, 'an event could not be recorded');
    }
  };

  /** Until the returned function is called, whoever asks gets the events so far, and then each new one. */
  offerSteps(): () => void {
    return this.around.bus.subscribe('follow', ({ turnId, attempt, from }) => {
      if (turnId !== this.turn.id) return;
      this.isFollowed = true;
      const first = attempt === this.turn.attempt ? from : 0;
      for (let index = first; index < this.events.length; index++) this.publishStep(index);
    });
  }

  row(end: Pick<TraceRow, 'route' | 'status' | 'reply_text' | 'waited_ms'>): TraceRow {
    const { id, conversation, input, language, startedAt } = this.turn;
    const { redact } = this.around;
    const total = (field: Exclude<keyof ModelUsage, 'model'>): number =>
      this.usage.reduce((sum, call) => sum + call[field], 0);
    return {
      ...end,
      id,
      person_id: conversation.personId,
      conversation_id: conversation.id,
      channel: conversation.address.channel,
      lane: conversation.lane,
      kind: input.kind,
      language,
      input_text: redact(inputText(replayIn(input)?.input ?? input)).slice(0, MAX_TEXT),
      reply_text: redact(end.reply_text).slice(0, MAX_TEXT),
      tools: [...this.tools],
      model: this.usage.at(-1)?.model ?? null,
      input_tokens: total('input'),
      output_tokens: total('output'),
      cached_tokens: total('cached'),
      cost: total('cost'),
      ms: this.elapsed(),
      started_at: new Date(startedAt),
      input: redactJson(input, redact),
      events: this.events,
    };
  }

  private publishStep(index: number): void {
    const { wire: _wire, ...event } = this.events[index] as TimedEvent & { wire?: unknown };
    const { id: turnId, attempt } = this.turn;
    this.around.bus.publish('step', { turnId, attempt, index, event: event as TimedEvent });
  }

  private count(event: TraceEvent): void {
    if (event.type === 'mcp_call_requested') this.tools.add(this.around.redact(event.tool));
    if (event.type !== 'llm_response_received') return;
    const { input, output, cached } = event.usage;
    const cost = event.cost || 0;
    this.usage.push({
      model: event.model,
      input: whole(input),
      output: whole(output),
      cached: whole(cached),
      cost,
    });
  }

  private record(event: TraceEvent): void {
    const { log, bus, clock, redact, keepsWire } = this.around;
    const { wire, ...rest } = event as TraceEvent & { wire?: unknown };
    const plain = redactJson({ ...rest, at: clock.now() }, redact);
    const kept = keepsWire && wire !== undefined ? { ...plain, wire: redactJson(wire, redact) } : plain;
    if (this.events.length < MAX_EVENTS || event.type.startsWith('session_')) {
      this.events.push(kept as TimedEvent);
      if (this.isFollowed) this.publishStep(this.events.length - 1);
    }
    log[event.type === 'warning' ? 'warn' : keepsWire ? 'info' : 'debug']({ event: kept }, event.type);
    const { id: turnId, conversation } = this.turn;
    if (conversation.address.channel !== 'api') return;
    bus.publish('trace', { turnId, conversationId: conversation.id, event: plain });
  }
}

/** Counts come from the model's server, and a strange one must not keep the turn from committing. */
function whole(tokens: number): number {
  return tokens > 0 ? Math.min(Math.round(tokens), 10_000_000) : 0;
}
