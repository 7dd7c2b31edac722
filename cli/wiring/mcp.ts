import type { DashboardContext } from '../../dashboard/context.ts';
import type { Runtime } from '../../features/host.ts';
import { OutsideClients } from '../../mcp/serving/server.ts';
import { servePost } from '../../mcp/serving/transports.ts';

export function mcpOverHttp({ storage }: Runtime): DashboardContext['answerMcp'] {
  const clients = new OutsideClients(storage);
  return (client, ...exchange) => servePost(clients.serverFor(client), ...exchange);
}
