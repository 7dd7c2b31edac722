import type { Conversation } from './conversation.ts';
import type { CommandInput, MessageInput } from './turn.ts';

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
