import { DateTime } from 'luxon';
import { listOf, t } from '../core/translate.ts';
import {
  type Condition,
  evaluate,
  type Moment,
  mayTest,
  readingOf,
  type StateTest,
  type TimeWindow,
} from './conditions.ts';
import { amount, stateText } from './state-text.ts';

const MAX_READINGS = 6;

/** "Garage Door is open and it is after 22:00". Markdown. */
export function wordCondition(condition: Condition, language: string, negated = false): string {
  if ('not' in condition) return wordCondition(condition.not, language, !negated);
  if ('all' in condition || 'any' in condition) {
    const parts = 'all' in condition ? condition.all : condition.any;
    const away = 'all' in condition !== negated ? parts.map((part) => absentIn(part, negated)) : [];
    if (away.length > 1 && away.every((name) => name !== undefined))
      return t(language, 'conditions:all_away', { names: listOf(language, away) });
    const words = parts.map((part) => {
      const text = wordCondition(part, language, negated);
      return isCompound(part) ? t(language, 'conditions:group', { text }) : text;
    });
    return listOf(language, words, 'all' in condition !== negated ? 'conjunction' : 'disjunction');
  }
  if ('sun' in condition)
    return t(language, `conditions:sun.${(condition.sun === 'up') !== negated ? 'up' : 'down'}`);
  if ('time' in condition)
    return t(language, negated ? 'conditions:not_time' : 'conditions:time', {
      when: wordWindow(condition.time, language),
    });
  if (absentIn(condition, negated)) return t(language, 'conditions:away', { name: condition.name });
  const { name, above, below, unit } = condition;
  const limit = above ?? below;
  if (negated && limit !== undefined && (above === undefined || below === undefined))
    return t(language, `conditions:${above === undefined ? 'at_least' : 'at_most'}`, {
      name,
      limit: amount(language, limit, unit),
    });
  const state = wordWanted(condition, language);
  return t(language, negated ? 'conditions:is_not' : 'conditions:is', { name, state });
}

/** The name of the person who, it says, is not at home. */
function absentIn(condition: Condition, negated: boolean): string | undefined {
  if ('not' in condition) return absentIn(condition.not, !negated);
  return negated && 'entityId' in condition && condition.is?.join() === 'home' ? condition.name : undefined;
}

function isCompound(condition: Condition): boolean {
  return 'not' in condition ? isCompound(condition.not) : 'all' in condition || 'any' in condition;
}

/** "open", "above 25°C". */
export function wordWanted(test: StateTest, language: string): string {
  const [domain = ''] = test.entityId.split('.');
  // A thermostat is on in any of its modes.
  if (domain === 'climate' && test.is && test.is.length > 2)
    return stateText(language, { ...test, domain: 'switch' }, 'on');
  if (test.is) return stateText(language, { ...test, domain }, test.is[0] ?? '');
  const [above = '', below = ''] = [test.above, test.below].map((limit) =>
    limit === undefined ? '' : amount(language, limit, test.unit),
  );
  return t(language, `conditions:${above && below ? 'between' : above ? 'above' : 'below'}`, {
    above,
    below,
  });
}

function wordWindow({ after = '', before = '', days }: TimeWindow, language: string): string {
  const names = days?.map((day) => DateTime.utc(2024, 1, day, { locale: language }).toFormat('cccc')) ?? [];
  const which = listOf(language, names, 'disjunction');
  if (!after && !before) return which;
  const hours = t(language, `conditions:window.${after && before ? 'both' : after ? 'after' : 'before'}`, {
    after,
    before,
  });
  return days ? t(language, 'conditions:window.days', { hours, days: which }) : hours;
}

/** How things stand, as far as that settles the condition: "Study Temperature is 21°C". */
export function wordReadings(condition: Condition, moment: Moment, language: string): string {
  const readings = [
    ...new Set(deciding(condition, moment).map((part) => wordReading(part, moment, language))),
  ];
  const more = readings.length - MAX_READINGS;
  const rest = more > 0 ? [t(language, 'conditions:more', { count: more })] : [];
  return listOf(language, [...readings.slice(0, MAX_READINGS), ...rest]);
}

type Leaf = Exclude<Condition, { all: unknown } | { any: unknown } | { not: unknown }>;

/** The parts that came out as the whole did. */
function deciding(condition: Condition, moment: Moment): Leaf[] {
  if ('not' in condition) return deciding(condition.not, moment);
  if (!('all' in condition || 'any' in condition)) return [condition];
  const truth = evaluate(condition, moment);
  return ('all' in condition ? condition.all : condition.any)
    .filter((part) => evaluate(part, moment) === truth)
    .flatMap((part) => deciding(part, moment));
}

function wordReading(leaf: Leaf, moment: Moment, language: string): string {
  const { home, now, sight } = moment;
  if ('time' in leaf) {
    const local = DateTime.fromMillis(now, { zone: home.timeZone, locale: language });
    return t(language, 'conditions:time', { when: local.toFormat(leaf.time.days ? 'cccc HH:mm' : 'HH:mm') });
  }
  if ('sun' in leaf) {
    const isUp = evaluate({ sun: 'up' }, moment);
    return t(language, `conditions:sun.${isUp === undefined ? 'unknown' : isUp ? 'up' : 'down'}`);
  }
  const entity = home.entities.get(leaf.entityId);
  if (!entity || !home.connected || (sight && !mayTest(leaf, entity, sight)))
    return t(language, 'conditions:unseen', { name: leaf.name });
  const value = leaf.is ? undefined : readingOf(entity, leaf.attribute);
  return value === undefined
    ? t(language, 'conditions:is', { name: entity.name, state: stateText(language, entity, entity.state) })
    : t(language, 'conditions:reads', { name: entity.name, reading: amount(language, value, leaf.unit) });
}
