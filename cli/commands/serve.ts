import { SECOND } from '../../core/clock.ts';
import { SetupError } from '../../core/errors.ts';
import { banner } from '../banner.ts';
import { loadConfig } from '../environment.ts';
import { untilSignalled, withLifetime } from '../lifetime.ts';
import { collectWhenQuiet, keepHeapSmall } from '../small-heap.ts';
import { type ProcessRole, startRoles } from '../wiring/roles.ts';

/** Runs until SIGINT or SIGTERM, then drains. */
export async function serve(roles: ProcessRole[]): Promise<void> {
  const config = loadConfig();
  if (roles.length === 1 && !config.DATABASE_URL) {
    throw new SetupError(
      `DATABASE_URL is missing: "hearth ${roles[0]}" is one process of a fleet, which shares PostgreSQL. Set it, or run everything in one process with "hearth start".`,
    );
  }
  const isEmbedded = !config.DATABASE_URL;
  if (isEmbedded) keepHeapSmall();
  const stopped = untilSignalled();
  await withLifetime(config, async (lifetime) => {
    const running = await startRoles(lifetime, roles);
    if (isEmbedded) collectWhenQuiet(running.runtime);
    console.log(await banner(running, lifetime.health));
    await stopped;
    lifetime.log.info('stopping');
  });
  // A collector that does not answer would keep the process alive until its request timed out.
  setTimeout(() => process.exit(), SECOND).unref();
}
