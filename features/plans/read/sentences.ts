import type { Situation } from '../../../agent/resolver/situation.ts';
import { DEFAULT_LANGUAGE, detectLanguage } from '../../../core/language.ts';
import { findTimes, partSettledBy, type TimeMention } from '../../../language/time/find.ts';
import type { Utterance } from '../../../language/utterance.ts';
import { readAboutPlans } from './about-plans.ts';
import { readBoth } from './both.ts';
import { readContingent } from './contingent.ts';
import { readOrders } from './orders.ts';
import { phrasings } from './phrasing.ts';
import { type Answers, Reader } from './reader.ts';
import { readReminder } from './reminders.ts';
import { type Request, Unsure } from './request.ts';
import { readRoutine } from './routine.ts';
import { readTimer, withMinutes } from './timers.ts';

const MAX_CHARS = 300;

type SentenceReader = (text: string, mentions: TimeMention[], reader: Reader) => Request | undefined;

const READERS: SentenceReader[] = [readAboutPlans, readRoutine, readTimer, readContingent, readReminder];

/** Undefined unless every word is accounted for. */
export function requestIn(said: Utterance, situation: Situation, answers: Answers = {}): Request | undefined {
  if (said.gist.length > MAX_CHARS) return undefined;
  const text = said.gist.replace(/\s/g, ' ').replace(/[ .!?。~]+$/, '');
  const mentions = said.times.every(({ to }) => to <= text.length) ? said.times : findTimes(text);
  const isQuestion = !said.isRequest && /[?？]\s*$/.test(said.text);
  const sentence = { ...answers, isQuestion, half: partSettledBy(text) };
  const readers = phrasings.map((phrasing) => new Reader(phrasing, situation, sentence));
  const own = readers.find(
    ({ phrasing }) => phrasing.language === (detectLanguage(text) ?? DEFAULT_LANGUAGE),
  );
  try {
    const both = own && readBoth(text, own);
    if (both) return both;
    for (const read of READERS)
      for (const reader of readers) {
        const request = read(text, mentions, reader);
        if (request) return request;
      }
    const spelt = own && withMinutes(text, mentions, own);
    // The resolver reads any language, so with another's joining words it would take two orders for one.
    return own && readOrders(spelt ?? text, spelt ? findTimes(spelt) : mentions, own);
  } catch (error) {
    if (error instanceof Unsure) return error.doubt;
    throw error;
  }
}
