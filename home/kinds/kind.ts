import type { Entity } from '../../core/home.ts';

/** Enough of an entity to say what its states mean. The more of it there is, the more can be told. */
export type Subject = Pick<Entity, 'domain'> &
  Partial<Pick<Entity, 'deviceClass' | 'name' | 'state' | 'attributes'>>;

/** By everyday word, such as "open", the states in which it holds. */
export type States = Record<string, string[]>;

export interface Meanings {
  /** The words that are mainly said of such things. */
  mainly?: States;
  /** Those that fit when nothing fits better: a lock is "open" only where no door is. */
  loosely?: States;
  /** Those that fit only when this very thing is named. */
  ifNamed?: States;
  /** For what no list of states can say. It overrules a list. */
  tests?: Record<string, (state: string) => boolean>;
}

/** All that Hearth knows about one kind of device. */
export interface Kind {
  domains: string[];
  meanings?: Meanings | ((subject: Subject) => Meanings);
}
