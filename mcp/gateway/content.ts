import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import { parsedJson } from '../../core/json.ts';

/** JSON as its value, JSON Lines as one array, anything else as text. */
export function dataOfText(text: string): unknown {
  const whole = parsedJson(text);
  // "1.10" may be a version.
  if (typeof whole === 'number' && String(whole) !== text.trim()) return text;
  if (whole !== undefined) return whole;
  if (!/^\s*[[{]/.test(text)) return text;
  const rows = text.split('\n').flatMap((line) => (line.trim() ? [parsedJson(line)] : []));
  return rows.includes(undefined) ? text : rows;
}

export function textsOf({ content }: CallToolResult): string[] {
  return content.map((block) => {
    if (block.type === 'text') return block.text;
    if (block.type === 'resource_link') return `${block.name}: ${block.uri}`;
    if (block.type === 'resource' && 'text' in block.resource) return block.resource.text;
    return `[${block.type} left out]`;
  });
}

export function dataOf(result: CallToolResult): unknown {
  if (result.structuredContent) return result.structuredContent;
  const texts = textsOf(result);
  const parts = texts.map(dataOfText);
  if (parts.length === 1) return parts[0];
  return parts.every((part) => typeof part === 'string') ? texts.join('\n') : parts;
}
