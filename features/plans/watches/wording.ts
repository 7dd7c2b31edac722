import { capitalised, hasMessage, listOf, t } from '../../../core/translate.ts';
import type { Happening, WatchTrigger } from '../../../db/plan.ts';
import { wordCondition, wordReadings, wordWanted } from '../../../home/condition-text.ts';
import { type Condition, evaluate, type Moment, type StateTest } from '../../../home/conditions.ts';
import { clockTimeOf } from '../../../language/time/local.ts';
import { wordSpan } from '../../../language/time/wording.ts';
import { AT_ALL, isEvent } from './progress.ts';

const MAX_NAMED = 6;

type Tense = 'is' | 'held' | 'was';

/** "Garage Door is open", "Study Temperature has been above 25°C for 10 minutes", "Doorbell rings". */
function wordPart(part: Condition, language: string, tense: Tense, holdSeconds: number): string {
  const span = wordSpan(holdSeconds, language);
  const inner = 'not' in part ? part.not : part;
  if (isEvent(part)) {
    const kind = part.is
      ? 'typed'
      : ['doorbell', 'button', 'motion'].find((each) => each === part.deviceClass);
    const key = `plans:events.${kind ?? 'other'}.${tense === 'was' ? 'was' : 'is'}`;
    return t(language, key, { name: part.name, type: part.is?.[0]?.replaceAll('_', ' ') ?? '' });
  }
  const state = 'entityId' in inner && wordState(inner, inner !== part, language);
  if (state) return t(language, `plans:${tense}`, { name: inner.name, state, span });
  const test = wordCondition(part, language);
  return tense === 'held' ? t(language, 'plans:for', { what: test, span }) : test;
}

/** A washer that stops has finished, and whoever is not at home is away. */
function wordState(test: StateTest, isNegated: boolean, language: string): string | undefined {
  const [first = ''] = test.is ?? [];
  const keys = (isNegated ? [`not_${first}`] : [`${test.deviceClass}_${first}`, first]).filter((key) =>
    /^\w+$/.test(key),
  );
  const own = keys.map((key) => `plans:states.${key}`).find((key) => hasMessage(language, key));
  return own ? t(language, own) : isNegated ? undefined : wordWanted(test, language);
}

/** What a watch waits for. */
export function wordWatched({ anyOf, holdSeconds }: WatchTrigger, language: string): string {
  const named = anyOf
    .slice(0, MAX_NAMED)
    .map((part) => wordPart(part, language, holdSeconds > AT_ALL ? 'held' : 'is', holdSeconds));
  const more = anyOf.length - named.length;
  return listOf(
    language,
    more > 0 ? [...named, t(language, 'plans:others', { count: more })] : named,
    'disjunction',
  );
}

/** A line for each thing that has happened. */
export function wordNews(
  { anyOf, holdSeconds, afterSeconds }: WatchTrigger,
  happened: Happening[],
  language: string,
  zone: string,
): string[] {
  return happened.flatMap(({ part: place, missed }) => {
    const part = anyOf[place];
    if (!part) return [];
    const test = wordPart(
      part,
      language,
      holdSeconds > AT_ALL ? 'held' : missed || afterSeconds || isEvent(part) ? 'was' : 'is',
      holdSeconds,
    );
    if (afterSeconds) return t(language, 'plans:ago', { test, span: wordSpan(afterSeconds, language) });
    if (!missed) return test;
    const time = clockTimeOf(missed.at, zone);
    return t(language, missed.count > 1 ? 'plans:several_times' : 'plans:at_time', {
      test,
      times: missed.count,
      time,
    });
  });
}

/** How things stand as a watch begins: whatever is so already, or for a standing watch, the readings. */
export function wordPresent(
  { anyOf, holdSeconds, repeats }: WatchTrigger,
  moment: Moment,
  language: string,
): string | undefined {
  const lasting = anyOf.filter((part) => !isEvent(part));
  const already = lasting.filter((part) => evaluate(part, moment));
  if (already.length > 0 && holdSeconds === 0) {
    const named = already.slice(0, MAX_NAMED).map((part) => wordPart(part, language, 'is', 0));
    return t(language, 'plans:already', { test: capitalised(listOf(language, named)) });
  }
  if (!repeats || lasting.length === 0) return undefined;
  return t(language, 'plans:present', { readings: wordReadings({ any: lasting }, moment, language) });
}
