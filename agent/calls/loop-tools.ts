import { z } from 'zod';
import type { ToolGroup, ToolInfo } from '../../core/tools.ts';

// The loop answers these two itself: they change the conversation and reach no server.
export const LOAD_TOOLS = 'load_tools';
export const ASK_USER = 'ask_user';

export function loadToolsInfo(groups: ToolGroup[]): ToolInfo {
  return {
    name: LOAD_TOOLS,
    group: 'core',
    description: `Get more tools. ${groups.map(({ name, summary }) => `${name}: ${summary}`).join('; ')}`,
    parameters: {
      type: 'object',
      properties: { group: { type: 'string', enum: groups.map(({ name }) => name) } },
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
