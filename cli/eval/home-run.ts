import { isDeepStrictEqual } from 'node:util';
import { MINUTE } from '../../core/clock.ts';
import { type Conversation, conversationOf } from '../../core/conversation.ts';
import { SetupError } from '../../core/errors.ts';
import { newId } from '../../core/ids.ts';
import { plainText } from '../../core/markdown.ts';
import type { Input } from '../../core/turn.ts';
import { Names } from '../../db/names.ts';
import { People } from '../../db/people.ts';
import type { HomeFile } from '../../demo/home-file.ts';
import { type DemoHome, startDemoHome } from '../../demo/server.ts';
import type { Runtime } from '../../features/host.ts';
import { utteranceOf } from '../../language/utterance.ts';
import { withLifetime } from '../lifetime.ts';
import { type ConnectedRuntime, startAssistant } from '../wiring/assistant.ts';
import type { CaseResult, HomeCase } from './home-cases.ts';
import { score, snapshots, wasMissed } from './home-score.ts';
import { admin, takeTurn, until } from './take-turn.ts';

const MAX_APPROVALS = 5;

/** Runs the cases of one home through a worker of its own, connected to a simulation of that home. */
export async function runHome(
  { config, storage }: Runtime,
  file: HomeFile,
  cases: HomeCase[],
  report: (result: CaseResult) => void,
): Promise<void> {
  let offset = 0;
  const clock = { now: (): number => Date.now() + offset };
  const demo = await startDemoHome({ port: 0, home: file, clock, timeZone: 'UTC' });
  await withLifetime({ ...config, HA_URL: demo.url, HA_TOKEN: demo.token }, async (lifetime) => {
    lifetime.onClose(() => demo.close());
    const { runtime } = await startAssistant({ ...lifetime, storage, clock });
    for (const each of cases) {
      offset = (each.now && Date.parse(each.now) - Date.now()) || 0;
      report(await runCase(runtime, demo, each));
    }
  });
}

async function setUp(
  { home }: ConnectedRuntime,
  demo: DemoHome,
  { id: caseId, setup }: HomeCase,
): Promise<void> {
  demo.reset();
  demo.quietly(() => {
    for (const [id, { state, attributes }] of Object.entries(setup ?? {})) {
      const present = demo.state(id)?.state;
      if (present === undefined) throw new SetupError(`Case ${caseId} sets up ${id}, which its home lacks.`);
      demo.setState(id, state ?? present, attributes);
    }
  });
  const isMirrored = (): boolean =>
    demo.states().every(({ entity_id, context }) => home.entities.get(entity_id)?.contextId === context.id);
  await until(isMirrored, MINUTE, 'the simulated home');
}

type Taken = Awaited<ReturnType<typeof takeTurn>>;

/** One input, and a tap on each approval that it leads to. */
async function converse(runtime: Runtime, conversation: Conversation, input: Input): Promise<Taken[]> {
  const turns = [await takeTurn(runtime, conversation, input)];
  while (turns.length <= MAX_APPROVALS) {
    const approve = turns.at(-1)?.replies.findLast(({ status }) => status === 'waiting_approval')
      ?.buttons?.[0]?.[0];
    if (!approve) break;
    turns.push(await takeTurn(runtime, conversation, { kind: 'button', data: approve.data }));
  }
  return turns;
}

function textOf(turns: Taken[]): string {
  return plainText(turns.flatMap(({ replies }) => replies.map(({ text }) => text)).join('\n\n'));
}

async function runCase(runtime: ConnectedRuntime, demo: DemoHome, expected: HomeCase): Promise<CaseResult> {
  await setUp(runtime, demo, expected);
  // A new person, so that nothing a model remembered in one case reaches the next.
  const person = { ...admin, id: `${admin.id}-${newId()}`, room: expected.speaker_area ?? null };
  await new People(runtime.storage.db).save(person);
  const conversation = conversationOf({ channel: 'api', chatId: newId() }, person.id);
  const before = snapshots(demo);
  const turns = await converse(runtime, conversation, { kind: 'message', text: expected.text });
  const after = snapshots(demo);

  const replies = turns.flatMap((turn) => turn.replies);
  const traces = turns.map(({ trace }) => trace);
  const events = traces.flatMap((trace) => trace.events);
  const reply = textOf(turns);
  const modelCalls = events.filter(({ type }) => type === 'llm_response_received').length;
  const byModel = traces[0]?.route === 'model';
  if (byModel && modelCalls === 0 && events.some(({ type }) => type === 'llm_failed')) {
    throw new SetupError(
      `The model did not answer case ${expected.id}. With --results, a run goes on from where it stopped.`,
    );
  }
  const question = replies.find(({ status }) => status === 'waiting_clarification');
  const missed = wasMissed(events) && !(question && expected.no_change_reason === 'needs_question');
  const passedOn = byModel || missed || !runtime.config.HEARTH_RESOLVER;
  const yes = missed && !byModel ? question?.buttons?.[0]?.[0] : undefined;
  const scored = score(expected, {
    before,
    after,
    reply,
    asked: !!question && !yes,
    unanswered: passedOn && modelCalls === 0,
  });

  async function tapped(data: string): Promise<Pick<CaseResult, 'verdict' | 'cause'>> {
    const answers = await converse(runtime, conversation, { kind: 'button', data });
    const observed = {
      before,
      after: snapshots(demo),
      reply: textOf(answers),
      asked: false,
      unanswered: false,
    };
    const { verdict, cause } = score(expected, observed);
    // What one case taught must not help the next.
    await new Names(runtime.storage.db, runtime.storage.bus).remove(utteranceOf(expected.text).gist);
    const isRight =
      verdict === 'right' && (expected.kind === 'query' || !isDeepStrictEqual(expected.expect_changes, {}));
    return { verdict: isRight ? 'right_guess' : 'wrong_guess', cause };
  }
  const total = (key: 'ms' | 'input_tokens' | 'output_tokens' | 'cached_tokens'): number =>
    traces.reduce((sum, trace) => sum + trace[key], 0);
  return {
    id: expected.id,
    ...(yes && scored.verdict === 'passed_on' ? await tapped(yes.data) : scored),
    passedOn,
    reply,
    calls: events.flatMap((event) =>
      event.type === 'mcp_call_requested' ? `${event.tool} ${JSON.stringify(event.raw)}` : [],
    ),
    modelCalls,
    ms: total('ms'),
    inputTokens: total('input_tokens'),
    outputTokens: total('output_tokens'),
    cachedTokens: total('cached_tokens'),
  };
}
