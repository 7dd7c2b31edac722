import { join } from 'node:path';
import { SECOND } from '../../core/clock.ts';
import type { Ontology } from '../../core/ontology/ontology.ts';
import { FileStore } from '../../db/files.ts';
import { Mirror } from '../../mcp/servers/home-assistant/mirror.ts';
import { homeServer } from '../../mcp/servers/home-assistant/server.ts';
import type { Base, HomeRuntime, Part } from './runtime.ts';

export type ConnectedHome = Mirror & { simulated: boolean };

interface Address {
  url: string;
  token: string;
}

/** Never fails for want of Home Assistant: the mirror reports that, and goes on trying. */
export async function connectHome(base: Base): Promise<ConnectedHome> {
  const { HA_URL, HA_TOKEN = '', HEARTH_TOOL_SECONDS } = base.config;
  const { url, token }: Address = HA_URL ? { url: HA_URL, token: HA_TOKEN } : await simulateHome(base);
  const simulated = !HA_URL;
  const mirror = new Mirror({
    url,
    token,
    log: base.log,
    // The rest of a tool's time is for reading the state back.
    timeoutMs: HEARTH_TOOL_SECONDS * SECOND * 0.6,
    onHealth: ({ state, detail }) =>
      base.reportHealth('home', { state, detail: detail ?? (simulated ? 'simulated' : undefined) }),
  });
  base.onClose(() => mirror.close());
  await mirror.attempted(15 * SECOND);
  return Object.assign(mirror, { simulated });
}

async function simulateHome({ config, clock, log, onClose }: Base): Promise<Address> {
  const [{ startDemoHome }, { keepStates }] = await Promise.all([
    import('../../demo/server.ts'),
    import('../../demo/keep.ts'),
  ]);
  const demo = await startDemoHome({ port: 0, clock });
  onClose(() => demo.close());
  onClose(keepStates(demo, join(config.HEARTH_DATA_DIR, 'simulated-home.json'), log));
  return demo;
}

/** With the resolver's `ontology`, search also knows the names that people taught. */
export function homePart(runtime: HomeRuntime & { home: Mirror }, ontology?: () => Ontology): Part {
  const { home, rights, clock, storage } = runtime;
  return { servers: [homeServer({ home, rights, clock, ontology, files: new FileStore(storage.db) })] };
}
