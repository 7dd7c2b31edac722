import { setTimeout as sleep } from 'node:timers/promises';
import type { Answer } from '../support/model/index.ts';
import type { Fault as TelegramFault } from '../support/telegram/index.ts';
import type { Member } from './member.ts';
import type { Random } from './random.ts';
import type { Mishap } from './sightings.ts';
import type { Stage } from './stage.ts';
import { answer } from './workload.ts';

export interface Scene {
  stage: Stage;
  worker: Member[];
  dispatcher: Member[];
  random: Random;
  /** Only what the checker may accept as the cause of a doubled reply. */
  mishaps: Mishap[];
}

export interface Fault {
  name: string;
  /** Faults with one target take turns. The others overlap. */
  target: 'worker' | 'dispatcher' | 'redis' | 'postgres' | 'home' | 'model' | 'telegram';
  /** While it lasts, no worker may be running or in touch with the home. */
  deafens?: boolean;
  strike(scene: Scene): Promise<unknown>;
}

/** Both sides of the leases, which last five and six seconds. */
const FREEZE_MS = [3000, 9000] as const;
const OUTAGE_MS = [500, 3000] as const;
const AMBUSH_MS = 3000;

const outage = ({ random }: Scene) => sleep(random.between(...OUTAGE_MS));

/** Acts inside the stand-in, while the home has taken a write or Telegram a reply and has not yet said so. */
function ambush({ stage }: Scene, role: 'worker' | 'dispatcher', act: () => Promise<unknown>) {
  return new Promise((resolve) => {
    const spring = () => {
      clearTimeout(timer);
      stage.home.house.off('state', spring);
      disarm?.();
      resolve(act());
      return false;
    };
    const timer = setTimeout(spring, AMBUSH_MS);
    const disarm =
      role === 'dispatcher' ? stage.telegram.fail('sendMessage', 'hang', { when: spring }) : undefined;
    if (role === 'worker') stage.home.house.on('state', spring);
  });
}

function processFaults(role: 'worker' | 'dispatcher', moment: string): Fault[] {
  const note = ({ mishaps }: Scene, kind: 'crash' | 'freeze', ms = 0) => {
    const at = performance.now();
    if (role === 'dispatcher') mishaps.push({ kind, at, until: at + ms });
  };
  const kill = (scene: Scene, members: Member[]) => {
    note(scene, 'crash');
    return Promise.all(members.map((member) => member.replace('kill')));
  };
  const freeze = async (scene: Scene) => {
    const ms = scene.random.between(...FREEZE_MS);
    note(scene, 'freeze', ms);
    await sleep(ms).then(scene.random.pick(scene[role]).freeze());
  };
  const strikes: Record<string, Fault['strike']> = {
    [`kill a ${role}`]: (scene) => kill(scene, [scene.random.pick(scene[role])]),
    [`kill every ${role} ${moment}`]: (scene) => ambush(scene, role, () => kill(scene, scene[role])),
    [`freeze a ${role}`]: freeze,
    [`freeze a ${role} ${moment}`]: (scene) => ambush(scene, role, () => freeze(scene)),
    [`drain a ${role}`]: (scene) => scene.random.pick(scene[role]).replace('stop'),
  };
  return group(role, strikes);
}

/** For a while, the model's answers are spoilt. `end` resolves when that is over. */
const spoilModel = (how: (end: Promise<unknown>, nth: number) => Answer) => async (scene: Scene) => {
  const end = outage(scene);
  let nth = 0;
  scene.stage.model.script((request) => {
    const due = answer(request);
    return { ...(typeof due === 'string' ? { text: due } : due), ...how(end, nth++) };
  });
  await end;
  scene.stage.model.reset();
};

const spoilTelegram =
  (fault: TelegramFault, times = Number.POSITIVE_INFINITY) =>
  async (scene: Scene) => {
    await outage(scene).then(scene.stage.telegram.fail('*', fault, { times }));
  };

async function loseAnswers(scene: Scene): Promise<void> {
  const { telegram } = scene.stage;
  const ends = [
    telegram.fail('getUpdates', 'lose-answer'),
    telegram.fail('sendMessage', 'lose-answer', {
      times: 3,
      when: ({ params, at }) =>
        scene.mishaps.push({ kind: 'lost answer', at, until: at, chatId: Number(params.chat_id) }) > 0,
    }),
  ];
  await outage(scene);
  for (const end of ends) end();
}

const restartPostgres = (how: 'fast' | 'crash') => async (scene: Scene) => {
  const away: Mishap = { kind: 'database away', at: performance.now(), until: Number.POSITIVE_INFINITY };
  scene.mishaps.push(away);
  await scene.stage.postgres.stop(how);
  await outage(scene);
  await scene.stage.postgres.start();
  away.until = performance.now();
};

function group(target: Fault['target'], strikes: Record<string, Fault['strike']>): Fault[] {
  return Object.entries(strikes).map(([name, strike]) => ({
    name,
    target,
    strike,
    deafens: /every worker|(drop|hang) Home Assistant/.test(name),
  }));
}

export const faults: Fault[] = [
  ...processFaults('worker', 'in mid-write'),
  ...processFaults('dispatcher', 'in mid-send'),
  ...group('redis', {
    'wipe Redis': ({ stage }) => stage.redis.wipe(),
    'restart Redis': (scene) =>
      scene.stage.redis.stop().then(() => outage(scene).then(scene.stage.redis.start)),
    'freeze Redis': (scene) => outage(scene).then(scene.stage.redis.freeze()),
  }),
  ...group('postgres', {
    'restart PostgreSQL': restartPostgres('fast'),
    'crash PostgreSQL': restartPostgres('crash'),
  }),
  ...group('home', {
    'drop Home Assistant in mid-write': (scene) =>
      ambush(scene, 'worker', async () => scene.stage.home.dropConnections()),
    'hang Home Assistant': async (scene) => {
      scene.stage.home.hang();
      await outage(scene);
      scene.stage.home.hang(false);
    },
    'Home Assistant acts, then errs or says nothing': async ({ stage, random }) =>
      stage.home.failNextCall(random.pick(['error', 'silence'] as const)),
  }),
  ...group('model', {
    'the model fails': spoilModel((_, nth) => (nth % 2 ? { error: { status: 500 } } : { midStream: 'drop' })),
    'the model hangs': spoilModel((end, nth) => (nth === 0 ? { hang: true } : { until: end })),
    'the model answers 429': spoilModel(() => ({ error: { status: 429, headers: { 'retry-after': '1' } } })),
  }),
  ...group('telegram', {
    'Telegram fails': (scene) => spoilTelegram(scene.random.pick([{ code: 502 }, 'reset'] as const))(scene),
    'Telegram hangs': spoilTelegram('hang', 5),
    'Telegram answers 429': spoilTelegram({ code: 429, retryAfter: 2 }),
    'Telegram acts, and its answer is lost': loseAnswers,
  }),
];
