import type { Sight } from '../../core/home.ts';
import type { Ontology, Thing } from '../../home/ontology/ontology.ts';
import type { Focus } from './focus.ts';

/** Everything that the meaning of a sentence depends on. */
export interface Situation {
  ontology: Ontology;
  sight: Sight;
  /** The name that "I" stands for. */
  speaker?: string;
  /** The area id of the speaker's room. */
  room: string | null;
  /** The room or floor that is selected in the dashboard. It is what "here" means. */
  here?: { type: 'area' | 'floor'; id: string };
  /** Epoch milliseconds. */
  now: number;
  focus?: Focus;
  /** The answers to earlier `Ambiguous` results for this sentence, in order: the entity ids chosen in each. */
  picks?: string[][];
}

/** Each names the step that failed. */
export const missCodes = [
  'no_attribute_match',
  'no_ontology_match',
  'no_capability_match',
  'task_planning_empty',
] as const;
export type MissCode = (typeof missCodes)[number];

export interface Miss {
  kind: 'miss';
  code: MissCode;
  /** What the person may have meant, best first. */
  near: Thing[];
}

export interface Ambiguous {
  kind: 'ambiguous';
  candidates: Thing[];
  /** Set when the choice is between these, in the speaker's room, and all of the candidates. */
  own?: Thing[];
}

export function miss(code: MissCode, near: Thing[] = []): Miss {
  return { kind: 'miss', code, near };
}
