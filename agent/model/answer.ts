import { randomBytes } from 'node:crypto';
import { isMapping, type Mapping, parsedJson } from '../../core/json.ts';
import type { AssistantMessage, ModelCall, ModelRequest, ModelResponse } from '../../core/model.ts';
import type { Completion, RawCall } from './completion.ts';
import { extractCalls } from './printed-calls.ts';
import type { Echo } from './request.ts';
import { separateThinking } from './thinking.ts';

/** Eight Telegram messages. */
export const MAX_ANSWER_CHARS = 32_000;

const CUT_OFF = 'The call was cut off by the token limit, so it did not run. Send it again, shorter.';
const MALFORMED =
  'The call was not well formed, so it did not run. Send a tool name and one JSON object of arguments.';

/** Turns what the server sent into a message that is safe to show, run and store. */
export function readAnswer(
  completion: Completion,
  request: ModelRequest,
  from: string,
): Pick<ModelResponse, 'message' | 'thinking' | 'truncated'> {
  const { visible, thinking } = separateThinking(completion.content);
  const printed = extractCalls(visible, request.tools ?? []);
  // A call that was both made and printed must not run twice.
  const unmade = printed.calls.filter(({ name }) => !completion.calls.some((call) => call.name === name));
  const raw: RawCall[] = [...completion.calls, ...unmade.map((call) => ({ ...call, id: '' }))];
  const truncated = completion.finish === 'length';

  const used = new Set(
    request.messages.flatMap(
      (message) => (message.role === 'assistant' && message.calls?.map(({ id }) => id)) || [],
    ),
  );
  const extras: Mapping = {};
  const calls = raw.map((call, at) => {
    const id = unusedId(call.id, used);
    if (call.extra) extras[id] = call.extra;
    return readCall(id, call, truncated && at === raw.length - 1);
  });

  const message: AssistantMessage = { role: 'assistant', content: printed.text.slice(0, MAX_ANSWER_CHARS) };
  if (calls.length > 0) {
    message.calls = calls;
    const fields =
      completion.details.length > 0 ? { reasoning_details: completion.details } : completion.reasoning;
    const echo: Echo = { from, fields, extras };
    if (Object.keys({ ...fields, ...extras }).length > 0) message.echo = echo;
  }
  const { reasoning_content, reasoning } = completion.reasoning;
  const thoughts = [(reasoning_content || reasoning)?.trim(), thinking].filter(Boolean).join('\n\n');
  return {
    message,
    thinking: thoughts || undefined,
    truncated: truncated || printed.text.length > MAX_ANSWER_CHARS,
  };
}

function unusedId(given: string, used: Set<string>): string {
  // Nine letters and digits is the one form that every server takes.
  const id =
    /^[\w.:-]{1,40}$/.test(given) && !used.has(given) ? given : randomBytes(5).toString('hex').slice(1);
  used.add(id);
  return id;
}

function readCall(id: string, call: RawCall, cutOff: boolean): ModelCall {
  const name = call.name.trim().replace(/^functions\./, '');
  if (cutOff) return { id, name, args: {}, defect: CUT_OFF };
  const once = /^\s*(null)?\s*$/.test(call.arguments) ? {} : parsedJson(call.arguments);
  const args = typeof once === 'string' ? parsedJson(once) : once;
  return name && isMapping(args) ? { id, name, args } : { id, name, args: {}, defect: MALFORMED };
}
