import { DateTime } from 'luxon';
import { carryOut } from '../../agent/carry-out.ts';
import type { Action, Candidate, Feature, Glance } from '../../agent/feature.ts';
import { situationOf } from '../../agent/resolver/feature.ts';
import type { Situation } from '../../agent/resolver/situation.ts';
import { execute } from '../../agent/resolver/steps.ts';
import type { Named } from '../../core/home.ts';
import { dialectOfTag, languageOfTag, languageOfText, languages } from '../../core/language.ts';
import { stopwatch } from '../../core/trace.ts';
import { t } from '../../core/translate.ts';
import type { Turn } from '../../core/turn.ts';
import { type Host, resolving } from '../host.ts';
import { callsFor } from './orders.ts';
import { readFor } from './questions.ts';
import { type Intent, recognise, type Sentence } from './recognise.ts';
import { askWhichRoom, inRoom, withRoom } from './rooms.ts';
import { answerWhichTimer, secondsIn, timerWork } from './timers.ts';

/** Longer than any sentence of Assist's. Home Assistant would labour over more for nothing. */
const MAX_CHARS = 200;
const QUESTION_MARK = /[?？؟]\s*$/;
const CLOCK: Record<string, Intl.DateTimeFormatOptions> = {
  HassGetCurrentTime: DateTime.TIME_SIMPLE,
  HassGetCurrentDate: DateTime.DATE_HUGE,
};

type Run = Candidate['run'];

/**
 * Reads the writer's own language, where Hearth has no grammar for it, by asking Home Assistant's Assist what a sentence
 * means. It looks before the resolver, which would take the "an" of "Ventilator an" for English.
 */
export function assist(host: Host): Feature {
  return reader('assist', host, (_text, { turn }) => writtenIn(turn, host.home.language));
}

/** The same for the home's language, since many people keep Telegram in English. It looks after the resolver. */
export function assistOfHome(host: Host): Feature {
  return reader('assist_home', host, (text, { turn }) => {
    const home = dialectOfTag(host.home.language);
    const isUntried = home && home !== writtenIn(turn, home);
    return isUntried && languageOfText(text, home) === home ? home : undefined;
  });
}

/** The turn's language, with the region that the writer or the home gives it. */
function writtenIn({ person, language }: Turn, ofHome: string | undefined): string {
  return (
    [person.language, ofHome].map(dialectOfTag).find((tag) => languageOfTag(tag) === language) ?? language
  );
}

function reader(
  name: string,
  host: Host,
  languageOf: (text: string, glance: Glance) => string | undefined,
): Feature {
  if (!host.config.HEARTH_RESOLVER) return { name };
  return {
    name,
    async answer(answer, scope) {
      const sentence = withRoom(answer);
      if (!sentence) return answerWhichTimer(answer, scope);
      const run = await understand(sentence, host, scope);
      return run && inLanguage(sentence.language, run)(scope);
    },
    async read({ text }, glance) {
      if (text.length > MAX_CHARS || !host.home.connected) return [];
      const language = languageOf(text, glance);
      if (!language || languages.includes(language)) return [];
      const run = await understand({ text, language, room: glance.turn.person.room }, host, glance);
      return run ? [{ unread: [], run: inLanguage(language, run) }] : [];
    },
  };
}

function inLanguage(language: string, run: Run): Run {
  return (scope) => {
    scope.turn.language = languageOfTag(language) ?? scope.turn.language;
    return run(scope);
  };
}

async function understand(sentence: Sentence, host: Host, glance: Glance): Promise<Run | undefined> {
  const { text, language, room } = sentence;
  const situation = situationOf(glance, resolving(host));
  const ask = async (text: string): Promise<Intent | undefined> => {
    const elapsed = stopwatch();
    const intent = await recognise(host.home, { ...sentence, text }, glance.signal);
    glance.trace({
      type: 'intent_parsed',
      intent: `assist:${intent?.name ?? 'unknown'}`,
      detail: intent,
      ms: elapsed(),
    });
    return intent;
  };
  const whole = await ask(text);
  const later = whole?.slots.conversation_command;
  const intent = later ? await ask(later) : whole;
  if (!whole || !intent) return undefined;
  // Assist ignores punctuation, so to it "Licht an?" is an order.
  const confirm = QUESTION_MARK.test(text) || undefined;

  function runOf(meant: Intent): Run | undefined {
    const calls = callsFor(meant, situation);
    if (calls.length === 0) return later ? undefined : (timerWork(meant) ?? answerTo(meant, situation));
    const actions: Action[] = later
      ? [{ name: 'schedule', args: { in_seconds: secondsIn(whole?.slots ?? {}), calls } }]
      : calls.map((args) => ({ name: 'call_service', args }));
    return (scope) => carryOut(scope, ...actions.map((action) => ({ ...action, confirm })));
  }

  if (!intent.needsRoom) return runOf(intent);
  const runIn = (area: Named): Run | undefined => runOf(inRoom(intent, area, situation));
  const { areas } = host.home;
  const own = areas.get(room ?? '');
  return (
    (own && runIn(own)) ??
    ((scope) => askWhichRoom({ text, language }, [...areas.values()].filter(runIn), scope))
  );
}

function answerTo(intent: Intent, situation: Situation): Run | undefined {
  const read = readFor(intent, situation);
  if (read)
    return async (scope) =>
      (await execute({ kind: 'plan', reads: [read], writes: [] }, situation, scope)).reply;
  if (intent.name === 'HassNevermind')
    return async ({ turn }) => ({ text: t(turn.language, 'everyday:never_mind') });
  if (!Object.hasOwn(CLOCK, intent.name)) return undefined;
  const now = DateTime.fromMillis(situation.now, { zone: situation.ontology.home.timeZone });
  return async ({ turn }) => ({ text: now.toLocaleString(CLOCK[intent.name], { locale: turn.language }) });
}
