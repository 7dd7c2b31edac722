import type { Conversation } from './conversation.ts';
import type { CommandInput, MessageInput, Turn } from './turn.ts';

/** Names the event that asks for a replay, and the route of the turn that makes it. */
export const REPLAY = 'replay';

/** An earlier turn, to be put to `model` again. Plain JSON. */
export interface Replay {
  conversation: Conversation;
  input: MessageInput | CommandInput;
  language: string;
  model: string;
  /** What had been said before it, oldest first. */
  history: { asked: string; answered: string }[];
}

/** The id of whoever wrote a turn's words. A replay is the operator's turn, but not their words. */
export function writerOf({ input, person }: Turn): string {
  const isReplay = input.kind === 'event' && input.name === REPLAY;
  return isReplay ? (input.payload as Replay).conversation.personId : person.id;
}
