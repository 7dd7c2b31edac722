import { isRecord, pretty } from '../../lib/json.ts';

/** Wire traffic comes from any server that calls itself compatible, so nothing about its shape is assumed. */
export interface WireMessage {
  role: string;
  text: string;
  calls: { name: string; args: unknown }[];
}

function records(value: unknown): Record<string, unknown>[] {
  return Array.isArray(value) ? value.filter(isRecord) : [];
}

function field(value: unknown, name: string): unknown {
  return isRecord(value) ? value[name] : undefined;
}

function messageOf(message: unknown): WireMessage {
  const content = field(message, 'content') ?? '';
  const parts = records(content).map((part) => pretty(part.text ?? `[${part.type}]`));
  return {
    role: pretty(field(message, 'role') ?? 'assistant'),
    text: Array.isArray(content) ? parts.join('\n') : pretty(content),
    calls: records(field(message, 'tool_calls') ?? field(message, 'calls')).map((call) => ({
      name: pretty(field(call.function ?? call, 'name')),
      args: field(call.function ?? call, 'arguments'),
    })),
  };
}

export function promptIn(request: unknown): WireMessage[] {
  return records(field(request, 'messages')).map(messageOf);
}

export function toolsIn(request: unknown): string[] {
  return records(field(request, 'tools')).map((tool) => pretty(field(tool.function, 'name')));
}

/** From a stream, as Hearth assembled it, or from one whole body. */
export function answerIn(response: unknown): WireMessage | undefined {
  const message = field(response, 'assembled') ?? records(field(response, 'choices'))[0]?.message;
  return message ? messageOf(message) : undefined;
}
