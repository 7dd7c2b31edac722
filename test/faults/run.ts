import { setTimeout as sleep } from 'node:timers/promises';
import type { RunOptions } from '../support/hearth.ts';
import { check, type Verdict } from './checker.ts';
import { checkErrands, type ErrandVerdict } from './errand-checker.ts';
import { ADMIN_TOKEN, Errands } from './errands.ts';
import { type Fault, faults, type Scene } from './faults.ts';
import { Member } from './member.ts';
import { Random } from './random.ts';
import type { Asked, ErrandSightings, Gap, Sightings } from './sightings.ts';
import { startStage } from './stage.ts';
import { answer, homeFor, requestFor } from './workload.ts';

export interface FaultRun {
  /** Fixes the messages, the faults and their order. Where each lands is up to the scheduler. */
  seed: string;
  people: number;
  /** At least this many: people go on writing until the last fault is over. */
  messages: number;
  perSecond: number;
  /** One errand begins after so many messages. Notices are refused above one in two seconds. */
  errandEvery: number;
  /** Every kind strikes once in each round. */
  rounds: number;
  slackMs: number;
  /** The run ends when Hearth has said nothing for this long. */
  patienceMs: number;
  run?: RunOptions;
  onFault?: (name: string, sent: number) => void;
}

export interface FaultReport extends Verdict {
  seen: Sightings;
  errands: ErrandVerdict & { seen: ErrandSightings };
  struck: string[];
  /** The last words of processes that ended by themselves. */
  crashes: string[];
  logs: string[];
}

/** Deadlines short enough for a hang to end within a run. */
const IMPATIENT = { TELEGRAM_TIMEOUT_SECONDS: '6', HEARTH_MODEL_STALL_SECONDS: '8' };
/** People write no more while this many seconds' messages are unanswered, so a slow machine only takes longer. */
const BACKLOG_SECONDS = 15;
/** A repeat would come when a lease has run out. */
const AFTERMATH_MS = 8000;
const ADMINS = 4;
/** For the messages that are written while the last faults end. */
const SPARE_ERRANDS = 60;

/** Two workers, two dispatchers and a dashboard take messages and errands while faults strike. */
export async function runFaults(options: FaultRun): Promise<FaultReport> {
  const { people, run, seed } = options;
  const home = homeFor(people, Math.ceil(options.messages / options.errandEvery) + SPARE_ERRANDS);
  const env = { ...IMPATIENT, HEARTH_ADMIN_TOKEN: ADMIN_TOKEN };
  const stage = await startStage({ people, admins: ADMINS, script: answer, home, env, run });
  const pair = (role: 'worker' | 'dispatcher') => [new Member(stage, role), new Member(stage, role)];
  const scene: Scene = {
    stage,
    worker: pair('worker'),
    dispatcher: pair('dispatcher'),
    random: new Random(seed),
    mishaps: [],
  };
  const members = [...scene.worker, ...scene.dispatcher];
  let errands: Errands | undefined;
  try {
    const [dashboard] = await Promise.all([stage.start('dashboard'), ...members.map(({ ready }) => ready)]);
    const [url] = await dashboard.printed(/(?<=Dashboard .*)http:\/\/127\.0\.0\.1:\d+/);
    errands = new Errands(stage, url);
    const director = new Director(scene, errands, options);
    await director.play();
    await director.settle();
    const [seen, errandsSeen] = [director.sightings(), director.errandSightings()];
    return {
      ...check(seen, options.slackMs),
      seen,
      errands: { ...checkErrands(errandsSeen, options.slackMs), seen: errandsSeen },
      struck: director.struck,
      crashes: members.flatMap(({ crashes }) => crashes),
      logs: stage.processes.map(({ stderr }) => stderr),
    };
  } finally {
    errands?.close();
    for (const member of members) member.retire();
    await stage.close();
  }
}

class Director {
  readonly struck: string[] = [];
  private readonly asked: Asked[] = [];
  private readonly counts = new Map<number, number>();
  private readonly lastFault = new Map<Fault['target'], Promise<unknown>>();
  private readonly gaps: Gap[] = [];
  private underWay = 0;
  private endedAt = Number.POSITIVE_INFINITY;

  constructor(
    private readonly scene: Scene,
    private readonly errands: Errands,
    private readonly options: FaultRun,
  ) {}

