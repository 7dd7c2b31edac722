import { DateTime } from 'luxon';
import { choiceIn } from '../../agent/questions/choices.ts';
import { t } from '../../core/translate.ts';
import { nameOpening } from '../../language/free-names.ts';
import { type Moment, momentIn } from '../../language/time/moments.ts';
import type { Field } from './definition/flow.ts';
import { type Setting, wordsIn, wordTime } from './definition/templates.ts';
import { numberFor, type Said } from './reading.ts';
import type { Form } from './run.ts';

type Of<Type> = Field & { type: Type };
type Problem = [key: string, values?: Record<string, string | number>];

/** Puts what passes the checks into the run, and returns what did not as Markdown. */
export function take(said: Said, form: Form): string[] {
  const { flow, run, language } = form;
  const word = (field: Field, problem: Problem | undefined): string[] =>
    problem
      ? [t(language, `flows:problem.${problem[0]}`, { label: wordsIn(language, field.label), ...problem[1] })]
      : [];
  const problems = flow.fields.flatMap((field) => {
    const text = said[field.name];
    return text === undefined ? [] : word(field, takeOne(field, text, form));
  });
  if (Object.keys(run.values).length > 0) run.firstAnswerAt ??= form.now;
  return [...problems, ...flow.fields.flatMap((field) => word(field, compare(field, form)))];
}

function takeOne(field: Field, text: string, form: Form): Problem | undefined {
  const { values } = form.run;
  if (field.type === 'number') return takeNumber(field, text, form);
  if (field.type === 'time') return takeTime(field, text, form);
  if (field.type === 'text') return takeText(field, text, form);
  const options = form.optionsOf(field);
  const value = (options.find((each) => each.value === text) ?? choiceIn(text, options))?.value;
  if (!value) return ['unread', { value: text }];
  values[field.name] = value;
  return undefined;
}

function takeText(field: Of<'text'>, text: string, { run }: Form): Problem | undefined {
  const { name: value, rest } = field.is_name ? nameOpening(text) : { name: text, rest: '' };
  if (!value) return ['unread', { value: text }];
  if (value.length > field.max) return ['long', { max: field.max }];
  if (rest) run.unread = [run.unread ?? [], rest].flat().join(' … ');
  run.values[field.name] = value;
  return undefined;
}

function takeNumber(field: Of<'number'>, text: string, { run }: Form): Problem | undefined {
  const { name, min, max } = field;
  const value = numberFor(field, text);
  if (value === undefined) return ['unread', { value: text }];
  if (value < min || value > max) return ['range', { value, min, max }];
  if (field.whole && !Number.isInteger(value)) return ['whole'];
  // To send a queried value again is to stand by it.
  if (run.values[name] === value) run.vouched[name] = value;
  run.values[name] = value;
  return undefined;
}

function takeTime(field: Of<'time'>, text: string, form: Form): Problem | undefined {
  const { run, now } = form;
  const read = (words: string): Moment | undefined => momentIn(words, form, field.in);
  const alone = read(text);
  const earlier =
    run.halfTime?.field === field.name && !(alone?.hasDay && alone.hasHour) && run.halfTime.text;
  const joined = earlier ? read(`${earlier} ${text}`) : undefined;
  const moment = joined ?? alone;
  if (!moment) return ['unread', { value: text }];
  run.halfTime = undefined;
  if (
    field.in === 'future' &&
    !(moment.hasDay && moment.hasHour) &&
    (moment.at > now || isToday(moment, form))
  ) {
    run.halfTime = {
      field: field.name,
      text: joined ? `${earlier} ${text}` : text,
      lacks: moment.hasDay ? 'hour' : 'day',
    };
    return undefined;
  }
  const at = field.in === 'past' ? pastMoment(moment, form) : moment.at;
  if (field.in === 'future' ? at <= now : at > now) {
    run.halfTime = field.optional ? { field: field.name, text: '', lacks: 'time' } : undefined;
    return [field.in, { value: wordTime(at, form) }];
  }
  run.values[field.name] = at;
  return undefined;
}

function isToday({ at }: Moment, { now, zone }: Setting): boolean {
  return DateTime.fromMillis(at, { zone }).hasSame(DateTime.fromMillis(now, { zone }), 'day');
}

/** "This morning" at seven, or "today", cannot mean later than now. */
export function pastMoment(moment: Moment, setting: Setting): number {
  const isVague = isToday(moment, setting) && !moment.hasHour;
  return isVague && (moment.at > setting.now || !moment.hasPartOfDay) ? setting.now : moment.at;
}

/** Either of the two may be the slip, so both go. */
function compare(field: Field, { flow, run: { values }, language }: Form): Problem | undefined {
  const other = field.type === 'number' && flow.fields.find(({ name }) => name === field.below);
  if (!other || !(Number(values[field.name]) >= Number(values[other.name]))) return undefined;
  delete values[field.name];
  delete values[other.name];
  return ['below', { other: wordsIn(language, other.label) }];
}
