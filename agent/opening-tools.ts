import type { ToolInfo } from '../core/tools.ts';
import { ASK_USER, CORE, LOAD_TOOLS } from './calls/loop-tools.ts';
import { likelyTools } from './cues.ts';
import { systemPrompt } from './profiles.ts';
import { toolsOf, userMessageOf } from './prompt.ts';
import type { Loop } from './state.ts';
import type { Work } from './work.ts';

/** A small model on a small box reads some 80 bytes a second, so a new chat's first request stays under this. */
const REQUEST_BYTES = 6000;
/** The JSON around the messages and tools, with a long name for the model. */
const FRAME_BYTES = 220;
/** A long message, or many memories, must not crowd out every tool that the words point to. */
const MESSAGE_BYTES = 1100;
const ALWAYS = ['search_entities', 'call_service', LOAD_TOOLS];

function bytesOf(value: unknown): number {
  return Buffer.byteLength(JSON.stringify(value));
}

function sizeOf({ name, description, parameters }: ToolInfo): number {
  return bytesOf({ type: 'function', function: { name, description, parameters } }) + 1;
}

/** The tools to hold back, least likely first, when the groups that were guessed do not fit the first request. */
export function toolsToWithhold(work: Work, loop: Loop): string[] | undefined {
  const { text, profile } = loop.request;
  if (!profile.loadsTools || loop.groups.length === 1) return undefined;
  const message = Math.min(bytesOf(userMessageOf(work, loop)), MESSAGE_BYTES);
  let room = REQUEST_BYTES - FRAME_BYTES - bytesOf(systemPrompt(profile, work.deps.features)) - message;
  if (toolsOf(work, loop).reduce((sum, tool) => sum + sizeOf(tool), 0) <= room) return undefined;

  const likely = likelyTools(text);
  const isNeeded = ({ name, group }: ToolInfo): boolean =>
    ALWAYS.includes(name) || (group !== CORE && profile.groups.includes(group));
  const rankOf = (tool: ToolInfo): number => {
    if (isNeeded(tool)) return -1;
    if (likely.includes(tool.name)) return likely.indexOf(tool.name);
    return likely.length + (tool.name === ASK_USER ? 0 : tool.group === CORE ? 2 : 1);
  };
  const withheld: string[] = [];
  for (const tool of toolsOf(work, { ...loop, withheld }).sort((a, b) => rankOf(a) - rankOf(b))) {
    if (isNeeded(tool) || sizeOf(tool) <= room) room -= sizeOf(tool);
    else withheld.push(tool.name);
  }
  return withheld;
}
