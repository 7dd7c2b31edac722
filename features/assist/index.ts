import { DateTime } from 'luxon';
import { carryOut } from '../../agent/carry-out.ts';
import type { Action, Candidate, Feature, Glance } from '../../agent/feature.ts';
import { situationOf } from '../../agent/resolver/feature.ts';
import type { Situation } from '../../agent/resolver/situation.ts';
import { execute } from '../../agent/resolver/steps.ts';
import { dialectOfTag, languageOfTag, languageOfText, languages } from '../../core/language.ts';
import { stopwatch } from '../../core/trace.ts';
import { t } from '../../core/translate.ts';
import { type Host, resolving } from '../host.ts';
import { callsFor } from './orders.ts';
import { readFor } from './questions.ts';
import { type Intent, recognise } from './recognise.ts';
import { answerWhichTimer, secondsIn, timerWork } from './timers.ts';

/** Longer than any sentence of Assist's. Home Assistant would labour over more for nothing. */
const MAX_CHARS = 200;
const QUESTION_MARK = /[?？؟]\s*$/;
const CLOCK: Record<string, Intl.DateTimeFormatOptions> = {
  HassGetCurrentTime: DateTime.TIME_SIMPLE,
  HassGetCurrentDate: DateTime.DATE_HUGE,
};

type Run = Candidate['run'];

/** Reads the languages that Hearth has no grammar for, by asking Home Assistant's Assist what a sentence means. */
export function assist(host: Host): Feature {
  const { home, config } = host;
  if (!config.HEARTH_RESOLVER) return { name: 'assist' };
  return {
    name: 'assist',
    answer: answerWhichTimer,
    async read({ text }, glance) {
      if (text.length > MAX_CHARS || !home.connected) return [];
      for (const language of languagesToTry(text, glance, home.language)) {
        const run = await understand(text, language, host, glance);
        if (!run) continue;
        const answering: Run = (scope) => {
          scope.turn.language = languageOfTag(language) ?? scope.turn.language;
          return run(scope);
        };
        return [{ unread: [], run: answering }];
      }
      return [];
    },
  };
}

/** The writer's language, then the home's: many people keep Telegram in English. */
function languagesToTry(text: string, { turn }: Glance, ofHome: string | undefined): string[] {
  const [own, home] = [turn.person.language, ofHome].map(dialectOfTag);
  const written = [own, home].find((tag) => languageOfTag(tag) === turn.language) ?? turn.language;
  const mayBeHomes = home && languageOfText(text, home) === home;
  return [...new Set([written, ...(mayBeHomes ? [home] : [])])].filter((tag) => !languages.includes(tag));
}

async function understand(
  text: string,
  language: string,
  host: Host,
  glance: Glance,
): Promise<Run | undefined> {
  const situation = situationOf(glance, resolving(host));
  const ask = async (sentence: string): Promise<Intent | undefined> => {
    const elapsed = stopwatch();
    const intent = await recognise(
      host.home,
      { text: sentence, language, room: situation.room },
      glance.signal,
    );
    glance.trace({
      type: 'intent_parsed',
      intent: `assist:${intent?.name ?? 'unknown'}`,
      detail: intent,
      ms: elapsed(),
    });
    return intent;
  };
  const intent = await ask(text);
  if (!intent) return undefined;
  const { conversation_command: later } = intent.slots;
  const order = later ? await ask(later) : intent;
  const calls = order ? callsFor(order, situation) : [];
  if (calls.length === 0) return timerWork(intent) ?? answerTo(intent, situation);
  const actions: Action[] = later
    ? [{ name: 'schedule', args: { in_seconds: secondsIn(intent.slots), calls } }]
    : calls.map((args) => ({ name: 'call_service', args }));
  // Assist ignores punctuation, so to it "Licht an?" is an order.
  const confirm = QUESTION_MARK.test(text) || undefined;
  return (scope) => carryOut(scope, ...actions.map((action) => ({ ...action, confirm })));
}

function answerTo(intent: Intent, situation: Situation): Run | undefined {
  const read = readFor(intent, situation);
  if (read)
    return async (scope) =>
      (await execute({ kind: 'plan', reads: [read], writes: [] }, situation, scope)).reply;
  if (intent.name === 'HassNevermind')
    return async ({ turn }) => ({ text: t(turn.language, 'questions:left_alone') });
  if (!Object.hasOwn(CLOCK, intent.name)) return undefined;
  const now = DateTime.fromMillis(situation.now, { zone: situation.ontology.home.timeZone });
  return async ({ turn }) => ({ text: now.toLocaleString(CLOCK[intent.name], { locale: turn.language }) });
}
