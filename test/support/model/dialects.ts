import type { DialectName, WireBody, WireMessage } from './types.ts';

export interface Fault {
  status: number;
  message: string;
  code?: string;
}

/** Where one server departs from OpenAI. */
export interface Dialect {
  /** The fields that carry this reasoning. */
  reasoning(text: string): Record<string, unknown>;
  /** Absent for a server that drops old messages in silence. */
  overflow?: Fault;
  refuses?(body: WireBody): string | undefined;
  wrapError?(fault: Fault): { status: number; body: unknown };
  /** Sends each call whole, under index 0. */
  wholeCalls?: boolean;
  /** Leaves call ids empty and signs the first call. */
  signsCalls?: boolean;
}

export const SIGNATURE = 'c2lnbmVk';

const PLAIN_FIELDS = ['role', 'content', 'name', 'tool_calls', 'tool_call_id'];

function callsInThisTurn({ messages }: WireBody): WireMessage[] {
  const start = messages.findLastIndex(({ role }) => role === 'user');
  return messages.slice(start).filter((message) => message.tool_calls);
}

function unknownField({ messages }: WireBody): string | undefined {
  const fields = messages.flatMap((message) => [
    ...Object.keys(message).filter((field) => !PLAIN_FIELDS.includes(field)),
    ...(message.tool_calls?.some((call) => call.extra_content) ? ['extra_content'] : []),
  ]);
  return fields[0] && `Unknown parameter in messages: '${fields[0]}'`;
}

function missingReasoning(body: WireBody): string | undefined {
  if ((body.thinking as { type?: string } | undefined)?.type === 'disabled') return undefined;
  return callsInThisTurn(body).some((message) => typeof message.reasoning_content !== 'string')
    ? 'The `reasoning_content` in the thinking mode must be passed back to the API.'
    : undefined;
}

function geminiFault(body: WireBody): string | undefined {
  const unsigned = callsInThisTurn(body).some(
    (message) => !message.tool_calls?.[0]?.extra_content?.google?.thought_signature,
  );
  if (unsigned) return 'Function call is missing a thought_signature in functionCall parts.';
  const unsupported = /"(\$schema|additionalProperties)":|"type":\[/.exec(JSON.stringify(body.tools ?? []));
  return unsupported ? `Invalid JSON payload received. Unknown name ${unsupported[0]}` : undefined;
}

const tooLong = (message: string, code?: string): Fault => ({ status: 400, message, code });
const reasoningContent = (text: string) => ({ reasoning_content: text });

export const dialects: Record<DialectName, Dialect> = {
  openai: {
    reasoning: () => ({}),
    overflow: tooLong('Your input exceeds the context window of this model.', 'context_length_exceeded'),
    refuses: unknownField,
  },
  deepseek: {
    reasoning: reasoningContent,
    overflow: tooLong("This model's maximum context length is less than you requested."),
    refuses: missingReasoning,
  },
  glm: {
    reasoning: reasoningContent,
    overflow: tooLong('Prompt 超长', '1261'),
    refuses: (body) =>
      (body.tool_choice ?? 'auto') === 'auto' ? missingReasoning(body) : 'tool_choice must be auto',
  },
  ollama: { reasoning: (text) => ({ reasoning: text }), wholeCalls: true },
  'llama.cpp': {
    reasoning: reasoningContent,
    overflow: tooLong('the request exceeds the available context size, try increasing it'),
    refuses: ({ messages }) =>
      messages.at(-1)?.role === 'assistant' ? 'A final assistant message would be continued' : undefined,
  },
  openrouter: {
    reasoning: (text) => ({
      reasoning: text,
      reasoning_details: [{ type: 'reasoning.text', text, index: 0 }],
    }),
    overflow: tooLong("This endpoint's maximum context length is less than you requested."),
    wrapError: ({ status, message }) => ({ status: 200, body: { error: { code: status, message } } }),
  },
  gemini: {
    reasoning: () => ({}),
    overflow: tooLong('The input token count (1196265) exceeds the maximum number of tokens allowed.'),
    refuses: geminiFault,
    wrapError: ({ status, message }) => ({ status, body: [{ error: { code: status, message } }] }),
    wholeCalls: true,
    signsCalls: true,
  },
};
