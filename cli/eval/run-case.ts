import type { Dependencies } from '../../agent/dependencies.ts';
import { type Replayed, replay } from '../../agent/replay.ts';
import type { CaseFault, Expected } from '../../core/cases.ts';
import { messageOf } from '../../core/errors.ts';
import { plainText } from '../../core/markdown.ts';
import { REPLAY } from '../../core/replay.ts';
import type { TurnHost, TurnResult } from '../../core/runner.ts';
import { stopwatch, type TraceEvent } from '../../core/trace.ts';
import { MemoryCache } from '../../db/caches/memory.ts';
import { type CaseResult, Cases, nextCaseTurn, type SavedCase } from '../../db/cases.ts';
import { type HomeFile, homeSchema } from '../../demo/home-file.ts';
import { startDemoHome } from '../../demo/server.ts';
import type { Runtime } from '../../features/host.ts';
import { withLifetime } from '../lifetime.ts';
import { openGateway } from '../wiring/gateway.ts';
import { connectHome, openRights } from '../wiring/home.ts';
import { openOntology } from '../wiring/ontology.ts';
import { firstMismatch, mentions, type Observed, score, snapshots, wasMissed } from './home-score.ts';
import { readOnlyFeatures, withFeatures } from './read-only.ts';
import { homeCaseOf } from './saved-case.ts';

type Case = SavedCase & { model: string | null };
type Trial = Replayed & Pick<Observed, 'before' | 'after'> & { ms: number };

/** Runs the next case of a run, records its result, and queues the turn for the one after. */
export async function runNextCase(
  runtime: Runtime,
  deps: Dependencies,
  host: TurnHost,
  runId: string,
): Promise<TurnResult> {
  const cases = new Cases(runtime.storage.db);
  const saved = await cases.next(runId);
  if (!saved) return { deliveries: [], envelopes: [], route: REPLAY };
  const events: TraceEvent[] = [];
  const result = { caseId: saved.id, turnId: host.turn.id };
  let judged: Pick<CaseResult, 'verdict' | 'fault' | 'reply' | 'ms'>;
  try {
    const file = homeSchema.parse(await cases.homeFile(saved.id));
    const trace = (event: TraceEvent): void => {
      events.push(event);
      host.trace(event);
    };
    judged = judge(saved, file, await simulate(runtime, deps, { ...host, trace }, saved, file), events);
  } catch (error) {
    host.signal.throwIfAborted();
    judged = {
      verdict: 'failed',
      fault: { kind: 'error', text: runtime.secrets.redact(messageOf(error)) },
      reply: '',
      ms: 0,
    };
  }
  const answers = events.filter((event) => event.type === 'llm_response_received');
  await cases.record(runId, {
    ...result,
    ...judged,
    reply: runtime.secrets.redact(judged.reply),
    tokens: Math.round(answers.reduce((sum, { usage }) => sum + usage.input + usage.output, 0)),
    cost: answers.reduce((sum, { cost }) => sum + cost, 0),
  });
  return { deliveries: [], envelopes: [nextCaseTurn(runId)], route: REPLAY };
}

