import type { Person } from './person.ts';
import type { Replay } from './replay.ts';

/** A message as it was sent, with all that is needed to send it again. */
export interface CaseRequest extends Omit<Replay, 'model' | 'readsFirst'> {
  text: string;
  person: Person;
  /** Epoch milliseconds. */
  at: number;
  timeZone: string;
}

export interface ExpectedState {
  state?: string;
  attributes: Record<string, unknown>;
}

/** The right outcome. Whatever it does not list must not change. */
export interface Expected {
  /** By entity id. One with neither state nor attributes, such as a scene, must only be acted on. */
  changes: Record<string, ExpectedState>;
  /** By entity id, the states that the operator gave for when the message is sent. */
  before?: Record<string, string>;
  /** Words that the reply must hold. */
  says: string[];
  /** Tools that must write outside the home, as one does for a reminder. */
  tools: string[];
  /** It must ask what was meant. */
  asks: boolean;
}

export const caseVerdicts = ['right', 'wrong_action', 'wrong_answer', 'passed_on', 'failed'] as const;
export type CaseVerdict = (typeof caseVerdicts)[number];

/** Why a case was not right. It is worded when it is read. */
export type CaseFault =
  | { kind: 'value'; entityId: string; key: string; now: unknown }
  | { kind: 'not_run'; entityId: string }
  | { kind: 'called' | 'not_called' | 'lacks' | 'error'; text: string }
  | { kind: 'did_not_ask' };
