import { SetupError } from '../../core/errors.ts';
import { readHomeFile } from '../../demo/home-file.ts';
import { startDemoHome } from '../../demo/server.ts';
import { untilSignalled } from '../lifetime.ts';

interface Options {
  port: number | string;
  /** The path of a home file. */
  home?: string;
  entities?: number | string;
}

export async function demoHome({ port, home, entities }: Options): Promise<void> {
  if (!/^\d+$/.test(String(port)) || Number(port) > 65535) {
    throw new SetupError('--port must be a whole number from 0 to 65535.');
  }
  const stopped = untilSignalled();
  const demo = await startDemoHome({
    port: Number(port),
    home: home === undefined ? undefined : readHomeFile(home),
    entities: entities === undefined ? undefined : Number(entities),
  });
  console.log(`A simulated home of ${demo.house.states.size} entities is running. To use it, set:`);
  console.log(`HA_URL=${demo.url}\nHA_TOKEN=${demo.token}`);
  await stopped;
  await demo.close();
}
