import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { ReportHealth } from '../../core/health.ts';
import type { Gateway } from '../../core/tools.ts';
import { Effects } from '../../db/effects.ts';
import { Results } from '../../db/results.ts';
import { connectBuiltIn } from '../../mcp/gateway/built-in.ts';
import { ToolGateway } from '../../mcp/gateway/gateway.ts';
import type { ToolSource } from '../../mcp/gateway/tool.ts';
import type { ToolServer } from '../../mcp/servers/define.ts';
import { sandboxServer } from '../../mcp/servers/sandbox/server.ts';
import { readEnvFile } from '../environment.ts';
import type { Base, HomeRuntime } from './runtime.ts';

/** Attaches the servers of the `mcpServers` file, if there is one. The caller closes them. */
export async function openThirdParties({ config, secrets, log, reportHealth }: Base): Promise<ToolSource[]> {
  const path = config.HEARTH_MCP_CONFIG ?? join(config.HEARTH_DATA_DIR, 'mcp.json');
  if (!config.HEARTH_MCP_CONFIG && !existsSync(path)) return [];
  const { readServerFile, secretsIn } = await import('../../mcp/gateway/third-party/config.ts');
  const { connectThirdParties } = await import('../../mcp/gateway/third-party/source.ts');
  const entries = readServerFile(path, { ...readEnvFile('.env'), ...process.env });
  secrets.add(...entries.flatMap(secretsIn));
  const report: ReportHealth = (part, health) => {
    if (health.state === 'down') log.warn({ part, cause: health.detail }, 'an MCP server is down');
    reportHealth(part, health);
  };
  return connectThirdParties(entries, report);
}

/** The gateway over `servers`, the sandbox and the operator's third-party servers. */
export async function openGateway(runtime: HomeRuntime, servers: ToolServer[]): Promise<Gateway> {
  const { config, storage, clock, home, rights } = runtime;
  const results = new Results(storage.db, clock);
  const builtIn = await Promise.all([...servers, sandboxServer(results, rights)].map(connectBuiltIn));
  const gateway = new ToolGateway({
    sources: [...builtIn, ...(await openThirdParties(runtime))],
    home,
    rights,
    effects: new Effects(storage.db),
    results,
    cache: storage.cache,
    clock,
    redact: runtime.secrets.redact,
    deadlineSeconds: config.HEARTH_TOOL_SECONDS,
    callsPerMinute: config.HEARTH_TOOL_CALLS_PER_MINUTE,
  });
  runtime.onClose(() => gateway.close());
  return gateway;
}
