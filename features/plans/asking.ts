import { DateTime } from 'luxon';
import { z } from 'zod';
import { hasCue } from '../../agent/cues.ts';
import type { Scope } from '../../agent/feature.ts';
import { askWhich, picked, resumeSchema } from '../../agent/resolver/clarify.ts';
import { focusSchema } from '../../agent/resolver/focus.ts';
import type { Situation } from '../../agent/resolver/situation.ts';
import type { Choice, Clarification } from '../../core/question.ts';
import type { Reply } from '../../core/reply.ts';
import { capitalised, label, t } from '../../core/translate.ts';
import { numberIn } from '../../language/numbers.ts';
import { minutesOfDay } from '../../language/time/clock.ts';
import { readTime } from '../../language/time/find.ts';
import { namesDay, type TimeWords } from '../../language/time/time-words.ts';
import type { When } from '../../language/time/when.ts';
import { wordMoment, wordRepeat } from '../../language/time/wording.ts';
import { utteranceOf } from '../../language/utterance.ts';
import { phrasings } from './read/phrasing.ts';
import type { Answers } from './read/reader.ts';
import type { Doubt } from './read/request.ts';

/** A sentence, with all that has been answered about it. */
export interface OpenSentence {
  text: string;
  situation: Situation;
  answers: Answers;
}

const aboutTime = z.object({
  /** The sentence. */
  untimed: z.string(),
  picks: z.array(z.array(z.string())).optional(),
  focus: focusSchema.optional(),
  answers: z.custom<Answers>().default({}),
  doubt: z.custom<Exclude<Doubt, { kind: 'ambiguous' }>>().optional(),
});

export function ask(doubt: Doubt, { text, situation, answers }: OpenSentence, scope: Scope): Promise<Reply> {
  if (doubt.kind === 'ambiguous') return askWhich(text, doubt, situation, scope);
  const { language } = scope.turn;
  const resume = { untimed: text, picks: situation.picks, focus: situation.focus, answers, doubt };
  if (doubt.kind === 'lacks')
    return scope.ask({ text: t(language, `plans:ask_time.${doubt.what}`), choices: [], resume });
  if (doubt.kind === 'stray')
    return scope.ask({
      text: t(language, 'plans:ask_time.stray', { words: doubt.words }),
      choices: [{ label: label(language, 'plans:only_text'), value: 'text' }],
      resume,
    });
  const zone = situation.ontology.home.timeZone;
  const moments = doubt.whens.map(({ at = '' }) =>
    DateTime.fromISO(at.replace(' ', 'T'), { zone, locale: language }),
  );
  const isHalf = moments.length === 2 && moments[0]?.hour !== moments[1]?.hour;
  const worded = (moment: DateTime, { repeat: rule }: When = {}): string =>
    rule
      ? wordRepeat({ rule, start: moment.toFormat("yyyy-MM-dd'T'HH:mm") }, language)
      : wordMoment(moment.toMillis(), language, situation.now, zone);
  const choices = moments.map(
    (moment, at): Choice => ({
      label: isHalf
        ? label(language, `plans:half.${moment.hour < 12 ? 'am' : 'pm'}`, { time: moment.toFormat('HH:mm') })
        : capitalised(worded(moment, doubt.whens[at])),
      value: `when${at}`,
    }),
  );
  const inOrder = isHalf && (moments[0]?.hour ?? 0) >= 12 ? choices.toReversed() : choices;
  return scope.ask({
    text: t(language, `plans:ask_time.${isHalf ? 'half' : 'which'}`),
    choices: inOrder,
    resume,
  });
}

/** The sentence again, with this answer. Undefined if it answers nothing. */
export function answered(
  answer: { question: Clarification; value?: string; text: string },
  now: Situation,
): OpenSentence | undefined {
  const time = aboutTime.safeParse(answer.question.resume).data;
  if (time) {
    const { untimed: text, picks, focus, answers, doubt } = time;
    const { gist } = utteranceOf(answer.text);
    const amended = phrasings.map((each) => each.sentence('amend', gist)).find(Boolean);
    // "Move the dentist reminder to tomorrow" is a request of its own.
    const words = (!amended?.name && amended?.time) || gist;
    const retold = doubt?.kind === 'stray' && !answer.value && readTime(words) ? doubt.words : answers.retold;
    const more =
      doubt?.kind === 'which_time'
        ? chosen(doubt, answer.value, words, answers)
        : doubt?.kind === 'stray' && (answer.value || hasCue('no', words))
          ? { isText: true }
          : told(doubt?.kind === 'lacks' ? doubt.what : undefined, words, answers);
    return more && { text, situation: { ...now, picks, focus }, answers: { ...answers, retold, ...more } };
  }
  const resume = resumeSchema.safeParse(answer.question.resume).data;
  const situation = { ...now, focus: resume?.focus };
  const choice = resume && picked(answer, resume, situation);
  return resume && choice?.sure
    ? { text: resume.text, situation: { ...situation, picks: [...resume.picks, choice.ids] }, answers: {} }
    : undefined;
}

function told(what: string | undefined, words: string, answers: Answers): Answers | undefined {
  const number = numberIn(words);
  const bare: Record<string, TimeWords> = {
    timer: { span: { seconds: (number ?? 0) * 60 } },
    day: { date: { day: number } },
  };
  const { span, ...time } = (number ? bare[what ?? ''] : undefined) ?? readTime(words) ?? {};
  // "20 minutes" answers "When?" as "in 20 minutes" does.
  const given = span ? { ...time, delay: span } : time;
  return Object.keys(given).length > 0
    ? { told: what === 'day' ? { ...answers.told, ...given } : given }
    : undefined;
}

/** By its button, or in words: "pm", "in the morning", "7am". */
function chosen(
  { key, whens }: { key: string; whens: When[] },
  value: string | undefined,
  words: string,
  answers: Answers,
): Answers | undefined {
  const time = readTime(words) ?? readTime(`7 ${words}`);
  // "Tomorrow" answers a choice between days.
  if (time && !value && namesDay(time)) return { told: time };
  const [minutes, other] = time?.clock || time?.part ? minutesOfDay(time) : [];
  const isMeant = ({ at = '' }: When): boolean =>
    minutes !== undefined && other === undefined && Number(at.slice(11, 13)) < 12 === minutes < 12 * 60;
  const [when, another] = whens.filter((each, at) => (value ? value === `when${at}` : isMeant(each)));
  const own = readTime(words)?.clock;
  // Another time altogether is a new time, and no choice.
  const asked = DateTime.fromSQL(whens[0]?.at ?? '');
  if (own && !value && (own.hour % 12 !== asked.hour % 12 || own.minute !== asked.minute))
    return { told: time };
  return when && !another ? { chosen: { ...answers.chosen, [key]: when } } : undefined;
}
