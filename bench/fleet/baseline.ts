import { fileURLToPath } from 'node:url';
import { endProcess, spawnServer } from '../../test/support/server-process.ts';
import {
  atLeast,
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

/** Like Hearth's fleet, one process receives and another works. Returns the way to end them. */
async function startStock({ env }: Rig): Promise<() => Promise<unknown>> {
  const args = ['--import', 'tsx', fileURLToPath(new URL('stock-bot.ts', import.meta.url))];
  const children = await Promise.all(
    ['receiver', 'worker'].map((role) => spawnServer(process.execPath, [...args, role], /ready/, { env })),
  );
  return () => Promise.all(children.map((child) => endProcess(child, 'SIGKILL')));
}

async function measure({ writers }: Rig, { scale }: Settings) {
  const [old, fresh] = [writers.slice(0, OLD_CHATS), writers.slice(OLD_CHATS)];
  await turnsPerSecond(fresh.slice(0, fresh.length / 3), ONE_TOOL, AT_ONCE);
  const onNewChats = await turnsPerSecond(fresh.slice(fresh.length / 3), ONE_TOOL, AT_ONCE);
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
  return { onNewChats, atTurn200: await advance(20) };
}

export const baseline: Scenario = async (settings) => {
  const options = { people: 1500 * settings.scale + OLD_CHATS, paced: false };
  const hearth = await withRig(settings, options, (rig) =>
    rig.launch('fleet').then(() => measure(rig, settings)),
  );
  const stock = await withRig(settings, options, async (rig) => {
    const stop = await startStock(rig);
    return measure(rig, settings).finally(stop);
  });
  return [
    noted('One tool call, new chats: Hearth', hearth.onNewChats, '/s'),
    noted('One tool call, new chats: baseline', stock.onNewChats, '/s'),
    atLeast('One tool call, new chats: ratio', hearth.onNewChats / stock.onNewChats, 1.25, '×'),
    noted('One tool call, turn 200: Hearth', hearth.atTurn200, '/s'),
    noted('One tool call, turn 200: baseline', stock.atTurn200, '/s'),
    atLeast('One tool call, turn 200: ratio', hearth.atTurn200 / stock.atTurn200, 5, '×'),
  ];
};
