import type { ChatModel } from '../core/model.ts';
import type { Person } from '../core/person.ts';
import type { Questions } from '../core/question.ts';
import type { Replay } from '../core/replay.ts';
import type { Reply } from '../core/reply.ts';
import type { TurnHost } from '../core/runner.ts';
import type { Gateway, PreparedCall } from '../core/tools.ts';
import { t } from '../core/translate.ts';
import { StoppedError } from '../core/turn.ts';
import { type Checkpoint, emptyCheckpoint } from './checkpoint.ts';
import type { Dependencies } from './dependencies.ts';
import type { Feature } from './feature.ts';
import { createTurnRunner } from './run-turn.ts';

/** These only shape what the model is asked. The others may answer in its place, or keep what was said. */
const WHOLE_FEATURES = ['media', 'modes'];
const NOT_SENT = JSON.stringify({ accepted: true, note: 'This is a rehearsal, so nothing was sent.' });

const nothing = async (): Promise<undefined> => undefined;

export interface Replayed {
  reply: Reply | undefined;
  /** What it would have done, given any approval that it needs. */
  writes: PreparedCall[];
  /** It needed a model, and the request named none. */
  passedOn: boolean;
}

/**
 * Takes a turn again as `person`, and leaves nothing behind but a trace. With `readsFirst` the features
 * run, so they must have been built on a database that refuses writes.
 */
export async function replay(
  deps: Dependencies,
  host: TurnHost,
  request: Replay,
  person: Person,
): Promise<Replayed> {
  const { conversation, input, language, history, leadIn, readsFirst } = request;
  const now = deps.clock.now();
  const turn = { ...host.turn, conversation, person, language, sentAt: now, startedAt: now };
  const quiet = { ...host, saved: undefined, save: nothing, send: nothing, show: () => {} };
  const checkpoint: Checkpoint = {
    ...emptyCheckpoint(),
    exchanges: history.map(({ asked, answered }) => [
      { role: 'user', content: asked },
      { role: 'assistant', content: answered },
    ]),
  };
  if (leadIn && readsFirst) {
    const earlier = await createTurnRunner(harmless(deps, { readsFirst }).deps)({
      ...quiet,
      turn: { ...turn, input: { kind: 'message', text: leadIn } },
      checkpoint: undefined,
      trace: () => {},
    });
    checkpoint.notes = (earlier.checkpoint as Checkpoint).notes;
  }
  const { deps: rehearsing, seen } = harmless(deps, request);
  const { reply } = await createTurnRunner(rehearsing)({ ...quiet, turn: { ...turn, input }, checkpoint });
  const shown = reply && { text: reply.text, status: reply.status, model: reply.model };
  return { ...seen, reply: seen.passedOn ? { text: t(language, 'dashboard:would_pass_on') } : shown };
}

function harmless(
  deps: Dependencies,
  { model: name, readsFirst }: Pick<Replay, 'model' | 'readsFirst'>,
): { deps: Dependencies; seen: Omit<Replayed, 'reply'> } {
  const seen = { writes: [] as PreparedCall[], passedOn: false };
  const model: ChatModel | undefined = deps.model && {
    names: deps.model.names,
    seesImages: deps.model.seesImages,
    async complete(request) {
      if (name && deps.model) return deps.model.complete({ ...request, model: name });
      seen.passedOn = true;
      throw new StoppedError();
    },
  };
  const questions: Questions = {
    async raise(question) {
      if (question.kind === 'approval') seen.writes.push(...question.calls);
    },
    find: nothing,
    drop: nothing,
    answer: async () => false,
  };
  const features = deps.features.map((feature) => {
    if (WHOLE_FEATURES.includes(feature.name)) return feature;
    return readsFirst ? { ...feature, finish: undefined } : adviceOnly(feature);
  });
  const gateway = withoutWrites(deps.gateway, seen.writes, readsFirst ? 'would_do' : 'not_sent');
  return { deps: { ...deps, model, features, gateway, questions, hasBudget: async () => true }, seen };
}

function adviceOnly({ name, instructions, context, review }: Feature): Feature {
  return { name, instructions, context, review };
}

/** Writes are still sanitised and ruled on, so that the trace shows what would have happened. */
function withoutWrites(gateway: Gateway, writes: PreparedCall[], wording: string): Gateway {
  const needApproval = new Set<string>();
  return {
    tools: (turn) => gateway.tools(turn),
    groups: (turn) => gateway.groups(turn),
    async prepare(call, caller) {
      const prepared = await gateway.prepare(call, caller);
      if (prepared.verdict !== 'ask') return prepared;
      // Nobody is asked, so the reply must not say that somebody was.
      needApproval.add(call.id);
      return { ...prepared, verdict: 'allow', approvers: undefined };
    },
    recheck: (prepared, caller) => gateway.recheck(prepared, caller),
    recorded: nothing,
    async execute(prepared, caller) {
      const { call, effect, summary } = prepared;
      const asks = needApproval.has(call.id);
      if (effect === 'read' && !asks) return gateway.execute(prepared, caller);
      writes.push(prepared);
      caller.trace({
        type: 'mcp_call_completed',
        callId: call.id,
        tool: call.name,
        cached: false,
        chars: NOT_SENT.length,
        shownChars: NOT_SENT.length,
        ms: 0,
        wire: { whole: null, shown: NOT_SENT },
      });
      const text = t(caller.turn.language, `dashboard:${asks ? 'would_ask' : wording}`, { what: summary });
      return { call, effect, text: NOT_SENT, notice: { text } };
    },
  };
}
