import { text, whole } from './fields.ts';

export const toolSettings = {
  HEARTH_MCP_CONFIG: text().describe('A standard `mcpServers` file. `mcp.json` in the data folder if unset.'),
  HEARTH_TOOL_SECONDS: whole(10).describe('The deadline of one tool call.'),
};
