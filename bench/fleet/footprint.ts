import { setTimeout as sleep } from 'node:timers/promises';
import { MINUTE, SECOND } from '../../core/clock.ts';
import type { HearthProcess } from '../../test/support/hearth.ts';
import {
  atMost,
  MODES,
  type Mode,
  megabytes,
  noted,
  ONE_TOOL,
  PLAIN,
  peakMegabytes,
  quantile,
  type Rig,
  type Row,
  type Scenario,
  timeTurn,
  withRig,
} from './rig.ts';

const LIMIT_MB = { embedded: 215, fleet: 200 };
const START_SECONDS = { embedded: 1.7, fleet: 5 };
const REST_MS = 30 * SECOND;

/** Every role, after an earlier start has made the database. */
async function startLater(rig: Rig, mode: Mode): Promise<[string, HearthProcess][]> {
  await Promise.all((await rig.launch(mode)).map((hearth) => hearth.stop()));
  const processes = await rig.launch(mode);
  if (mode === 'fleet') processes.push(await rig.start('dashboard'));
  const names = mode === 'fleet' ? ['dispatcher', 'worker', 'dashboard'] : ['embedded'];
  return processes.map((hearth, at) => [names[at], hearth]);
}

/** From spawning the processes to the answer of a message that was waiting; the median of three. */
export const start: Scenario = async (settings) => {
  const rows: Row[] = [];
  for (const mode of MODES) {
    await withRig(settings, { people: 4 }, async ({ launch, writers, processes: all }) => {
      const times: number[] = [];
      for (const writer of writers) {
        const starting = Promise.all([timeTurn(writer, PLAIN), launch(mode)]);
        if (mode === 'embedded' && times.length === 0)
          rows.push(
            atMost(
              'First start, embedded: peak memory',
              await peakMegabytes(all[0].child.pid, starting),
              600,
              'MB',
            ),
          );
        const [ms, processes] = await starting;
        await Promise.all(processes.map((hearth) => hearth.stop()));
        times.push(ms / SECOND);
      }
      rows.push(
        noted(`First start to first answer, ${mode}`, times[0], 's'),
        atMost(
          `Later start to first answer, ${mode}`,
          quantile(times.slice(1), 0.5),
          START_SECONDS[mode],
          's',
        ),
      );
    });
  }
  return rows;
};

/** Half a minute after 20 turns, so that what loads at first use has loaded. */
export const memory: Scenario = async (settings) => {
  const measure = (mode: Mode) =>
    withRig(settings, { people: 20 }, async (rig) => {
      const processes = await startLater(rig, mode);
      for (const writer of rig.writers) await timeTurn(writer, ONE_TOOL);
      await sleep(REST_MS);
      return processes.map(([name, hearth]) =>
        atMost(`Idle memory, ${name}`, megabytes(hearth.child.pid), LIMIT_MB[mode], 'MB'),
      );
    });
  return (await Promise.all(MODES.map(measure))).flat();
};

/** Two turns a second for 15 minutes, both ways of running side by side. The first third is left for warming up. */
export const soak: Scenario = async (settings) => {
  const measure = (mode: Mode) =>
    withRig(settings, { people: 50 }, async (rig) => {
      const processes = await startLater(rig, mode);
      const samples: number[][] = [];
      const endAt = performance.now() + 15 * MINUTE * settings.scale;
      for (let turn = 0; performance.now() < endAt; turn++) {
        await Promise.all([timeTurn(rig.writers[turn % 50], turn % 3 ? PLAIN : ONE_TOOL), sleep(500)]);
        samples.push(processes.map(([, hearth]) => megabytes(hearth.child.pid)));
      }
      await sleep(2 * REST_MS);
      return processes.flatMap(([name, hearth], at) => {
        const [middle, last] = [1, 2].map((third) => {
          const within = samples.slice((samples.length * third) / 3, (samples.length * (third + 1)) / 3);
          return quantile(
            within.map((sample) => sample[at]),
            0.5,
          );
        });
        return [
          noted(`Soak, ${name}: minutes 5 to 10`, middle, 'MB'),
          atMost(`Soak, ${name}: minutes 10 to 15 against those`, last / middle, 1.05, '×'),
          atMost(`Soak, ${name}: idle a minute later`, megabytes(hearth.child.pid), LIMIT_MB[mode], 'MB'),
        ];
      });
    });
  return (await Promise.all(MODES.map(measure))).flat();
};
