import type { WireBody, WireMessage } from './types.ts';

const TOOL_NAME = /^[a-zA-Z0-9_-]{1,64}$/;
const ROOT_KEYWORDS = ['oneOf', 'anyOf', 'allOf', 'enum', 'not'];

export function textOf(message: WireMessage | undefined): string {
  const content = message?.content ?? '';
  return typeof content === 'string' ? content : content.map((part) => part.text ?? '').join('');
}

/** Four bytes to a token, images aside. */
export function tokensIn(value: unknown): number {
  const json = JSON.stringify(value, (key, item) => (key === 'image_url' ? undefined : item));
  return Math.ceil(Buffer.byteLength(json) / 4);
}

/** The first rule that the request breaks, of those that some widely used server enforces. */
export function brokenRule(body: WireBody): string | undefined {
  if (typeof body.model !== 'string' || !body.model) return 'you must provide a model parameter';
  if (!Array.isArray(body.messages) || body.messages.length === 0) return "'messages' must not be empty";
  if (body.stream_options && !body.stream) return "'stream_options' is only allowed when 'stream' is enabled";
  return messageFault(body.messages) ?? pairingFault(body.messages) ?? toolFault(body.tools);
}

function messageFault(messages: WireMessage[]): string | undefined {
  for (const [at, message] of messages.entries()) {
    if (!['system', 'user', 'assistant', 'tool'].includes(message.role)) return `Invalid role at ${at}`;
    if (message.role === 'system' && at > 0) return 'System message must be at the beginning';
    if (message.tool_calls?.length === 0) return `Invalid 'messages[${at}].tool_calls': empty array`;
    if (message.content == null && !message.tool_calls) return `'messages[${at}].content' is required`;
    for (const { function: call } of message.tool_calls ?? []) {
      if (!TOOL_NAME.test(call.name)) return `Invalid 'messages[${at}].tool_calls': bad function name`;
      if (!isJsonObject(call.arguments)) return 'invalid tool call arguments';
    }
  }
  return messages.some(({ role }) => role === 'user') ? undefined : 'No user query found in messages';
}

function isJsonObject(text: string): boolean {
  try {
    return JSON.parse(text).constructor === Object;
  } catch {
    return false;
  }
}

function pairingFault(messages: WireMessage[]): string | undefined {
  const unanswered =
    "An assistant message with 'tool_calls' must be followed by tool messages responding to each 'tool_call_id'";
  let open = new Set<string>();
  for (const message of messages) {
    if (message.role === 'tool') {
      if (open.delete(message.tool_call_id ?? '')) continue;
      return "Messages with role 'tool' must be a response to a preceeding message with 'tool_calls'";
    }
    if (open.size > 0) return unanswered;
    const ids = (message.tool_calls ?? []).map(({ id }) => id);
    open = new Set(ids);
    if (open.size < ids.length || ids.some((id) => !id || id.length > 40)) {
      return 'Tool call ids must be unique, and 1 to 40 characters long';
    }
  }
  return open.size > 0 ? unanswered : undefined;
}

function toolFault(tools: WireBody['tools']): string | undefined {
  if (!tools) return undefined;
  if (tools.length === 0 || tools.length > 128) return "Invalid 'tools': expected 1 to 128 items";
  const names = new Set<string>();
  for (const { function: tool } of tools) {
    if (!TOOL_NAME.test(tool.name)) return `Tool name '${tool.name}' does not match ${TOOL_NAME.source}`;
    if (names.has(tool.name)) return 'Tool names must be unique';
    names.add(tool.name);
    if (tool.parameters?.type !== 'object' || ROOT_KEYWORDS.some((keyword) => keyword in tool.parameters)) {
      return `Invalid schema for function '${tool.name}': the root must have type 'object' and no ${ROOT_KEYWORDS.join('/')}`;
    }
  }
  return undefined;
}
