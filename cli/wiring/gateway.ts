import type { ToolServer } from '../../core/tool-server.ts';
import type { Gateway } from '../../core/tools.ts';
import { Effects } from '../../db/effects.ts';
import { Results } from '../../db/results.ts';
import type { HomeRuntime } from '../../features/host.ts';
import { connectBuiltIn } from '../../mcp/gateway/built-in.ts';
import { ToolGateway } from '../../mcp/gateway/gateway.ts';
import { sandboxServer } from '../../mcp/servers/sandbox/server.ts';
import { openThirdParties } from './third-party.ts';

/** The gateway over `servers`, the sandbox and the operator's third-party servers. */
export async function openGateway(
  runtime: HomeRuntime,
  servers: ToolServer[],
  { withThirdParties = true } = {},
): Promise<Gateway> {
  const { config, storage, clock, home, rights } = runtime;
  const results = new Results(storage.db, clock);
  const builtIn = await Promise.all([...servers, sandboxServer(results, rights)].map(connectBuiltIn));
  const gateway = new ToolGateway({
    sources: [...builtIn, ...(withThirdParties ? await openThirdParties(runtime) : [])],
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
