import { REPLAY } from '../core/replay.ts';

/** Builds a `where` from the filters that were given. Values only ever travel as parameters. */
export class Conditions {
  readonly params: unknown[] = [];
  private readonly parts: string[] = [];

  /** Each `?` stands for the next value. The condition is left out if a value is undefined. */
  add(condition: string, ...values: unknown[]): this {
    if (values.includes(undefined)) return this;
    this.parts.push(condition.replaceAll('?', () => this.bind(values.shift())));
    return this;
  }

  bind(value: unknown): string {
    return `$${this.params.push(value)}`;
  }

  toString(): string {
    return this.parts.map((part) => `(${part})`).join(' and ') || 'true';
  }
}

/** Epoch milliseconds as a `timestamptz` parameter. Null and undefined stay as they are. */
export function dateOf(time: number | null | undefined): Date | null | undefined {
  return typeof time === 'number' ? new Date(time) : time;
}

/** A pattern for `like` that takes the word literally. */
export function containing(word: string): string {
  return `%${word.replace(/[\\%_]/g, '\\$&')}%`;
}

/** A `timestamptz` as epoch milliseconds. */
export function epochMs(column: string): string {
  return `floor(extract(epoch from ${column}) * 1000)::bigint`;
}

/** What the person whose id is in `column` is called, also after they have left. */
export function nameOf(column: string): string {
  return `coalesce((select name from people where people.id = ${column}),
    (select name from former_people as former (former_id) where former_id = ${column}), ${column})`;
}

/** Of `turns`: someone in the household was served by it. */
export const IS_SERVED = `lane <> 'upkeep' and route <> '${REPLAY}'`;

/** Of `turns`: it failed, and no row in `attention` says so. A denial is no failure. */
export const IS_UNMARKED_FAILURE = `status = 'failed' and ${IS_SERVED}
  and not exists (select from attention where turn_id = id and reason in ('failed', 'not_understood'))
  and not exists (select from denials where turn_id = id)`;
