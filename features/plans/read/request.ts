import type { Action } from '../../../agent/feature.ts';
import type { Ambiguous } from '../../../agent/resolver/situation.ts';
import type { PlannedCall } from '../../../db/plan.ts';
import type { ConditionArgs } from '../../../home/condition-args.ts';
import type { TimeWords } from '../../../language/time/time-words.ts';
import type { When } from '../../../language/time/when.ts';
import type { Order } from '../calls.ts';
import type { Change } from '../tools/changing.ts';
import type { PlanKind } from '../wording.ts';

/** The stored plans that a sentence speaks of. */
export interface Selection {
  kinds: PlanKind[];
  /** Words that tell them from the others: "pasta", "5pm". */
  name?: string;
  /** The devices that those words may mean, by the names that a plan is listed with. */
  devices?: string[];
  /** The several plans that `name` lists, should no one plan have it all: "the yoga and tickets reminders". */
  names?: string[];
  /** The names of those that are spared. */
  except?: string[];
  /** Only what is due then. */
  due?: TimeWords;
  /** Only what gives these orders. */
  calls?: PlannedCall[];
  all?: boolean;
  /** Only kitchen timers, only plans that work no device, or only those that do. */
  only?: 'kitchen' | 'telling' | 'working';
  /** The sentence names no plan, as in "add 5 minutes", so it may be about something else. */
  loose?: boolean;
}

export const DEEDS = ['on', 'off', 'remind'] as const;
export type Deed = (typeof DEEDS)[number];

/** What has to be asked before a sentence means one thing. */
export type Doubt =
  | Ambiguous
  | { kind: 'which_time'; key: string; whens: When[] }
  /** `unless_model` when a model might make out what was said, such as "after dinner". */
  | { kind: 'lacks'; what: 'timer' | 'reminder' | 'day' | 'hour'; unless_model?: boolean }
  /** A reminder has its time, and these words of its text may say more of when. */
  | { kind: 'stray'; words: string; unless_model?: boolean };

/** What a sentence about plans asks for. */
export type Request =
  | { kind: 'list'; which?: Selection }
  /** With `deed`, as in "don't turn it off", only a plan that does that. `outright` for "cancel", unlike "never mind". */
  | { kind: 'take_back'; deed?: Deed; outright?: boolean }
  /** Not on those days. With no `which`, it is what was just spoken of. */
  | { kind: 'skip'; due: TimeWords; which?: Selection }
  /** `terse` when nothing but a "no" or a "sorry" says that it is a new time. With `shift`, it moves later or earlier by that length. */
  | { kind: 'amend'; words: string; which?: Selection; terse?: boolean; shift?: 1 | -1 }
  | { kind: 'cancel' | 'left' | 'show'; which: Selection }
  | { kind: 'change'; which: Selection; change: Change }
  /** Orders for now, and plans to store. */
  | Doing
  /** To be done if this holds now. With nothing to do, how it stands is all that is wanted. */
  | { kind: 'check'; condition: ConditionArgs; doing?: Doing }
  /** To be done only if rain is forecast on that day, or only if it is not. */
  | { kind: 'forecast'; rain: boolean; daysAhead: number; doing: Doing }
  /** A reminder that hangs on something that was not understood. */
  | { kind: 'unread' }
  /** Two requests that cannot be done together. `words` are the first. */
  | { kind: 'several'; words: string }
  /** It hangs on where the writer is, which Hearth cannot see. */
  | { kind: 'unlocated' }
  | Doubt;

export interface Doing {
  kind: 'do';
  now: Order[];
  later: Action[];
}

export function storing(name: string, ...args: object[]): Request {
  return { kind: 'do', now: [], later: args.map((each) => ({ name, args: each })) };
}

/** Thrown out of a reading that needs the person to say more. */
export class Unsure extends Error {
  constructor(readonly doubt: Doubt) {
    super('The sentence leaves something open');
  }
}
