import type { Conversation } from './conversation.ts';
import type { CommandInput, Input, MessageInput, Turn } from './turn.ts';

/** Names the event that asks for a replay, and the route of the turn that makes it. */
export const REPLAY = 'replay';

/** Names the event that runs the next saved case of a run. */
export const RUN_CASE = 'run_case';

/** An earlier turn, to be taken again with writes disabled. Plain JSON. */
export interface Replay {
  conversation: Conversation;
  input: MessageInput | CommandInput;
  language: string;
  /** No model is called if absent. */
  model?: string;
  /** Code reads the message first, as in a real turn. Otherwise it goes straight to the model. */
  readsFirst?: boolean;
  /** What had been said before it, oldest first. */
  history: { asked: string; answered: string }[];
  /** The message just before, if code answered it. It is read again, so that "it" means what it meant. */
  leadIn?: string;
}

export function replayIn(input: Input): Replay | undefined {
  return input.kind === 'event' && input.name === REPLAY ? (input.payload as Replay) : undefined;
}

/** The id of whoever wrote a turn's words. A replay is the operator's turn, but not their words. */
export function writerOf({ input, person }: Turn): string {
  return replayIn(input)?.conversation.personId ?? person.id;
}