  async play(): Promise<void> {
    const { seed, messages, rounds, perSecond, errandEvery } = this.options;
    const random = new Random(`${seed} plot`);
    const plot = Array.from({ length: rounds }, () => random.shuffled(faults)).flat();
    const every = Math.floor(messages / (plot.length + 1));
    const lots = new Random(`${seed} errands`);
    for (let beat = 1; this.asked.length < messages || this.underWay > 0; beat++) {
      const fault = plot[beat - 1];
      for (let left = every; left > 0; left--) {
        // Counting reads every call so far, so it is done about once a second.
        const hasRoom = () => this.unanswered() < perSecond * BACKLOG_SECONDS;
        if (this.asked.length % perSecond === 0 && !(await this.until(hasRoom))) return;
        this.write(random);
        if (this.asked.length % errandEvery === 0) this.errands.begin(lots);
        await sleep(random.between(0, Math.round(2000 / perSecond)));
      }
      if (fault) this.strike(fault, new Random(`${seed} fault ${beat}`));
    }
    await Promise.all(this.lastFault.values());
  }

  /** Waits for what is owed, and then for what is not. */
  async settle(): Promise<void> {
    const { slackMs } = this.options;
    this.endedAt = performance.now();
    const isOwed = () =>
      [check(this.sightings(), slackMs), checkErrands(this.errandSightings(), slackMs)].some(({ problems }) =>
        problems.some(({ kind }) => /unanswered|lost/.test(kind)),
      );
    await this.until(() => !isOwed(), Math.max(500, this.asked.length / 2));
    await sleep(AFTERMATH_MS);
  }

  /** A quarter of the messages follow the last at once in the same chat, to put order to the test. */
  private write(random: Random): void {
    const { writers } = this.scene.stage;
    const follows = random.between(1, 4) === 1 && this.asked.at(-1);
    const chatId = follows ? follows.chatId : random.pick(writers).id;
    const number = (this.counts.get(chatId) ?? 0) + 1;
    this.counts.set(chatId, number);
    const request = requestFor(chatId, number, random);
    this.asked.push({ ...request, at: performance.now() });
    writers[chatId - 1]?.send(request.text);
  }

  private strike({ name, target, deafens, strike }: Fault, random: Random): void {
    this.underWay++;
    const over = Promise.resolve(this.lastFault.get(target)).then(async () => {
      this.struck.push(name);
      this.options.onFault?.(name, this.asked.length);
      const gap = { at: performance.now(), until: Number.POSITIVE_INFINITY };
      if (deafens) this.gaps.push(gap);
      await strike({ ...this.scene, random }).finally(() => this.underWay--);
      gap.until = performance.now();
    });
    this.lastFault.set(target, over);
  }

  private unanswered(): number {
    const answers = this.scene.stage.telegram.calls.filter(
      ({ method, status, params }) =>
        method === 'sendMessage' &&
        status === 200 &&
        !this.isAside(Number(params.chat_id), params.text) &&
        !params.text?.includes('⏰'),
    );
    return this.asked.length - answers.length;
  }

  /** An alert that nobody takes goes on to the members. */
  private isAside(chatId: number, text = ''): boolean {
    return chatId > this.options.people || /^\P{L}.*(?:Detector \d+|A sensor),/su.test(text);
  }

  /** False if Hearth fell silent first. Repeats never do. */
  private async until(done: () => boolean, everyMs = 500): Promise<boolean> {
    const since = performance.now();
    while (!done()) {
      const lastWord = this.scene.stage.telegram.calls.findLast(
        ({ method, params }) => method === 'sendMessage' && !params.text?.includes('water pot'),
      );
      if (performance.now() - Math.max(since, lastWord?.at ?? 0) > this.options.patienceMs) return false;
      await sleep(everyMs);
    }
    return true;
  }

  /** The outcome of an approval may be written into its card. */
  errandSightings(): ErrandSightings {
    const { stage, mishaps } = this.scene;
    return {
      errands: this.errands.begun,
      told: stage.admins
        .flatMap(({ messages }) => messages)
        .map(({ chatId, text, earlier, at }) => ({
          chatId,
          text: earlier[0]?.startsWith('🚨') ? earlier[0] : text,
          at,
        })),
      saves: this.errands.saves,
      mishaps,
      gaps: this.gaps,
      endedAt: this.endedAt,
      timeOrigin: Date.now() - performance.now(),
    };
  }

  sightings(): Sightings {
    const { stage, mishaps } = this.scene;
    return {
      asked: this.asked,
      said: stage.telegram.messages
        .filter(({ chatId, text }) => !this.isAside(chatId, text))
        .map(({ chatId, text, earlier, at }) => ({
          chatId,
          text: earlier[0] ?? text,
          at,
        })),
      writes: stage.home.calls.flatMap(({ entityIds, data }) =>
        entityIds.map((entityId) => ({ entityId, value: Number(data.temperature ?? data.value) })),
      ),
      mishaps,
    };
  }
}
