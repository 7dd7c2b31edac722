import { DateTime } from 'luxon';
import { weekdays } from '../../core/clock.ts';
import { detectLanguage } from '../../core/language.ts';
import type { ConditionArgs } from '../../home/condition-args.ts';
import { readingOf } from '../../home/conditions.ts';
import type { Thing } from '../../home/ontology/ontology.ts';
import { type ConditionWords, conditionWords } from '../../language/conditionals.ts';
import { timeOfDayIn } from '../../language/time/time-of-day.ts';
import { fold } from '../../language/words.ts';
import type { Ambiguous, Situation } from './situation.ts';
import { type ReadCondition, statementIn } from './statements.ts';
import { whereaboutsIn } from './whereabouts.ts';

/** No room gets this warm in °C, so "it goes over 80" is about something else. */
const TOO_HOT = 50;

type Found = ReadCondition | Ambiguous | undefined;

/**
 * Reads "the garage is open and nobody is home" or 书房温度低于18度 as a tool's `only_if`. An event
 * is read as the state that it ends in. Undefined unless every word is understood.
 */
export function conditionIn(text: string, situation: Situation): Found {
  const plain = fold(text)
    .toLowerCase()
    .replace(/(?<=\p{sc=Han}) (?=\p{sc=Han})/gu, '')
    .replace(/^[\s,]+|[\s,.!?。]+$/g, '');
  const own = (words: ConditionWords): number => Number(words.language === detectLanguage(plain));
  for (const words of conditionWords.toSorted((a, b) => own(b) - own(a))) {
    // Each "which one?" takes the next of the picks, whichever part asks it.
    const found = new Reader(words, { ...situation, picks: [...(situation.picks ?? [])] }).read(plain);
    if (found) return found;
  }
  return undefined;
}

class Reader {
  constructor(
    private readonly words: ConditionWords,
    private readonly situation: Situation,
  ) {}

  read(text: string): Found {
    const { or, and, unless } = this.words;
    const [main = '', exception, third] = text
      .split(unless)
      .map((part) => part.replace(/^[ ,]+|[ ,]+$/g, ''));
    if (exception !== undefined) return third === undefined ? this.excepting(main, exception) : undefined;
    const simple = this.simple(text);
    if (simple) return simple;
    if (or.test(text)) return this.joined(text.split(or), 'any') ?? this.eitherOf(text);
    return and.test(text) ? this.joined(text.split(and), 'all') : undefined;
  }

  private excepting(main: string, exception: string): Found {
    const first = this.read(main);
    if (first?.kind !== 'sure') return first;
    const second = this.read(exception);
    if (second?.kind !== 'sure') return second;
    return sure({ all: [first.condition, { not: second.condition }] }, first.things);
  }

  /** "The front door or the back door is open". */
  private eitherOf(text: string): Found {
    return this.simple(text.split(this.words.or).join(this.words.both), 'any');
  }

  private joined(parts: string[], way: 'all' | 'any'): Found {
    const read: ReadCondition[] = [];
    for (const part of parts) {
      const found = this.read(part);
      if (found?.kind !== 'sure') return found;
      read.push(found);
    }
    const conditions = read.map(({ condition }) => condition);
    return sure(
      way === 'all' ? { all: conditions } : { any: conditions },
      read.flatMap(({ things }) => things),
    );
  }

  private simple(text: string, way?: 'any'): Found {
    const negation = this.words.negations.find(([pattern]) => pattern.test(text));
    // In "the door is not locked and the lamp is on", the "not" is the door's alone.
    if (negation && (this.words.and.test(text) || (!way && this.words.or.test(text)))) return undefined;
    const positive = negation ? text.replace(...negation) : text;
    const found = this.positive(
      this.words.rewrites.reduce((rest, rule) => rest.replace(...rule), positive),
      way,
    );
    return negation && found?.kind === 'sure' ? { ...found, condition: { not: found.condition } } : found;
  }

