import { silentLogger } from '../../core/logger.ts';
import { type DemoHome, type DemoOptions, startDemoHome } from '../../demo/server.ts';
import { Mirror, type MirrorOptions } from '../../mcp/servers/home-assistant/mirror.ts';

export interface TestHome {
  demo: DemoHome;
  home: Mirror;
  /** Resolves once the mirror holds every change made so far, added entities included. */
  settled(): Promise<void>;
  /** Resets the simulated home, and waits for the mirror. */
  reset(): Promise<void>;
  close(): Promise<void>;
}

export async function connectMirror(
  to: { url: string; token: string },
  options: Partial<MirrorOptions> = {},
) {
  const home = new Mirror({ url: to.url, token: to.token, log: silentLogger, timeoutMs: 30_000, ...options });
  if (await home.ready(120_000)) return home;
  await home.close();
  throw new Error(`The mirror did not connect to ${to.url}`);
}

/** A simulated home, in UTC unless told otherwise, with a connected mirror. */
export async function testHome(
  options: Partial<DemoOptions> & { mirror?: Partial<MirrorOptions> } = {},
): Promise<TestHome> {
  const demo = await startDemoHome({ port: 0, timeZone: 'UTC', ...options });
  const home = await connectMirror(demo, options.mirror);
  const settled = async (attempts = 3): Promise<void> => {
    await home.ready(60_000);
    // The mirror may not have noticed yet that its connection was dropped.
    await home.reload().catch((error) => (attempts > 0 ? settled(attempts - 1) : Promise.reject(error)));
  };
  return {
    demo,
    home,
    settled: () => settled(),
    reset: () => {
      demo.reset();
      return settled();
    },
    close: async () => {
      await home.close();
      await demo.close();
    },
  };
}
