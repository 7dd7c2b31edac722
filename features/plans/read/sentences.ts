import type { Situation } from '../../../agent/resolver/situation.ts';
import { DEFAULT_LANGUAGE, detectLanguage } from '../../../core/language.ts';
import type { Thing } from '../../../home/ontology/ontology.ts';
import { findTimes, partSettledBy, type TimeMention } from '../../../language/time/find.ts';
import type { Utterance } from '../../../language/utterance.ts';
import { readAboutPlans } from './about-plans.ts';
import { partsBeside, readBoth } from './both.ts';
import { readContingent } from './contingent.ts';
import { correctionIn } from './corrections.ts';
import { readOrders } from './orders.ts';
import { type Phrasing, phrasings } from './phrasing.ts';
import { type Answers, Reader, type Sentence } from './reader.ts';
import { readReminder } from './reminders.ts';
import { type Request, Unsure } from './request.ts';
import { readRoutine } from './routine.ts';
import { readTimer, withMinutes } from './timers.ts';

const MAX_CHARS = 300;

type SentenceReader = (text: string, mentions: TimeMention[], reader: Reader) => Request | undefined;

const READERS: SentenceReader[] = [readAboutPlans, readRoutine, readTimer, readContingent, readReminder];

/** Enough to find a device that the order can be given to. */
const MAX_TRIED = 6;

type Known = Answers & Pick<Sentence, 'others'>;

function textOf({ gist }: Utterance): string {
  return gist.length > MAX_CHARS ? '' : gist.replace(/\s/g, ' ').replace(/[ .!?。~]+$/, '');
}

function phrasingOf(text: string): Phrasing | undefined {
  const language = detectLanguage(text) ?? DEFAULT_LANGUAGE;
  return phrasings.find((each) => each.language === language);
}

/** The parts of a message that other features must look at before it is read. */
export function asidesIn(said: Utterance): string[] {
  const text = textOf(said);
  const phrasing = phrasingOf(text);
  return phrasing ? partsBeside(text, phrasing) : [];
}

/** Undefined unless every word is accounted for. "Which one?" is asked only if some answer would then do. */
export function requestIn(said: Utterance, situation: Situation, known: Known = {}): Request | undefined {
  const request = readingOf(said, situation, known);
  const leadsOn = ({ id }: Thing): boolean =>
    !!readingOf(said, { ...situation, picks: [...(situation.picks ?? []), [id]] }, known);
  return request?.kind !== 'ambiguous' || request.candidates.slice(0, MAX_TRIED).some(leadsOn)
    ? request
    : undefined;
}

function readingOf(said: Utterance, situation: Situation, known: Known): Request | undefined {
  const text = textOf(said);
  if (!text) return undefined;
  const mentions = said.times.every(({ to }) => to <= text.length) ? said.times : findTimes(text);
  const isQuestion = !said.isRequest && /[?？]\s*$/.test(said.text);
  const sentence = { ...known, isQuestion, half: partSettledBy(text) };
  const readers = phrasings.map((phrasing) => new Reader(phrasing, situation, sentence));
  const phrasing = phrasingOf(text);
  const own = readers.find((each) => each.phrasing === phrasing);
  try {
    const whole = own && (readCorrected(text, own) ?? readBoth(text, own));
    if (whole) return whole;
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

function readCorrected(text: string, reader: Reader): Request | undefined {
  const { rest, correction } = correctionIn(text, reader.phrasing) ?? {};
  if (!rest) return undefined;
  const given = [rest, findTimes(rest), reader.knowing({ correction })] as const;
  return readBoth(rest, given[2]) ?? readTimer(...given) ?? readReminder(...given) ?? readOrders(...given);
}
