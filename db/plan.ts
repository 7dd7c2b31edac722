import type { Conversation } from '../core/conversation.ts';
import type { StateTest } from '../home/conditions.ts';

export type Trigger =
  | { kind: 'at'; at: number }
  /** `time` is `HH:mm` in the home's zone; `days` are ISO weekdays, Monday being 1. */
  | { kind: 'every'; time: string; days: number[] }
  | { kind: 'state'; test: StateTest; holdSeconds: number; repeats: boolean }
  | { kind: 'phrase'; phrase: string };

/** The arguments of `call_service`. A relative change stays relative until the plan fires. */
export type PlannedCall = Record<string, unknown>;

/** A promise that Hearth keeps with no model: a timer, reminder, schedule, watch or routine. */
export interface Plan {
  id: string;
  /** Where it was made, and where it reports. Its person is the owner. */
  conversation: Conversation;
  language: string;
  /** The home's zone when it was made, for when Home Assistant cannot be asked. */
  zone: string;
  trigger: Trigger;
  /** Checked when it fires. */
  condition?: StateTest;
  calls: PlannedCall[];
  /** The calls in words, as Markdown. */
  summaries: string[];
  /** The calls are undone after this long. */
  forSeconds?: number;
  message?: string;
  /** It is a kitchen timer of this length. */
  countdownSeconds?: number;
  /** It ends a timed action, so it runs however late and is tried until it works. */
  ending?: { preauthorised: boolean; since: number };
  /** A routine that everyone can run, each with their own rights. */
  shared?: boolean;
  /** Only its owner may hear of it. */
  private?: boolean;
}

/** The event that a due plan queues, in its owner's `plans` lane. */
export const PLAN_DUE = 'plan_due';

export interface Due {
  plan: Plan;
  dueAt: number;
}
