import { setTimeout as sleep } from 'node:timers/promises';
import type { Step } from '../../../core/home.ts';
import type { Receipt, Snapshot } from '../../../core/receipt.ts';
import { type Answer, isNeedless, isPending, judge, snapshotOf } from '../../../home/actions/judge.ts';
import { kindOf } from '../../../home/kinds/index.ts';
import type { HomeClient } from './client.ts';
import { type ListWrite, prepareListWrite } from './list-writes.ts';
import { isAbout, wordRefusal } from './refusals.ts';
import { HomeError } from './session.ts';

/** With these, the call never reached a device. Any other error may have come afterwards. */
const REFUSALS = [
  'offline',
  'not_found',
  'invalid_format',
  'service_validation_error',
  'not_supported',
  'unauthorized',
];
/** Of the time allowed for an answer. */
const READ_BACK_SHARE = 0.4;
const LIST_POLL_MS = 250;

interface Job {
  step: Step;
  before: Snapshot | null;
  list?: ListWrite;
  answer?: Answer;
  error?: HomeError;
}

export interface Outcome {
  receipts: Receipt[];
  /** What Home Assistant said against the calls. */
  errors: string[];
}

/** Lets each step reach its device at most once, and then reports what the home shows. Throws only before sending. */
export async function carryOut(
  home: HomeClient,
  steps: Step[],
  language: string,
  signal: AbortSignal,
): Promise<Outcome> {
  const jobs = await Promise.all(steps.map((step) => prepare(home, step, language, signal)));
  const errors = new Set<string>();
  for (const round of roundsOf(jobs.filter(isToBeSent))) {
    await Promise.all(round.map((batch) => send(home, batch, signal, errors)));
  }
  const answers = new Map(jobs.filter(isToBeSent).map(({ step, answer }) => [step.entityId, answer]));
  const isAllAccepted = errors.size === 0 && answers.size > 0;
  for (const job of jobs)
    job.answer ??= answers.get(job.step.via ?? '') ?? (isAllAccepted ? 'accepted' : 'unknown');

  // Not the caller's signal: the state is read back even when the call used up its time.
  const until = performance.now() + home.timeoutMs * READ_BACK_SHARE;
  const [landed] = await Promise.all([
    Promise.all(jobs.map((job) => hasLanded(job, until))),
    settle(home, jobs, until),
  ]);
  const receipts = jobs.map((job, at): Receipt => {
    const receipt = judge(home, job.step, job.before, job.answer);
    if (job.list?.isNeedless) return { ...receipt, status: 'already' };
    const status = job.list && job.answer !== 'refused' ? (landed[at] ? 'done' : 'unknown') : receipt.status;
    const error = status === 'failed' || status === 'unknown' ? job.error : undefined;
    return {
      ...receipt,
      status,
      ...(error && !error.isSilence && { reason: wordRefusal(error, receipt, language) }),
    };
  });
  return { receipts, errors: [...errors] };
}

async function prepare(
  home: HomeClient,
  { entityId, service, data, via }: Step,
  language: string,
  signal: AbortSignal,
): Promise<Job> {
  const entity = home.entities.get(entityId);
  const job = {
    step: { entityId, service, data, ...(via && { via }) },
    before: entity ? snapshotOf(entity) : null,
  };
  return isToBeSent(job) ? { ...job, list: await prepareListWrite(home, job.step, language, signal) } : job;
}

function isToBeSent({ step, before, list }: Job): boolean {
  return (
    !list?.isNeedless &&
    !step.via &&
    before !== null &&
    before.state !== 'unavailable' &&
    !isNeedless(step, before)
  );
}

/** Equal steps share one call. An entity's second step waits for the round that holds its first. */
function roundsOf(jobs: Job[]): Job[][][] {
  const rounds: Map<string, Job[]>[] = [];
  const taken = new Map<string, number>();
  for (const job of jobs) {
    const at = taken.get(job.step.entityId) ?? 0;
    taken.set(job.step.entityId, at + 1);
    const round = rounds[at] ?? new Map<string, Job[]>();
    rounds[at] = round;
    const key = JSON.stringify([job.step.service, job.list?.data ?? job.step.data]);
    const batch = round.get(key) ?? [];
    batch.push(job);
    round.set(key, batch);
  }
  return rounds.map((round) => [...round.values()]);
}

async function send(home: HomeClient, batch: Job[], signal: AbortSignal, errors: Set<string>): Promise<void> {
  const { step, list } = batch[0] as Job;
  const [domain, service] = step.service.split('.');
  const target = { entity_id: batch.map((job) => job.step.entityId) };
  try {
    await home.send(
      { type: 'call_service', domain, service, target, service_data: list?.data ?? step.data },
      signal,
    );
    for (const job of batch) job.answer = 'accepted';
  } catch (error) {
    if (!(error instanceof HomeError)) throw error;
    errors.add(`${step.service}: ${error.message.slice(0, 300)}`);
    const blamed = batch.filter((job) => isAbout(error, job.step.entityId));
    const others = blamed.length > 0 ? batch.filter((job) => !blamed.includes(job)) : [];
    for (const job of batch) {
      // One device's handler may have objected while the others went ahead.
      const isCertain =
        batch.length === 1 || blamed.includes(job) || error.code !== 'service_validation_error';
      job.answer = REFUSALS.includes(error.code) && isCertain ? 'refused' : 'unknown';
      job.error = others.includes(job) ? undefined : error;
    }
    // Home Assistant checks every device's features before it calls any, so none of the others has been reached.
    if (others.length > 0 && error.reason === 'service_not_supported')
      await send(home, others, signal, errors);
  }
}

/** Waits for the mirror to show what was asked. A lock is worth waiting for; a blind is reported as moving. */
function settle(home: HomeClient, jobs: Job[], until: number): Promise<void> {
  const isAwaited = ({ step, before, answer }: Job): boolean => {
    const receipt = judge(home, step, before, answer);
    return isPending(receipt) && (receipt.status !== 'moving' || !!kindOf(step.service).awaited);
  };
  const awaited = new Set(jobs.filter(isAwaited));
  if (awaited.size === 0) return Promise.resolve();
  return new Promise((resolve) => {
    const finish = (): void => {
      clearTimeout(timer);
      unsubscribe();
      resolve();
    };
    const timer = setTimeout(finish, until - performance.now());
    const unsubscribe = home.onChange(({ after }) => {
      for (const job of awaited) if (job.step.entityId === after?.id && !isAwaited(job)) awaited.delete(job);
      if (awaited.size === 0) finish();
    });
  });
}

/** A list kept in the cloud can take a moment to show a change. */
async function hasLanded({ list, answer }: Job, until: number): Promise<boolean> {
  while (list && answer !== 'refused' && performance.now() < until) {
    const signal = AbortSignal.timeout(Math.ceil(Math.max(0, until - performance.now())));
    if (await list.hasLanded(signal).catch(() => false)) return true;
    await sleep(LIST_POLL_MS);
  }
  return false;
}
