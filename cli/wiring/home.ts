import { join } from 'node:path';
import { SECOND } from '../../core/clock.ts';
import { Mirror } from '../../mcp/servers/home-assistant/mirror.ts';
import type { Base } from './runtime.ts';

export type ConnectedHome = Mirror & { simulated: boolean };

interface Address {
  url: string;
  token: string;
}

/** Never fails for want of Home Assistant: the mirror reports that, and goes on trying. */
export async function connectHome(base: Base): Promise<ConnectedHome> {
  const { HA_URL, HA_TOKEN = '', HA_TIMEOUT_SECONDS } = base.config;
  const { url, token }: Address = HA_URL ? { url: HA_URL, token: HA_TOKEN } : await simulateHome(base);
  const simulated = !HA_URL;
  const mirror = new Mirror({
    url,
    token,
    log: base.log,
    timeoutMs: HA_TIMEOUT_SECONDS * SECOND,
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
