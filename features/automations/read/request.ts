import type { Ambiguous, Situation } from '../../../agent/resolver/situation.ts';
import type { Entity } from '../../../core/home.ts';
import type { Person } from '../../../core/person.ts';
import type { ConditionArgs } from '../../../home/condition-args.ts';
import type { Repeat } from '../../../language/time/repeats.ts';
import type { Topic } from '../health/tool.ts';
import type { Sketch } from './sketch.ts';

/** The automations that some words may mean: these, or those that use these devices. */
export type Subject = { ids: string[] } | { devices: string[] };

export type Change =
  | { alias: string }
  /** With `stays` it is how long a device stays on, and not just any wait. */
  | { seconds: number; stays: boolean }
  | { shiftSeconds: number }
  | { brightness: number }
  | { conditions: ConditionArgs[] }
  /** With `only`, it is to stop running on the days that are not named. */
  | { repeats: Repeat[]; only: boolean }
  | { sketch: Sketch; text: string };

export type Request =
  | { kind: 'ask'; tool: string; args: object }
  | { kind: 'health'; only?: Topic; isYesOrNo?: boolean }
  | { kind: 'cause'; devices: string[]; args: { state?: string }; direction?: string; isHabit: boolean }
  | { kind: 'trouble'; devices: string[] }
  | { kind: 'switch_all'; to: 'pause' | 'resume'; ids: string[]; until?: string }
  | { kind: 'notes' | 'install'; updates: Entity[] }
  | { kind: 'create'; sketch: Sketch; text: string }
  | { kind: 'from_plan'; words: string }
  /** It asks for an automation, in words that could not all be read. */
  | { kind: 'unread' }
  /** An order for an automation that is known, and words beside it that could not be read. */
  | { kind: 'left_over'; words: string; pauses?: boolean }
  | { kind: 'explain' | 'resume' | 'delete' | 'versions' | 'restore'; subject: Subject }
  | { kind: 'debug'; subject: Subject; period: object }
  | { kind: 'pause'; subject: Subject; until?: string }
  | { kind: 'change'; subject: Subject; change: Change }
  | Ambiguous;

export interface Context extends Situation {
  person: Person;
  /** The automation that was last spoken of. */
  last?: string;
  /** The plans that the last turn made. */
  newPlans?: string[];
  /** The conversation is about automations. */
  isOnTopic: boolean;
}