  private positive(text: string, way?: 'any'): Found {
    const { range, reaches, people } = this.words;
    const surroundings = this.sun(text) ?? this.days(text) ?? this.window(text);
    if (surroundings) return sure(surroundings, []);
    const whereabouts = whereaboutsIn(text, people, this.situation);
    if (whereabouts) return whereabouts;
    if (range.pattern.test(text))
      return this.joined(
        range.bounds.map((bound) => text.replace(range.pattern, bound)),
        'all',
      );
    if (reaches[0].test(text)) return this.reached(this.statement(text.replace(...reaches)));
    return this.weather(text) ?? this.statement(text, way);
  }

  private statement(text: string, way?: 'any'): Found {
    const { bare_reading, question } = this.words;
    // With a question mark, an order would read as asking whether it has been done.
    if (conditionWords.some(({ ordering }) => ordering.test(text))) return undefined;
    const statement = this.mayBeWarmth(text) ? text.replace(...bare_reading) : text;
    return (
      statementIn(
        question.replace('%s', () => statement),
        this.situation,
        way,
      ) ?? statementIn(`${statement}?`, this.situation, way)
    );
  }

  /** "It is above 23" is about the room, unless some other reading has just been spoken of. */
  private mayBeWarmth(text: string): boolean {
    const { focus, ontology } = this.situation;
    const { last, ids = [] } = focus ?? {};
    if (last?.kind === 'query' && last.query.attribute) return false;
    if (ids.length > 0 && ids.every((id) => id.startsWith('sensor.'))) return false;
    return ontology.home.temperatureUnit.endsWith('F') || !(Number(/\d+/.exec(text)?.[0]) >= TOO_HOT);
  }

  /** A number is reached from the side that the reading is on now. A battery never gets above 100. */
  private reached(found: Found): Found {
    if (found?.kind !== 'sure') return found;
    if (!('entity_id' in found.condition)) return undefined;
    const { above, ...test } = found.condition;
    const { ontology, focus } = this.situation;
    const entity = ontology.home.entities.get(test.entity_id);
    const reading = entity && readingOf(entity, test.attribute);
    if (reading === undefined || above === undefined) return undefined;
    // A heater never brings it down.
    const falls = reading > above && !focus?.ids.some((id) => ontology.things.get(id)?.classes.has('heater'));
    return { ...found, condition: { not: { ...test, [falls ? 'above' : 'below']: above } } };
  }

  private sun(text: string): ConditionArgs | undefined {
    const sun = (['up', 'down'] as const).find((way) => this.words.sun[way].test(text));
    return sun && { sun };
  }

  private days(text: string): ConditionArgs | undefined {
    const { days, weekday, language } = this.words;
    const set = Object.keys(days).find((key) => days[key]?.test(text));
    const isMeant = (day: number): boolean => {
      const names = ['cccc', 'ccc'].map((format) =>
        DateTime.utc(2024, 1, day, { locale: language }).toFormat(format),
      );
      return new RegExp(`^(?:${weekday.replace('%s', `(?:${names.join('|')})`)})$`, 'iu').test(text);
    };
    const meant = weekdays.filter((_, at) => set?.includes(String(at + 1)) ?? isMeant(at + 1));
    return meant.length > 0 ? { days: meant } : undefined;
  }

  private window(text: string): ConditionArgs | undefined {
    for (const pattern of this.words.windows) {
      const bounds = Object.entries(pattern.exec(text)?.groups ?? {}).map(([key, time]) => [
        key,
        timeOfDayIn(time),
      ]);
      if (bounds.length > 0 && bounds.every(([, time]) => time)) return overnight(Object.fromEntries(bounds));
    }
    return undefined;
  }

  private weather(text: string): Found {
    const { ontology, sight } = this.situation;
    const states = Object.entries(this.words.weather).find(([, pattern]) => pattern.test(text))?.[0];
    const station =
      states && [...ontology.home.entities.values()].find((each) => each.domain === 'weather' && sight(each));
    return station
      ? sure({ any: states.split(' ').map((state) => ({ entity_id: station.id, state })) }, [])
      : undefined;
  }
}

/** One in the morning is "after 10pm" to anyone who is still up. */
function overnight({ after, before }: { after?: string; before?: string }): ConditionArgs {
  return { after, before: before ?? (after !== undefined && after >= '18:00' ? '05:00' : undefined) };
}

function sure(condition: ConditionArgs, things: Thing[]): ReadCondition {
  return { kind: 'sure', condition, things };
}
