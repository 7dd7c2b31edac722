import { z } from 'zod';
import { carryOut } from '../../agent/carry-out.ts';
import type { Finished, Handler, Scope } from '../../agent/feature.ts';
import type { Reply } from '../../core/reply.ts';
import { label, t } from '../../core/translate.ts';
import type { ButtonInput } from '../../core/turn.ts';
import { NO_WAY_ROUND } from '../../mcp/policy/refusals.ts';
import { MAX_REQUEST } from './tools/server.ts';

export const ASK_BUTTON = 'askadmins';

const NOTE = 'household.refused';
const refusedNote = z.object({ data: z.string(), request: z.string() });

/** After a rule refuses someone, offers to pass their words to the admins. */
export async function offerToAsk(
  { outcomes, reply, exchange }: Finished,
  { turn, notes }: Scope,
): Promise<Reply | undefined> {
  const isRefused = outcomes.some(({ failure }) => failure?.message.includes(NO_WAY_ROUND));
  if (!isRefused || turn.input.kind !== 'message' || !exchange?.asked || turn.person.role === 'admin')
    return undefined;
  const data = `${ASK_BUTTON}:${turn.id}`;
  notes.set(NOTE, { data, request: exchange.asked.slice(0, MAX_REQUEST) });
  const button = { label: label(turn.language, 'household:request.button'), data };
  return { ...reply, buttons: [...(reply.buttons ?? []), [button]] };
}

export const acceptOffer: Handler<ButtonInput> = async ({ data }, scope) => {
  const { turn, notes } = scope;
  const refused = notes.get(NOTE, refusedNote);
  if (refused?.data !== data) return { text: t(turn.language, 'household:request.gone') };
  notes.delete(NOTE);
  return carryOut(scope, {
    name: 'ask_admins',
    args: { request: refused.request },
    approvedBy: turn.person.id,
  });
};
