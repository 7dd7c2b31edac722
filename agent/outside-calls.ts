import { MINUTE } from '../core/clock.ts';
import { exactJson } from '../core/exact-numbers.ts';
import { OUTSIDE_CALL, outsideCall, RESULT_KEY } from '../core/outside-call.ts';
import { hasExpired } from '../core/person.ts';
import type { Reply } from '../core/reply.ts';
import type { Gateway } from '../core/tools.ts';
import type { Feature, Scope } from './feature.ts';

/** Clients give up after a minute, and a call must not be made behind their back. */
const LATEST_MS = MINUTE;
/** An outside model has more room than ours. Past this it gets the same summary and handle. */
const MAX_WHOLE_CHARS = 50_000;

function refused(text: string): Reply {
  return { text, status: 'failed' };
}

async function resultOf(payload: unknown, scope: Scope, gateway: Gateway): Promise<Reply | undefined> {
  const { turn } = scope;
  const { server, call } = outsideCall.parse(payload);
  if (hasExpired(turn.person, turn.startedAt)) return refused("This person's access has ended.");
  if (turn.startedAt - turn.sentAt > LATEST_MS)
    return refused('The request waited too long. Nothing was done.');
  // As for the model, the tools that only code may call do not exist.
  const offered = gateway.tools(turn).filter((tool) => !server || tool.server === server);
  if (!call) return { text: JSON.stringify(offered) };
  if (!offered.some(({ name }) => name === call.name))
    return refused(`There is no tool "${call.name.slice(0, 64)}" for this person.`);
  const [outcome] = await scope.act([{ name: call.name, args: call.args ?? {} }]);
  if (!outcome || outcome.asked) return undefined;
  const { failure, data, text, handle, ignored } = outcome;
  if (failure) return refused(outcome.receipts ? text : failure.message);
  const whole = handle && exactJson(ignored ? { ignored, result: data } : data);
  return { text: whole && whole.length <= MAX_WHOLE_CHARS ? whole : text };
}

/** Takes an outside MCP client's requests through the gate, like any feature's own calls. */
export function outsideCalls(gateway: Gateway): Feature {
  return {
    name: 'mcp',
    events: {
      async [OUTSIDE_CALL]({ payload }, scope) {
        const result = await resultOf(payload, scope, gateway);
        if (result)
          scope.deliver({ to: scope.turn.conversation.address, reply: { ...result, key: RESULT_KEY } });
        return { text: '' };
      },
    },
  };
}
