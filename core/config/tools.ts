import { text, whole } from './fields.ts';

export const toolSettings = {
  HEARTH_MCP_CONFIG: text().describe('A standard `mcpServers` file. `mcp.json` in the data folder if unset.'),
  HEARTH_TOOL_SECONDS: whole(10).describe('The deadline of one tool call.'),
  HEARTH_TOOL_CALLS_PER_MINUTE: whole(120).describe('How often one person may use one tool.'),
  HEARTH_ACTION_DAYS: whole(30).describe('How long the record of who changed what is kept.'),
};
