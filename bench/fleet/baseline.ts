import type { ChildProcess } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { withClient } from '../../test/support/postgres.ts';
import { endProcess, spawnServer } from '../../test/support/server-process.ts';
import {
  atLeast,
  cpuMs,
  noted,
  ONE_TOOL,
  type Rig,
  type Scenario,
  type Settings,
  timeTurn,
  turnsPerSecond,
  withRig,
} from './rig.ts';

const AT_ONCE = 50;
/** The baseline needs about a minute of CPU to take one chat this far, so there is one for each core. */
const OLD_CHATS = 2;

/** Like Hearth's fleet, one process receives and another works. */
function startStock({ env }: Rig, { node }: Settings): Promise<ChildProcess[]> {
  const args = ['--import', 'tsx', fileURLToPath(new URL('stock-bot.ts', import.meta.url))];
  return Promise.all(
    ['receiver', 'worker'].map((role) => spawnServer(node, [...args, role], /ready/, { env })),
  );
}

/** Processor time so far of the receiver, the worker, PostgreSQL's connections and the stand-ins. */
async function cpuOf({ postgres }: Rig, children: ChildProcess[]): Promise<number[]> {
  const { rows } = await withClient(postgres.url, (client) =>
    client.query(
      `select pid from pg_stat_activity where backend_type = 'client backend' and pid <> pg_backend_pid()`,
    ),
  );
  const database = rows.reduce((sum, { pid }) => sum + cpuMs(pid), 0);
  return [...children.map(({ pid }) => cpuMs(pid)), database, cpuMs(process.pid)];
}

async function measure(rig: Rig, children: ChildProcess[], { scale }: Settings) {
  const [old, fresh] = [rig.writers.slice(0, OLD_CHATS), rig.writers.slice(OLD_CHATS)];
  await turnsPerSecond(fresh.splice(0, fresh.length / 3), ONE_TOOL, AT_ONCE);
  const before = await cpuOf(rig, children);
  const onNewChats = await turnsPerSecond(fresh, ONE_TOOL, AT_ONCE);
  const cpu = (await cpuOf(rig, children)).map((ms, at) => ((ms - before[at]) / fresh.length).toFixed(1));
  const advance = async (turns: number) => {
    const startedAt = performance.now();
    await Promise.all(
      old.map(async (writer) => {
        for (let turn = 0; turn < turns; turn++) await timeTurn(writer, ONE_TOOL);
      }),
    );
    return (turns * OLD_CHATS * 1000) / (performance.now() - startedAt);
  };
  await advance(200 * scale - 10);
  return { onNewChats, cpu: `${cpu.join(' + ')} ms`, atTurn200: await advance(20) };
}

export const baseline: Scenario = async (settings) => {
  const options = { people: 1500 * settings.scale + OLD_CHATS, paced: false };
  const hearth = await withRig(settings, options, async (rig) => {
    const children = (await rig.launch('fleet')).map(({ child }) => child);
    return measure(rig, children, settings);
  });
  const stock = await withRig(settings, options, async (rig) => {
    const children = await startStock(rig, settings);
    const stop = () => Promise.all(children.map((child) => endProcess(child, 'SIGKILL')));
    return measure(rig, children, settings).finally(stop);
  });
  return [
    noted('One tool call, new chats: Hearth', hearth.onNewChats, '/s'),
    noted('One tool call, new chats: baseline', stock.onNewChats, '/s'),
    atLeast('One tool call, new chats: ratio', hearth.onNewChats / stock.onNewChats, 1.25, '×'),
    { figure: 'CPU a turn (receiver + worker + PostgreSQL + stand-ins): Hearth', measured: hearth.cpu },
    { figure: 'The same: baseline', measured: stock.cpu },
    noted('One tool call, turn 200: Hearth', hearth.atTurn200, '/s'),
    noted('One tool call, turn 200: baseline', stock.atTurn200, '/s'),
    atLeast('One tool call, turn 200: ratio', hearth.atTurn200 / stock.atTurn200, 10, '×'),
  ];
};
