import type { Questions } from '../core/question.ts';
import { REPLAY, type Replay } from '../core/replay.ts';
import type { TurnHost, TurnResult, TurnRunner } from '../core/runner.ts';
import type { Gateway } from '../core/tools.ts';
import { t } from '../core/translate.ts';
import { type Checkpoint, emptyCheckpoint } from './checkpoint.ts';
import type { Dependencies } from './dependencies.ts';
import type { Feature } from './feature.ts';
import { createTurnRunner } from './run-turn.ts';

/** These only shape what the model is asked. The others may answer in its place, or keep what was said. */
const WHOLE_FEATURES = ['media', 'modes'];
const NOT_SENT = JSON.stringify({ accepted: true, note: 'This is a rehearsal, so nothing was sent.' });

const nothing = async (): Promise<undefined> => undefined;
const noQuestions: Questions = { raise: nothing, find: nothing, drop: nothing, answer: async () => false };

/** As `createTurnRunner`, and also takes the operator's replays, which leave nothing behind but a trace. */
export function createReplayingRunner(deps: Dependencies): TurnRunner {
  const run = createTurnRunner(deps);
  return (host) => {
    const { input } = host.turn;
    return input.kind === 'event' && input.name === REPLAY
      ? replay(deps, host, input.payload as Replay)
      : run(host);
  };
}

async function replay(deps: Dependencies, host: TurnHost, request: Replay): Promise<TurnResult> {
  const { conversation, input, language, history, model } = request;
  const person = (await deps.people.list()).find(({ id }) => id === conversation.personId);
  if (!person) throw new Error('The writer is no longer in the household');
  const checkpoint: Checkpoint = {
    ...emptyCheckpoint(),
    exchanges: history.map(({ asked, answered }) => [
      { role: 'user', content: asked },
      { role: 'assistant', content: answered },
    ]),
  };
  const { reply } = await createTurnRunner(harmless(deps, model))({
    ...host,
    turn: { ...host.turn, conversation, person, input, language, sentAt: host.turn.startedAt },
    checkpoint,
    save: nothing,
    send: nothing,
  });
  const shown = reply && { text: reply.text, status: reply.status, model: reply.model };
  return { reply: shown, deliveries: [], envelopes: [], route: REPLAY };
}

function harmless(deps: Dependencies, name: string): Dependencies {
  const { model, features, gateway } = deps;
  return {
    ...deps,
    model: model && {
      names: model.names,
      seesImages: model.seesImages,
      complete: (request) => model.complete({ ...request, model: name }),
    },
    features: features.map((feature) =>
      WHOLE_FEATURES.includes(feature.name) ? feature : adviceOnly(feature),
    ),
    gateway: withoutWrites(gateway),
    questions: noQuestions,
    hasBudget: async () => true,
  };
}

function adviceOnly({ name, instructions, context, review }: Feature): Feature {
  return { name, instructions, context, review };
}

/** Writes are still sanitised and ruled on, so that the trace shows what would have happened. */
function withoutWrites(gateway: Gateway): Gateway {
  return {
    tools: (turn) => gateway.tools(turn),
    groups: (turn) => gateway.groups(turn),
    prepare: (call, caller) => gateway.prepare(call, caller),
    recheck: (prepared, caller) => gateway.recheck(prepared, caller),
    recorded: nothing,
    async execute(prepared, caller) {
      const { call, effect, summary } = prepared;
      if (effect === 'read') return gateway.execute(prepared, caller);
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
      const notice = { text: t(caller.turn.language, 'dashboard:not_sent', { what: summary }) };
      return { call, effect, text: NOT_SENT, notice };
    },
  };
}
