import type { Request } from './workload.ts';

/** Times are on `performance.now()`. */
export interface Asked extends Request {
  at: number;
}

export interface Said {
  chatId: number;
  text: string;
  at: number;
}

export interface Write {
  entityId: string;
  value: number;
}

/** Something done to a dispatcher, or to its means of recording what it sent. */
export interface Mishap {
  kind: 'crash' | 'freeze' | 'lost answer' | 'database away';
  at: number;
  until: number;
  /** Of a lost answer. */
  chatId?: number;
}

/** All that the checker is given, each oldest first. None of it comes from Hearth's database or logs. */
export interface Sightings {
  /** Into the Bot API stand-in, and out of it. */
  asked: Asked[];
  said: Said[];
  /** Received by the simulated home. */
  writes: Write[];
  mishaps: Mishap[];
}