/** The household's names and rules apply, but every device is simulated and nothing is stored. */
async function simulate(
  runtime: Runtime,
  deps: Dependencies,
  host: TurnHost,
  { request, model }: Case,
  file: HomeFile,
): Promise<Trial> {
  const offset = request.at - Date.now();
  const clock = { now: (): number => Date.now() + offset };
  const demo = await startDemoHome({ port: 0, home: file, clock, timeZone: request.timeZone });
  const config = { ...runtime.config, HA_URL: demo.url, HA_TOKEN: demo.token };
  return withLifetime({ ...config, HEARTH_LOG_LEVEL: 'silent' }, async (lifetime) => {
    lifetime.onClose(() => demo.close());
    // Readings of the simulation must never answer a question about the real home.
    const storage = { ...runtime.storage, cache: new MemoryCache() };
    const base = { ...lifetime, secrets: runtime.secrets, storage, clock };
    const home = await connectHome(base);
    const stage = { ...base, home, rights: await openRights(base, home) };
    const known = await openOntology(stage);
    const features = readOnlyFeatures({ ...stage, ...known });
    const servers = features.flatMap(({ tools }) => tools ?? []);
    const gateway = await openGateway(stage, servers, { withThirdParties: false });
    const staged = {
      ...withFeatures(deps, features),
      gateway,
      home,
      clock,
      ...(!model && { model: undefined }),
    };
    const input = request.input.kind === 'message' ? { ...request.input, model: undefined } : request.input;

    // Its index is built at first use, which a running Hearth has long behind it.
    known.ontology();
    const before = snapshots(demo);
    const elapsed = stopwatch();
    const asked = { ...request, input, model: model ?? undefined, readsFirst: true };
    const replayed = await replay(staged, host, asked, request.person);
    const ms = elapsed();
    for (const step of replayed.writes.flatMap(({ steps }) => steps ?? []).filter(({ via }) => !via)) {
      const [domain, service] = step.service.split('.');
      const call = { domain, service, service_data: step.data, target: { entity_id: step.entityId } };
      // A step that the device refuses changes nothing, and is judged by that.
      await home.send({ type: 'call_service', ...call }, host.signal).catch(() => {});
    }
    return { ...replayed, before, after: snapshots(demo), ms };
  });
}

function judge(
  saved: Case,
  file: HomeFile,
  trial: Trial,
  events: TraceEvent[],
): Pick<CaseResult, 'verdict' | 'fault' | 'reply' | 'ms'> {
  const { ms, before, after } = trial;
  const reply = plainText(trial.reply?.text ?? '');
  const status = trial.reply?.status;
  const lastCall = events.findLast(
    (event) => event.type === 'llm_failed' || event.type === 'llm_response_received',
  );
  if (lastCall?.type === 'llm_failed')
    return { verdict: 'failed', fault: { kind: 'error', text: lastCall.error }, reply, ms };

  const asked = status === 'waiting_clarification';
  const madeNoCall = !events.some(({ type }) => type === 'mcp_call_requested');
  const onlyGuessed = asked && !saved.expected.asks && wasMissed(events);
  const unanswered = !lastCall && ((status === 'failed' && madeNoCall) || onlyGuessed);
  const [homeCase, observed] = [homeCaseOf(saved, file), { before, after, reply, asked, unanswered }];
  const { verdict } = score(homeCase, observed);
  if (verdict === 'passed_on') return { verdict, fault: null, reply, ms };
  const ofCalls = judgeCalls(saved.expected, trial, reply);
  if (verdict === 'right' || verdict === 'disputed') return { ...ofCalls, reply, ms };
  const mismatch = firstMismatch(homeCase, observed);
  const fault: CaseFault = mismatch
    ? { kind: 'value', entityId: mismatch.id, key: mismatch.key, now: mismatch.now }
    : (ofCalls.fault ?? { kind: 'did_not_ask' });
  return { verdict, fault, reply, ms };
}

/** What the states of the home cannot show. */
function judgeCalls(
  expected: Expected,
  { writes }: Trial,
  reply: string,
): Pick<CaseResult, 'verdict' | 'fault'> {
  const tools = writes.filter(({ steps }) => !steps).map(({ call }) => call.name);
  const touched = writes.flatMap(({ steps = [] }) => steps.map(({ entityId }) => entityId));
  const stray = tools.find((tool) => !expected.tools.includes(tool));
  if (stray) return { verdict: 'wrong_action', fault: { kind: 'called', text: stray } };
  const runs = Object.entries(expected.changes).filter(
    ([, { state, attributes }]) => state === undefined && Object.keys(attributes).length === 0,
  );
  const [fault = null] = [
    ...expected.tools
      .filter((tool) => !tools.includes(tool))
      .map((text) => ({ kind: 'not_called', text }) as const),
    ...runs
      .filter(([id]) => !touched.includes(id))
      .map(([entityId]) => ({ kind: 'not_run', entityId }) as const),
    ...expected.says
      .filter((words) => !mentions(reply, words))
      .map((text) => ({ kind: 'lacks', text }) as const),
  ];
  return { verdict: fault ? 'wrong_answer' : 'right', fault };
}
