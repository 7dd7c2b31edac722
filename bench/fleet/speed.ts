import { setTimeout as sleep } from 'node:timers/promises';
import { withClient } from '../../test/support/postgres.ts';
import type { Writer } from '../../test/support/telegram/index.ts';
import {
  atLeast,
  atMost,
  MODES,
  noted,
  ONE_TOOL,
  PLAIN,
  quantile,
  type Row,
  type Scenario,
  timeTurn,
  turnsPerSecond,
  withRig,
} from './rig.ts';

/** One message at a time, a little apart and in 100 chats by turns, so that pacing is on and never binds. */
export const latency: Scenario = async (settings) => {
  const rows: Row[] = [];
  for (const mode of MODES) {
    const times = await withRig(settings, { people: 100 }, async ({ launch, writers }) => {
      await launch(mode);
      const all: number[] = [];
      for (let turn = 0; turn < 400 * settings.scale; turn++) {
        all.push(await timeTurn(writers[turn % 100], PLAIN));
        await sleep(30);
      }
      return all.slice(all.length / 4);
    });
    rows.push(
      atMost(`Plain reply, ${mode}: p50`, quantile(times, 0.5), 14, 'ms'),
      atMost(`Plain reply, ${mode}: p95`, quantile(times, 0.95), 100, 'ms'),
    );
  }
  return rows;
};

/** With pacing and flood limits on. The first and last tenth are left out, and with them the opening burst. */
export const throughput: Scenario = async (settings) => {
  const rows: Row[] = [];
  for (const mode of MODES) {
    await withRig(settings, { people: 750 * settings.scale }, async ({ launch, writers, telegram }) => {
      await launch(mode);
      await turnsPerSecond(writers, PLAIN, 50);
      const times = telegram.messages.slice(writers.length * 0.1, writers.length * 0.9).map(({ at }) => at);
      const rate = ((times.length - 1) * 1000) / (Math.max(...times) - Math.min(...times));
      const refused = telegram.calls.filter(({ status }) => status === 429).length;
      rows.push(
        atLeast(`Sustained replies, ${mode}`, Number(rate.toFixed(1)), mode === 'fleet' ? 30 : 20, '/s'),
        atMost(`Answers of 429 meanwhile, ${mode}`, refused, 0),
      );
    });
  }
  return rows;
};

/** The old chat and young ones take turns, 20 at a time, so that both meet the same machine and tables. */
export const ageing: Scenario = (settings) =>
  withRig(settings, { people: 6, paced: false }, async ({ launch, writers: [old, ...young], postgres }) => {
    await launch('fleet');
    const chat = async (writer: Writer, turns: number) => {
      const times: number[] = [];
      while (times.length < turns) times.push(await timeTurn(writer, ONE_TOOL));
      // The last turn's summary and records are written after its reply.
      await sleep(200);
      return times;
    };
    await chat(old, 2000 * settings.scale - 10);
    const costs = [old, young].map(() => ({ times: [] as number[], bytes: 0 }));
    await withClient(postgres.url, async (client) => {
      const logged = async () =>
        Number((await client.query(`select pg_current_wal_insert_lsn() - '0/0' as bytes`)).rows[0].bytes);
      for (const newcomer of young) {
        await chat(newcomer, 10);
        for (const [at, writer] of [old, newcomer].entries()) {
          const before = await logged();
          costs[at].times.push(...(await chat(writer, 20)));
          costs[at].bytes += (await logged()) - before;
        }
      }
    });
    const [late, early] = costs.map(({ times, bytes }) => ({
      ms: quantile(times, 0.5),
      kB: bytes / times.length / 1000,
    }));
    return [
      noted('Turn 20: time', early.ms, 'ms'),
      atMost('Turn 2,000 against turn 20: time', late.ms / early.ms, 1.2, '×'),
      noted('Turn 20: written', early.kB, 'kB'),
      atMost('Turn 2,000 against turn 20: written', late.kB / early.kB, 1.2, '×'),
    ];
  });
