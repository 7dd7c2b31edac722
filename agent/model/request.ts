import { isMapping, type Mapping } from '../../core/json.ts';
import type { AssistantMessage, ChatMessage, ModelCall, ModelRequest } from '../../core/model.ts';
import { type Endpoint, endpointId } from './endpoint.ts';
import type { Quirk } from './quirks.ts';

/** What `AssistantMessage.echo` holds. */
export type Echo = {
  /** Only this endpoint gets it back. */
  from: string;
  fields: Mapping;
  /** Gemini's signatures, by call id. */
  extras: Mapping;
};

/** Gemini's stand-in for the signature of a call that it did not write. */
const UNSIGNED = { google: { thought_signature: 'skip_thought_signature_validator' } };

const NO_RESULT = 'This call was interrupted, and its outcome is unknown.';

/** The body for `/chat/completions`. */
export function requestBody(request: ModelRequest, endpoint: Endpoint, quirks: Set<Quirk>): Mapping {
  const from = endpointId(endpoint);
  const tools = request.tools?.map(({ name, description, parameters }) => ({
    type: 'function',
    function: { name, description, parameters },
  }));
  const limit = quirks.has('needsMaxCompletionTokens') ? 'max_completion_tokens' : 'max_tokens';
  const stream = request.onText !== undefined;
  return {
    ...endpoint.extraBody,
    model: endpoint.model,
    ...(tools?.length ? { tools } : {}),
    ...(tools?.length && quirks.has('needsNoEffort') ? { reasoning_effort: 'none' } : {}),
    ...(tools?.length && request.mustCall && !quirks.has('noToolChoice') ? { tool_choice: 'required' } : {}),
    messages: wellFormed(request.messages).map((message) => wireMessage(message, from, quirks)),
    ...(request.maxTokens ? { [limit]: request.maxTokens } : {}),
    stream,
    ...(stream && !quirks.has('noStreamOptions') ? { stream_options: { include_usage: true } } : {}),
  };
}

/** One system message, first, and each call followed by exactly one result. */
function wellFormed(messages: ChatMessage[]): ChatMessage[] {
  const system = messages.filter(({ role }) => role === 'system').map(({ content }) => content);
  const formed: ChatMessage[] = system.length > 0 ? [{ role: 'system', content: system.join('\n\n') }] : [];
  const open = new Set<string>();
  const closeCalls = (): void => {
    for (const callId of open) formed.push({ role: 'tool', callId, content: NO_RESULT });
    open.clear();
  };
  for (const message of messages) {
    if (message.role === 'system' || (message.role === 'tool' && !open.delete(message.callId))) continue;
    if (message.role !== 'tool') closeCalls();
    formed.push(message);
    if (message.role === 'assistant') for (const { id } of message.calls ?? []) open.add(id);
  }
  closeCalls();
  return formed;
}

function wireMessage(message: ChatMessage, from: string, quirks: Set<Quirk>): Mapping {
  if (message.role === 'assistant') return wireAnswer(message, from, quirks);
  // Text cut in the middle of an emoji holds half a surrogate pair, which strict JSON parsers refuse.
  const content = message.content.replace(/\p{Surrogate}/gu, '\ufffd');
  if (message.role === 'tool') return { role: 'tool', tool_call_id: message.callId, content };
  if (message.role === 'system' || !message.images?.length) return { role: message.role, content };
  const images = message.images.map((url) => ({ type: 'image_url', image_url: { url } }));
  return { role: 'user', content: content ? [{ type: 'text', text: content }, ...images] : images };
}

function wireAnswer(message: AssistantMessage, from: string, quirks: Set<Quirk>): Mapping {
  const echo = message.echo?.from === from ? (message.echo as Echo) : undefined;
  const calls = message.calls?.map((call, at) => {
    const extra = echo?.extras[call.id] ?? (at === 0 && quirks.has('needsSignature') ? UNSIGNED : undefined);
    return { ...wireCall(call), ...(extra ? { extra_content: extra } : {}) };
  });
  return {
    role: 'assistant',
    content: message.content,
    ...(quirks.has('needsReasoning') ? { reasoning_content: '' } : {}),
    ...echo?.fields,
    ...(calls?.length ? { tool_calls: calls } : {}),
  };
}

/** A defective call goes back tidied, because servers refuse a history with a broken name or arguments. */
function wireCall({ id, name, args }: ModelCall): Mapping {
  return {
    id,
    type: 'function',
    function: {
      name: name.replace(/[^\w-]/g, '_').slice(0, 64) || 'unknown',
      arguments: JSON.stringify(isMapping(args) ? args : {}),
    },
  };
}
