import { basics } from '../../agent/basics.ts';
import type { Dependencies, Limits } from '../../agent/dependencies.ts';
import { outsideCalls } from '../../agent/outside-calls.ts';
import { outsideWordsFeature } from '../../agent/outside-words.ts';
import { homeProfile } from '../../agent/profiles.ts';
import { MINUTE, SECOND } from '../../core/clock.ts';
import type { Config } from '../../core/config/schema.ts';
import type { TurnRunner } from '../../core/runner.ts';
import type { Gateway } from '../../core/tools.ts';
import { FileStore } from '../../db/files.ts';
import { People } from '../../db/people.ts';
import { QuestionStore } from '../../db/questions.ts';
import { TokenUsage, usageDay } from '../../db/usage.ts';
import type { HomeRuntime, Runtime } from '../../features/host.ts';
import { featuresOf } from '../../features/index.ts';
import { discretion } from '../../features/memory/discretion.ts';
import { startJob } from '../../worker/jobs.ts';
import { createReplayingRunner } from '../eval/replays.ts';
import { openGateway } from './gateway.ts';
import { type ConnectedHome, connectHome, openRights } from './home.ts';
import { createModel } from './model.ts';
import { openOntology } from './ontology.ts';
import { startWorker } from './worker.ts';

export type ConnectedRuntime = HomeRuntime & { home: ConnectedHome };

export interface Assistant {
  runtime: ConnectedRuntime;
  gateway: Gateway;
  run: TurnRunner;
  /** Starts timers, watches and the other work that no message asks for. */
  startBackground(): Promise<void>;
}

export async function connect(runtime: Runtime): Promise<ConnectedRuntime> {
  const home = await connectHome(runtime);
  return { ...runtime, home, rights: await openRights(runtime, home) };
}

export async function openAssistant(base: Runtime): Promise<Assistant> {
  const model = createModel(base);
  const runtime = await connect(base);
  const { config, storage, clock, home } = runtime;
  const host = { ...runtime, ...(await openOntology(runtime)) };
  const features = featuresOf(host);
  const gateway = await openGateway(
    runtime,
    features.flatMap(({ tools }) => tools ?? []),
  );
  const usage = new TokenUsage(storage.db, config.HEARTH_DAILY_TOKENS);
  const deps: Dependencies = {
    gateway,
    model,
    home,
    clock,
    features: [basics(features), outsideWordsFeature, outsideCalls(gateway), ...features],
    profile: homeProfile(config.HEARTH_MULTI_HOP ? 'multi-hop' : 'basic'),
    questions: new QuestionStore(storage.db),
    files: new FileStore(storage.db),
    people: new People(storage.db),
    limits: limitsOf(config),
    isConfidential: discretion(storage.db, home, clock),
    hasBudget: async (person) => (await usage.remaining(usageDay(clock.now(), home.timeZone), person.id)) > 0,
  };
  const run = createReplayingRunner(deps, host);
  const startBackground = async (): Promise<void> => {
    for (const job of features.flatMap(({ jobs }) => jobs ?? [])) await startJob(runtime, job);
  };
  return { runtime, gateway, run, startBackground };
}

/** Opens the assistant and has a worker take turns with it. */
export async function startAssistant(runtime: Runtime): Promise<Assistant> {
  const assistant = await openAssistant(runtime);
  await startWorker(assistant.runtime, assistant.run);
  return assistant;
}

function limitsOf(config: Config): Limits {
  return {
    steps: config.HEARTH_MAX_STEPS,
    toolCalls: config.HEARTH_MAX_TOOL_CALLS,
    turnMs: config.HEARTH_TURN_SECONDS * SECOND,
    historyMessages: config.HEARTH_HISTORY_MESSAGES,
    historyTokens: config.HEARTH_HISTORY_TOKENS,
    approvalMs: config.HEARTH_APPROVAL_MINUTES * MINUTE,
  };
}
