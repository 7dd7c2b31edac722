import {
  type Attributes,
  ROOT_CONTEXT,
  SpanKind,
  SpanStatusCode,
  type Tracer,
  trace,
} from '@opentelemetry/api';
import type { TimedEvent } from '../../core/trace.ts';
import type { TraceRow } from '../../db/traces.ts';

interface Step {
  name: string;
  kind: SpanKind;
  attributes: Attributes;
  /** Attributes that hold people's words, which go only with the wire log. */
  text: Attributes;
  failure?: { type: string; message?: string };
}

/** Every model is reached through OpenAI's API, and the conventions name the API. */
const PROVIDER = { 'gen_ai.provider.name': 'openai' };

function messages(role: string, content: string, more = {}): string {
  return JSON.stringify([{ role, parts: [{ type: 'text', content }], ...more }]);
}

function turnStep(turn: TraceRow): Step {
  const failed = turn.events.find((event) => event.type === 'session_failed');
  return {
    name: 'invoke_agent Hearth',
    kind: SpanKind.INTERNAL,
    attributes: {
      ...PROVIDER,
      'gen_ai.operation.name': 'invoke_agent',
      'gen_ai.agent.name': 'Hearth',
      'gen_ai.conversation.id': turn.conversation_id,
      'gen_ai.usage.input_tokens': turn.input_tokens,
      'gen_ai.usage.output_tokens': turn.output_tokens,
      'hearth.turn.id': turn.id,
      'hearth.channel': turn.channel,
      'hearth.lane': turn.lane,
      'hearth.route': turn.route,
      'hearth.status': turn.status,
      'hearth.cost': turn.cost,
    },
    text: {
      'gen_ai.input.messages': messages('user', turn.input_text),
      'gen_ai.output.messages': messages('assistant', turn.reply_text, {
        finish_reason: failed ? 'error' : 'stop',
      }),
    },
    failure: failed && { type: 'turn_failed', message: failed.error },
  };
}

function modelStep(
  ended: Extract<TimedEvent, { type: 'llm_response_received' | 'llm_failed' }>,
  all: TimedEvent[],
): Step {
  const sent = all.filter((event) => event.type === 'llm_prompt_sent').find(({ id }) => id === ended.id);
  const model = sent?.model ?? ended.model;
  const usage = ended.type === 'llm_response_received' ? ended.usage : undefined;
  return {
    name: `chat ${model}`,
    kind: SpanKind.CLIENT,
    attributes: {
      ...PROVIDER,
      'gen_ai.operation.name': 'chat',
      'gen_ai.request.model': model,
      'gen_ai.response.model': usage && ended.model,
      'gen_ai.usage.input_tokens': usage?.input,
      'gen_ai.usage.output_tokens': usage?.output,
      'gen_ai.usage.cache_read.input_tokens': usage?.cached,
      'server.address': sent && URL.canParse(sent.url) ? new URL(sent.url).hostname : undefined,
    },
    text: {},
    failure: ended.type === 'llm_failed' ? { type: 'model_failed', message: ended.error } : undefined,
  };
}

function toolStep(ended: Extract<TimedEvent, { type: 'mcp_call_completed' }>, all: TimedEvent[]): Step {
  const asked = all
    .filter((event) => event.type === 'mcp_call_requested')
    .find(({ callId }) => callId === ended.callId);
  return {
    name: `execute_tool ${ended.tool}`,
    kind: SpanKind.INTERNAL,
    attributes: {
      'gen_ai.operation.name': 'execute_tool',
      'gen_ai.tool.name': ended.tool,
      'gen_ai.tool.call.id': ended.callId,
      'gen_ai.tool.type': 'function',
    },
    text: {
      'gen_ai.tool.call.arguments': JSON.stringify(asked?.args),
      'gen_ai.tool.call.result': ended.wire?.shown,
    },
    failure: ended.failure && { type: ended.failure, message: ended.error },
  };
}

/** Writes a finished turn as one trace, in OpenTelemetry's conventions for generative AI. */
export function recordTurn(tracer: Tracer, turn: TraceRow, withText: boolean): void {
  const record = (step: Step, start: number, ms: number, parent = ROOT_CONTEXT): typeof parent => {
    const { name, kind, failure } = step;
    const attributes = { ...step.attributes, ...(withText && step.text), 'error.type': failure?.type };
    const span = tracer.startSpan(name, { kind, attributes, startTime: start }, parent);
    // An error's words may quote the message.
    if (failure)
      span.setStatus({ code: SpanStatusCode.ERROR, message: withText ? failure.message : undefined });
    span.end(start + ms);
    return trace.setSpan(parent, span);
  };
  const root = record(turnStep(turn), turn.started_at.getTime(), turn.ms);
  for (const event of turn.events) {
    if (event.type === 'llm_response_received' || event.type === 'llm_failed')
      record(modelStep(event, turn.events), event.at - event.ms, event.ms, root);
    else if (event.type === 'mcp_call_completed')
      record(toolStep(event, turn.events), event.at - event.ms, event.ms, root);
  }
}
