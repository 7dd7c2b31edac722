import type { Conversation } from './conversation.ts';
import type { PreparedCall } from './tools.ts';

export interface Choice {
  /** Plain text. */
  label: string;
  value: string;
}

export interface Answer {
  value: string;
  /** The id and name of the person who answered. */
  by: string;
  byName: string;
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
  status: 'open' | 'answered' | 'dropped' | 'expired';
  answer?: Answer;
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
  /** One call of the model's, or the calls that code made for one request. */
  calls: PreparedCall[];
  approvers: 'self' | 'admins';
  askerName: string;
  /** `text` as the admins read it, in each of their languages. It may name what the asker cannot see. */
  translations: Record<string, string>;
  /** Set when the model is waiting for the result: what it needs to carry on, as JSON. */
  resume?: unknown;
}

export type Question = Clarification | Approval;

export interface Questions {
  /** Storing the same id again changes nothing. */
  raise(question: Question): Promise<void>;
  find(id: string): Promise<Question | undefined>;
  /** The first answer decides. True for that one, also when its turn is run again. */
  answer(id: string, answer: Answer, turnId: string): Promise<boolean>;
  drop(id: string): Promise<void>;
}

/** An answer counts from when it was given, however long it then waited for its turn. */
export function isInTime(answer: { sentAt: number }, { expiresAt }: Question): boolean {
  return answer.sentAt < expiresAt;
}

/** The data of a question's button: `approve`, `deny`, or the index of a choice. */
export function answerButton(questionId: string, answer: string | number): string {
  return `q:${questionId}:${answer}`;
}

export function isAnswerButton({ data }: { data: string }): boolean {
  return data.startsWith('q:');
}
