import { serverFile } from '../../core/config/files.ts';
import type { Health } from '../../core/health.ts';
import type { Base } from '../../features/host.ts';
import type { ServerEntry } from '../../mcp/gateway/third-party/config.ts';
import { Connection } from '../../mcp/gateway/third-party/connection.ts';
import { listThirdParties } from '../wiring/third-party.ts';
import { bounded, CONNECTION_MS, type Finding, failed } from './finding.ts';

const part = 'MCP';

export async function checkMcpServers(base: Base): Promise<Finding[]> {
  const path = serverFile(base.config);
  try {
    const entries = listThirdParties(base);
    if (entries.length === 0) return [{ part, state: 'off', detail: `list further servers in ${path}` }];
    return await Promise.all(entries.map((entry) => checkServer(entry, path)));
  } catch (error) {
    return [failed(part, error, `Correct ${path}.`)];
  }
}

/** Lists its tools, and calls none. */
async function checkServer(entry: ServerEntry, path: string): Promise<Finding> {
  let health: Health | undefined;
  const connection = new Connection(entry, { onTools: () => {}, onHealth: (now) => (health = now) });
  try {
    await bounded(CONNECTION_MS, () => connection.connect());
    if (health?.state !== 'up') throw new Error(health?.detail);
    return { part, state: 'ok', detail: `${entry.name}: ${health.detail}` };
  } catch (error) {
    const keys = entry.url ? 'url and headers' : 'command, args and env';
    const finding = failed(part, error, `Check its ${keys} in ${path}, or add "disabled": true.`);
    return { ...finding, detail: `${entry.name}: ${finding.detail}` };
  } finally {
    await connection.close();
  }
}
