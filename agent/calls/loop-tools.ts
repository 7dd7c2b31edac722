import { z } from 'zod';
import { isMapping } from '../../core/json.ts';
import type { ToolCall, ToolGroup, ToolInfo } from '../../core/tools.ts';

// The loop answers these two itself: they change the conversation and reach no server.
export const LOAD_TOOLS = 'load_tools';
export const ASK_USER = 'ask_user';

export function loadToolsInfo(groups: ToolGroup[], withSummaries: boolean): ToolInfo {
  const listed = groups.map(({ name, summary }) => (withSummaries ? `${name}: ${summary}` : name));
  return {
    name: LOAD_TOOLS,
    group: 'core',
    description: `Get more tools. ${listed.join('; ')}`,
    parameters: {
      type: 'object',
      properties: { group: { type: 'string' } },
      required: ['group'],
    },
  };
}

export const askUserInfo: ToolInfo = {
  name: ASK_USER,
  group: 'core',
  description: 'Ask the person to choose, when several devices fit or the request is too vague.',
  parameters: {
    type: 'object',
    properties: { question: { type: 'string' }, options: { type: 'array', items: { type: 'string' } } },
    required: ['question'],
  },
};

export const loadToolsArgs = z.object({ group: z.string().trim() });

export const askUserArgs = z.object({
  question: z.string().trim().min(1),
  options: z.array(z.coerce.string()).catch([]),
});

/** The tools that every request offers, and that most turns need alone. */
export const CORE = 'core';

const DONE = { type: 'boolean', description: 'true if nothing else was asked' };

function takesDone(tool: ToolInfo | undefined): boolean {
  return tool?.group === CORE && tool.effect === 'write';
}

/** Lets the model say that a write is all, which saves the person the wait for its next call. */
export function withDone(tool: ToolInfo): ToolInfo {
  if (!takesDone(tool)) return tool;
  // A small model leaves out what is optional, and writes nothing after "done", so it is required and comes first.
  const properties = { done: DONE, ...(tool.parameters.properties as object) };
  const required = ['done', ...((tool.parameters.required as string[] | undefined) ?? [])];
  return { ...tool, parameters: { ...tool.parameters, properties, required } };
}

/** `done` is for the loop, so the tool never gets it. */
export function splitDone<Call extends ToolCall>(
  call: Call,
  tool: ToolInfo | undefined,
): { call: Call; done: boolean } {
  if (!takesDone(tool) || !isMapping(call.args)) return { call, done: false };
  const { done, ...args } = call.args;
  return { call: { ...call, args }, done: String(done).toLowerCase() === 'true' };
}
