import type { ChatMessage } from '../core/model.ts';
import type { Reply } from '../core/reply.ts';
import type { PreparedCall } from '../core/tools.ts';
import type { ActionOutcome, Expected } from './feature.ts';
import type { Profile } from './profile.ts';

/** What the person asked of the model. */
export interface Request {
  text: string;
  /** The message that led to the model's question, when `text` answers one. */
  earlier?: string;
  profile: Profile;
  model?: string;
  approveTools?: boolean;
  /** A feature's guess at what is meant. */
  hint?: string;
  /** Sent if the model cannot be reached. */
  fallback?: Reply;
}

/** The model's side of a turn. Plain JSON, so that it can be saved before a write. */
export interface Loop {
  request: Request;
  /** What `retrieve_memories` found. It goes beside the person's message. */
  context: string;
  /** What followed the person's message: the model's calls, their results, and advice. */
  messages: ChatMessage[];
  /** Tool groups on offer, in the order they were added. */
  groups: string[];
  /** Set while the request is kept small: the tools of those groups that wait for `load_tools`. */
  withheld?: string[];
  /** The sources of the web, library or third-party text that is in the prompt. */
  taint: string[];
  expects?: Expected;
  advice?: string;
  /** The model has said that its latest calls are all that was asked. */
  isDone?: boolean;
  /** Reflexion has asked for a tool call, and the next answer has to be one. */
  mustCall?: boolean;
  /** The tools that the last request offered. */
  offered?: string[];
  steps: number;
  /** The faults in an answer that the model has been told of. Each gets one second try. */
  corrected: string[];
}

/** A call that has been through the gate. */
export interface GatedCall extends PreparedCall {
  /** Set when the gate has dealt with the call itself, and nothing is left to run. */
  outcome?: ActionOutcome;
  approvedBy?: string;
  preauthorised?: boolean;
}

export interface State {
  loop?: Loop;
  batch: GatedCall[];
  results: ActionOutcome[];
  /** Ends the turn. */
  reply?: Reply;
}

export type Update = Partial<State>;

/** The state in the nodes that only run once the model has the turn. */
export type LoopState = State & { loop: Loop };

export function startLoop(request: Request): Loop {
  return {
    request,
    context: '',
    messages: [],
    groups: request.profile.groups,
    taint: [],
    steps: 0,
    corrected: [],
  };
}
