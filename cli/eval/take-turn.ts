import { setTimeout as sleep } from 'node:timers/promises';
import { MINUTE } from '../../core/clock.ts';
import type { Conversation } from '../../core/conversation.ts';
import { SetupError } from '../../core/errors.ts';
import type { Person } from '../../core/person.ts';
import type { Reply } from '../../core/reply.ts';
import type { Input } from '../../core/turn.ts';
import { type TraceRow, Traces } from '../../db/traces.ts';
import { readChain } from '../../db/turn-chain.ts';
import type { Runtime } from '../../features/host.ts';

const FIRST_POLL_MS = 3;
const LONGEST_POLL_MS = 500;

/** The writer of every measured message. */
export const admin: Person = {
  id: 'eval',
  name: 'Admin',
  role: 'admin',
  language: null,
  room: null,
  expiresAt: null,
};

/** Sends one input through the inbox, and waits for all that follows from it. */
export async function takeTurn(
  { storage, clock, config }: Runtime,
  conversation: Conversation,
  input: Input,
): Promise<{ replies: Reply[]; trace: TraceRow }> {
  const { turnId } = await storage.inbox.accept({ conversation, input, sentAt: clock.now() });
  const finished = async (): Promise<{ replies: Reply[]; trace: TraceRow } | undefined> => {
    const { finished, replies } = await readChain(storage.db, turnId, conversation.address);
    const trace = finished ? await new Traces(storage.db).find(turnId) : undefined;
    return trace && { replies, trace };
  };
  return until(finished, config.HEARTH_TURN_SECONDS * 2000 + MINUTE, 'a reply');
}

/** Looks less and less often, so that a long wait leaves the processor to a local model. */
export async function until<T>(
  look: () => T | undefined | Promise<T | undefined>,
  ms: number,
  what: string,
): Promise<T> {
  const deadline = Date.now() + ms;
  for (let pause = FIRST_POLL_MS; Date.now() < deadline; pause = Math.min(pause * 1.1, LONGEST_POLL_MS)) {
    const found = await look();
    if (found) return found;
    await sleep(pause);
  }
  throw new SetupError(`Gave up waiting for ${what}.`);
}
