import { systemClock } from '../../core/clock.ts';
import { conversationOf } from '../../core/conversation.ts';
import type { Sight } from '../../core/home.ts';
import { operator } from '../../core/person.ts';
import type { ToolContext } from '../../core/tool-server.ts';
import type { HomeClient } from '../../mcp/servers/home-assistant/client.ts';
import { type HomeServerOptions, homeServer } from '../../mcp/servers/home-assistant/server.ts';

/** Calls the server's tools directly. Data comes back through JSON, as it does over MCP. */
export function toolsOf(home: HomeClient, options: Partial<HomeServerOptions> & { hide?: string[] } = {}) {
  const sight: Sight = ({ id, exposed }) => exposed && !options.hide?.includes(id);
  const { tools } = homeServer({ home, rights: { sight: () => sight }, clock: systemClock, ...options });
  return async (name: string, args: object = {}, context: Partial<ToolContext> = {}) => {
    const tool = tools.find((one) => one.name === name);
    if (!tool) throw new Error(`No tool ${name}`);
    const result = await tool.run(tool.input.parse(args), {
      person: operator,
      language: 'en',
      conversation: conversationOf({ channel: 'terminal', chatId: 'test' }, operator.id),
      turnId: 'turn',
      callId: 'call',
      signal: new AbortController().signal,
      ...context,
    });
    return { ...result, data: JSON.parse(JSON.stringify(result.data)) };
  };
}

export type Call = ReturnType<typeof toolsOf>;
