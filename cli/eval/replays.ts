import type { Dependencies } from '../../agent/dependencies.ts';
import { replay } from '../../agent/replay.ts';
import { createTurnRunner } from '../../agent/run-turn.ts';
import { messageOf } from '../../core/errors.ts';
import { escapeMarkdown } from '../../core/markdown.ts';
import { REPLAY, type Replay, RUN_CASE, replayIn } from '../../core/replay.ts';
import type { Reply } from '../../core/reply.ts';
import type { TurnHost, TurnRunner } from '../../core/runner.ts';
import type { Host } from '../../features/host.ts';
import { readOnlyFeatures, withFeatures } from './read-only.ts';

/** As `createTurnRunner`, and also takes the operator's replays, previews and saved cases. */
export function createReplayingRunner(deps: Dependencies, built: Omit<Host, 'features'>): TurnRunner {
  const run = createTurnRunner(deps);
  let previewing: Dependencies | undefined;

  async function replyTo(request: Replay, host: TurnHost): Promise<Reply | undefined> {
    const person = (await deps.people.list()).find(({ id }) => id === request.conversation.personId);
    if (!person) throw new Error('The writer is no longer in the household');
    if (!request.readsFirst) return (await replay(deps, host, request, person)).reply;
    previewing ??= withFeatures(deps, readOnlyFeatures(built));
    const { reply, writes, passedOn } = await replay(previewing, host, request, person);
    host.trace({
      type: 'previewed',
      writes: writes.map(({ call, steps = [] }) => ({ tool: call.name, steps })),
      passedOn,
    });
    return reply;
  }

  return async (host) => {
    const { input } = host.turn;
    if (input.kind === 'event' && input.name === RUN_CASE)
      return (await import('./run-case.ts')).runNextCase(built, deps, host, String(input.payload));
    const request = replayIn(input);
    if (!request) return run(host);
    // Even a replay that breaks keeps its route, so that it counts as nobody's failure.
    const reply = await replyTo(request, host).catch((error): Reply => {
      host.signal.throwIfAborted();
      return { text: escapeMarkdown(built.secrets.redact(messageOf(error))), status: 'failed' };
    });
    return { reply, deliveries: [], envelopes: [], route: REPLAY };
  };
}
