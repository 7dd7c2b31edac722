// What re-routing adds to a turn, through the whole graph with every feature: npx tsx bench/flows.ts
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createLifetime } from '../cli/lifetime.ts';
import { openAssistant } from '../cli/wiring/assistant.ts';
import { openRuntime } from '../cli/wiring/storage.ts';
import { parseConfig } from '../core/config/schema.ts';
import { conversationOf } from '../core/conversation.ts';
import { newId } from '../core/ids.ts';
import { operator } from '../core/person.ts';
import type { TurnResult } from '../core/runner.ts';
import { startDemoHome } from '../demo/server.ts';
import { startModel } from '../test/support/model/index.ts';

const ROUNDS = 100;
const folder = mkdtempSync(join(tmpdir(), 'hearth-bench-'));
const [model, home] = await Promise.all([startModel(), startDemoHome({ port: 0, entities: 1500 })]);
const env = {
  ...model.env,
  HA_URL: home.url,
  HA_TOKEN: home.token,
  HEARTH_DATA_DIR: folder,
  HEARTH_LOG_LEVEL: 'silent',
};
const lifetime = createLifetime(parseConfig(env));
const { run } = await openAssistant(await openRuntime(lifetime));
const conversation = conversationOf({ channel: 'terminal', chatId: 'bench' }, operator.id);
const nothing = async (): Promise<void> => {};

function say(text: string, checkpoint?: unknown): Promise<TurnResult> {
  const times = { sentAt: Date.now(), startedAt: Date.now(), attempt: 1, fence: 0 };
  return run({
    turn: {
      id: newId(),
      conversation,
      person: operator,
      input: { kind: 'message', text },
      language: 'zh',
      ...times,
    },
    signal: new AbortController().signal,
    checkpoint: structuredClone(checkpoint),
    saved: undefined,
    trace: nothing,
    save: nothing,
    send: nothing,
    show: nothing,
  });
}

const { checkpoint: open } = await say('记录血压 120');
const cases = [
  {
    turn: 'a plain start',
    text: '我想预约复诊',
    checkpoint: undefined,
    times: [] as number[],
    cpu: [] as number[],
  },
  {
    turn: 'a re-route',
    text: '算了，我想预约复诊',
    checkpoint: open,
    times: [] as number[],
    cpu: [] as number[],
  },
];
for (let round = -10; round < ROUNDS; round++) {
  for (const { text, checkpoint, times, cpu } of cases) {
    const [start, used] = [performance.now(), process.cpuUsage()];
    const { reply } = await say(text, checkpoint);
    const { user, system } = process.cpuUsage(used);
    if (round >= 0) {
      times.push(performance.now() - start);
      cpu.push((user + system) / 1000);
    }
    const rerouted = reply?.text.includes('已取消') === Boolean(checkpoint);
    if (!rerouted || !reply?.text.includes('第 1 步')) throw new Error(`"${text}" got: ${reply?.text}`);
  }
}
const at = (times: number[], share: number): number =>
  Number(times.toSorted((a, b) => a - b)[Math.floor(share * times.length)]?.toFixed(1));
const plain = at(cases[0]?.times ?? [], 0.5);
console.table(
  cases.map(({ turn, times, cpu }) => ({
    turn,
    'p50 ms': at(times, 0.5),
    'p95 ms': at(times, 0.95),
    'p50 CPU ms': at(cpu, 0.5),
    'p50 ×': Number((at(times, 0.5) / plain).toFixed(2)),
  })),
);
console.log(`Model calls: ${model.requests.length}`);
await lifetime.close();
await Promise.all([model.close(), home.close()]);
rmSync(folder, { recursive: true, force: true });
