import type { Conversation } from '../core/conversation.ts';
import type { Step } from '../core/home.ts';
import type { Snapshot } from '../core/receipt.ts';
import type { Condition } from '../home/conditions.ts';
import type { Repeat } from '../language/time/repeats.ts';

export interface WatchTrigger {
  kind: 'state';
  /** It fires when any one of these comes true, whatever the others are. A test of an `event` entity is its next event. */
  anyOf: Condition[];
  holdSeconds: number;
  /** It fires this long afterwards, whatever happens meanwhile. */
  afterSeconds?: number;
  repeats: boolean;
  /** It listens only then, and is dropped afterwards. Epoch milliseconds. */
  during?: { start: number; end: number };
  /** Its picture goes with the news. */
  camera?: { id: string; name: string };
}

export type Trigger =
  | { kind: 'at'; at: number }
  | { kind: 'every'; repeat: Repeat }
  | WatchTrigger
  | { kind: 'phrase'; phrase: string };

/** The arguments of `call_service`. A relative change stays relative until the plan fires. */
export type PlannedCall = Record<string, unknown>;

/** A step that began a timed action, and how it left its device. */
export interface Start {
  step: Step;
  after?: Snapshot;
}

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
  condition?: Condition;
  calls: PlannedCall[];
  /** What it does in words, as Markdown. */
  summaries: string[];
  /** The calls are undone after this long. */
  forSeconds?: number;
  message?: string;
  /** Queued when it fires, for the feature that handles it. */
  event?: { name: string; payload: unknown };
  /** It is a kitchen timer of this length, and may have a name. */
  countdownSeconds?: number;
  name?: string;
  /** It was set for this long from then, which "make that 8" changes. */
  delaySeconds?: number;
  /** It is paused, with this much left. */
  pausedSeconds?: number;
  /** It fell due while Home Assistant was away, and waits for it. */
  retrying?: boolean;
  /** It ends a timed action, so it runs however late and is tried until it works. */
  ending?: { preauthorised: boolean; since: number; starts?: Start[] };
  /** A routine that everyone can run, each with their own rights. */
  shared?: boolean;
  /** Only its owner may hear of it. */
  private?: boolean;
}

/** What is known of one of a watch's conditions. */
export interface Seen {
  passing: boolean;
  /** Of the last change, by Home Assistant's clock. */
  at: number;
  /** When it is to be reported. */
  dueAt?: number;
  /** How often it has come true in the quiet time, and when last. */
  missed?: { count: number; at: number };
}

/** One of a watch's conditions that has come true, by its place in `anyOf`. */
export interface Happening extends Pick<Seen, 'missed'> {
  part: number;
}

/** The event that a due plan queues, in its owner's `plans` lane. */
export const PLAN_DUE = 'plan_due';

export interface Due {
  plan: Plan;
  dueAt: number;
  happened?: Happening[];
}
