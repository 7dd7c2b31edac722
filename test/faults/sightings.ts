export interface Request {
  chatId: number;
  number: number;
  kind: 'story' | 'warmer' | 'timer';
  /** Of a timer. */
  seconds?: number;
  text: string;
}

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

export interface Errand {
  /** A `notice` comes by the API, and an `event` is a notice from Home Assistant. */
  kind: 'hazard' | 'notice' | 'event' | 'repeat' | 'save';
  number: number;
  /** Who should hear of it. */
  chatIds: number[];
  at: number;
}

/** A time in which no worker may have been running, or in touch with the home. */
export interface Gap {
  at: number;
  until: number;
}

/** The same for the admins' errands. */
export interface ErrandSightings {
  errands: Errand[];
  /** What the admins were sent. */
  told: Said[];
  /** The number of each automation that the home was given. */
  saves: number[];
  mishaps: Mishap[];
  gaps: Gap[];
  /** Repeats that fall due later are not waited for. */
  endedAt: number;
  /** The time on the wall clock when these times were 0. */
  timeOrigin: number;
}
