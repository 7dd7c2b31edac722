import type { Clock } from '../core/clock.ts';
import type { Home } from '../core/home.ts';
import type { ChatModel } from '../core/model.ts';
import type { Person } from '../core/person.ts';
import type { Questions } from '../core/question.ts';
import type { Files } from '../core/reply.ts';
import type { Gateway, ToolCall } from '../core/tools.ts';
import type { Feature } from './feature.ts';
import type { Profile } from './profile.ts';

export interface Limits {
  steps: number;
  toolCalls: number;
  turnMs: number;
  historyMessages: number;
  historyTokens: number;
  approvalMs: number;
}

/** Everything the graph is given. It opens nothing itself. */
export interface Dependencies {
  gateway: Gateway;
  model: ChatModel | undefined;
  features: Feature[];
  /** Used unless a feature hands over with another. */
  profile: Profile;
  questions: Questions;
  files: Files;
  people: { list(): Promise<Person[]> };
  home: Pick<Home, 'timeZone' | 'areas' | 'connected'>;
  clock: Clock;
  limits: Limits;
  /** False once the person's tokens for the day are spent. */
  hasBudget(person: Person): Promise<boolean>;
  /** Whether an answer that was made from these must be kept out of a group. */
  isConfidential(sources: { texts: string[]; calls: ToolCall[] }): Promise<boolean>;
}
