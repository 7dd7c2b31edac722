import { existsSync } from 'node:fs';
import { serverFile } from '../../core/config/files.ts';
import type { ReportHealth } from '../../core/health.ts';
import type { Base } from '../../features/host.ts';
import { readServerFile, type ServerEntry, secretsIn } from '../../mcp/gateway/third-party/config.ts';
import type { ToolSource } from '../../mcp/gateway/tool.ts';
import { readVariables } from '../environment.ts';

/** The servers of the `mcpServers` file, which must exist only if the operator named it. */
export function listThirdParties({ config, secrets }: Base): ServerEntry[] {
  const path = serverFile(config);
  const entries = config.HEARTH_MCP_CONFIG || existsSync(path) ? readServerFile(path, readVariables()) : [];
  secrets.add(...entries.flatMap(secretsIn));
  return entries;
}

/** The caller closes them. */
export async function openThirdParties(base: Base): Promise<ToolSource[]> {
  const entries = listThirdParties(base);
  if (entries.length === 0) return [];
  const { connectThirdParties } = await import('../../mcp/gateway/third-party/source.ts');
  const report: ReportHealth = (part, health) => {
    if (health.state === 'down') base.log.warn({ part, cause: health.detail }, 'an MCP server is down');
    base.reportHealth(part, health);
  };
  return connectThirdParties(entries, report, (server, warning) => base.log.warn({ server }, warning));
}
