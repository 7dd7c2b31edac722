import type { Conversation } from './conversation.ts';
import type { PreparedCall } from './tools.ts';

export interface Choice {
  /** Plain text. */
  label: string;
  value: string;
}

interface QuestionBase {
  id: string;
  /** The asker's. */
  conversation: Conversation;
  language: string;
  /** Markdown, as it was shown. */
  text: string;
  /** Ids of the people who may answer. */
  answerers: string[];
  expiresAt: number;
  status: 'open' | 'answered' | 'dropped';
  answer?: { value: string; by: string };
}

export interface Clarification extends QuestionBase {
  kind: 'clarification';
  /** The name of the feature that asked and gets the answer. */
  owner: string;
  choices: Choice[];
  /** Whatever the owner needs to carry on, as JSON. */
  resume: unknown;
}

/** Answered with the value `approve` or `deny`. */
export interface Approval extends QuestionBase {
  kind: 'approval';
  call: PreparedCall;
  askerName: string;
  /** The model asked for this call and is waiting for its result. */
  forModel: boolean;
}

export type Question = Clarification | Approval;

export interface Questions {
  /** Storing the same id again changes nothing. */
  raise(question: Question): Promise<void>;
  find(id: string): Promise<Question | undefined>;
  /** Open, unexpired approvals that this person may answer, newest first. */
  awaiting(personId: string, now: number): Promise<Approval[]>;
  /** The first answer decides. True for that one, also when its turn is run again. */
  answer(id: string, answer: { value: string; by: string }, turnId: string): Promise<boolean>;
  drop(id: string): Promise<void>;
}
