import { z } from 'zod';
import { carryOut } from '../../agent/carry-out.ts';
import { hasCue } from '../../agent/cues.ts';
import type { Action, Feature, Glance, Handled, Reading, Scope } from '../../agent/feature.ts';
import { handlerOf } from '../../agent/questions/typed-buttons.ts';
import type { Situation } from '../../agent/resolver/situation.ts';
import { escapeMarkdown } from '../../core/markdown.ts';
import type { Button, Reply } from '../../core/reply.ts';
import { label, t } from '../../core/translate.ts';
import { repliedTo } from '../../core/turn.ts';
import { type Due, PLAN_DUE, type Plan } from '../../db/plan.ts';
import { cancelling } from '../../db/plans-made.ts';
import { type Utterance, utteranceOf } from '../../language/utterance.ts';
import { answered, ask, type OpenSentence } from './asking.ts';
import { actionsFor, runCalls } from './calls.ts';
import { byForecast, checkNow } from './checking.ts';
import { fire } from './fire.ts';
import { amend, callOff, cancel, cancelShown, change, list, show, skip, timeLeft } from './managing.ts';
import type { Doing, Request } from './read/request.ts';
import { asidesIn, requestIn } from './read/sentences.ts';
import { PLAN_RETRY, storeRetry } from './retries.ts';
import { mayBePhrase, phraseOf, routineIn } from './routines.ts';
import type { Dependencies } from './selecting.ts';
import { noteMade, spokenOf } from './spoken-of.ts';
import { noteTold, PLAN_TOLD, snoozeReadings } from './told.ts';

const NAME = 'plans';
const offered = z.object({ routine: z.string() });
const toPick = z.object({ actions: z.record(z.string(), z.object({ name: z.string(), args: z.unknown() })) });

/** `situationOf` is absent when the resolver is off: the model then makes the plans, and routines still run. */
export function plansFeature(deps: Dependencies, situationOf?: (glance: Glance) => Situation): Feature {
  return {
    name: NAME,
    commands: { plans: (_input, scope) => list(deps, scope) },
    buttons: {
      plan: ({ data }, scope) => carryOut(scope, cancelling(data.slice('plan:'.length))),
      plans: ({ data }, scope) =>
        list(deps, scope, Math.max(0, Number.parseInt(data.slice('plans:'.length), 10) || 0)),
    },
    events: {
      [PLAN_DUE]: ({ payload }, scope) => fire(deps, payload as Due, scope),
      [PLAN_RETRY]: ({ payload }) => storeRetry(deps, payload as Due),
      [PLAN_TOLD]: ({ payload }, scope) => noteTold(payload, scope),
    },

    async read(said, glance) {
      const situation = situationOf?.(glance);
      return [
        ...(await routineReadings(deps, said, glance)),
        ...snoozeReadings(said, glance),
        ...(situation ? await readings(deps, said, situation, glance) : []),
      ];
    },

    async answer(answer, scope) {
      const { question, value, text } = answer;
      const routine = offered.safeParse(question.resume).data?.routine;
      if (routine)
        return answerOffer(deps, routine, value ?? (hasCue('yes', text) ? 'yes' : undefined), scope);
      const actions = toPick.safeParse(question.resume).data?.actions;
      const picked = value ? actions?.[value] : undefined;
      if (actions) return picked && carryOut(scope, picked);
      const sentence = situationOf && answered(answer, situationOf(scope));
      const request = sentence && (await requestOf(deps, utteranceOf(sentence.text), sentence, scope));
      if (sentence && !request && value)
        return { text: t(scope.turn.language, 'plans:still_unread'), status: 'failed' };
      // Having been asked once, the person is not handed to the model with half an answer.
      return (
        request &&
        respond(
          deps,
          'unless_model' in request ? { ...request, unless_model: false } : request,
          sentence,
          scope,
        )
      );
    },

    async finish({ outcomes, reply }, scope) {
      noteMade(outcomes, scope);
      return withCancelsApart(reply, scope.turn.language);
    },
  };
}

/** Each plan that a turn makes brings its own Cancel button. Several are numbered, in the order of the text. */
function withCancelsApart(reply: Reply, language: string): Reply | undefined {
  const cancels = (reply.buttons ?? [])
    .flat()
    .filter((button) => handlerOf(button) === 'plan' && button.label === label(language, 'plans:cancel'));
  if (cancels.length < 2) return undefined;
  const numbered = (button: Button): Button =>
    cancels.includes(button)
      ? { ...button, label: label(language, 'plans:cancel_number', { number: cancels.indexOf(button) + 1 }) }
      : button;
  return { ...reply, buttons: reply.buttons?.map((row) => row.map(numbered)) };
}

/** A part of the message may be another feature's: "add the dentist to the calendar and remind me the day before". */
async function requestOf(
  { features }: Dependencies,
  said: Utterance,
  { situation, answers }: OpenSentence,
  glance: Glance,
): Promise<Request | undefined> {
  const others = new Map<string, Action[]>();
  for (const part of asidesIn(said))
    for (const { name, read } of features()) {
      if (name === NAME || others.has(part)) continue;
      for (const reading of (await read?.(utteranceOf(part), { ...glance, trace: () => {} })) ?? [])
        if ('run' in reading && reading.actions) others.set(part, reading.actions);
    }
  return requestIn(said, situation, { ...answers, others });
}

async function readings(
  deps: Dependencies,
  said: Utterance,
  situation: Situation,
  glance: Glance,
): Promise<Reading[]> {
  const sentence = { text: said.text, situation, answers: {} };
  const request = await requestOf(deps, said, sentence, glance);
  return request ? [{ unread: [], run: (scope) => respond(deps, request, sentence, scope) }] : [];
}

async function routineReadings(deps: Dependencies, said: Utterance, { turn }: Glance): Promise<Reading[]> {
  const found = mayBePhrase(said) ? routineIn(said, await deps.plans.routines(turn.person.id)) : undefined;
  if (!found) return [];
  const { plan, exact } = found;
  return [{ unread: [], run: (scope) => (exact ? runRoutine(deps, plan, scope) : offer(plan, scope)) }];
}

async function runRoutine(deps: Dependencies, plan: Plan, scope: Scope): Promise<Reply> {
  const reply = await runCalls(deps, scope, { calls: plan.calls, seconds: plan.forSeconds });
  return { ...reply, text: reply.text || escapeMarkdown(plan.message ?? '') };
}

/** Asked here even when there is a model, which has no way to run a routine. */
function offer(plan: Plan, scope: Scope): Promise<Reply> {
  const { language } = scope.turn;
  return scope.ask({
    text: t(language, 'plans:run_routine', { phrase: phraseOf(plan) }),
    choices: ['yes', 'no'].map((value) => ({ label: label(language, `agent:guess.${value}`), value })),
    resume: { routine: plan.id },
  });
}

async function answerOffer(
  deps: Dependencies,
  id: string,
  value: string | undefined,
  scope: Scope,
): Promise<Reply | undefined> {
  const { language } = scope.turn;
  if (value !== 'yes') return value ? { text: t(language, 'questions:left_alone') } : undefined;
  const plan = await deps.plans.find(id);
  return plan ? runRoutine(deps, plan, scope) : { text: t(language, 'plans:gone') };
}

async function respond(
  deps: Dependencies,
  request: Request,
  sentence: OpenSentence,
  scope: Scope,
): Promise<Handled> {
  const { language, input } = scope.turn;
  scope.trace({ type: 'intent_parsed', intent: `plan:${request.kind}`, detail: request, ms: 0 });
  switch (request.kind) {
    case 'list':
      return list(deps, scope, 0, request.which);
    case 'take_back':
    case 'cancel': {
      if (request.kind === 'take_back' && request.deed) return callOff(deps, scope, request.deed);
      const isThat =
        request.kind === 'take_back' || (repliedTo(input) && !request.which.name && !request.which.all);
      const { ids = [], shown = [] } = isThat ? await spokenOf(deps, scope) : {};
      if (ids.length > 0) return carryOut(scope, ...ids.map(cancelling));
      // In a group, a reply to any of the bot's messages is just a way to be heard.
      if (request.kind === 'cancel') return cancel(deps, scope, request.which);
      if ('outright' in request && request.outright && shown.length > 0) return cancelShown(scope, shown);
      return repliedTo(input) ? { text: t(language, 'actions:no_plan_quoted') } : undefined;
    }
    case 'skip':
      return skip(deps, scope, request);
    case 'left':
      return timeLeft(deps, scope, request.which);
    case 'change':
      return change(deps, scope, request.which, request.change);
    case 'amend':
      return amend(deps, scope, request);
    case 'show':
      return show(deps, scope, request.which);
    case 'do':
      return carryOutAll(deps, request, scope);
    case 'check': {
      const { condition, doing } = request;
      return checkNow(deps, condition, scope, doing && (() => carryOutAll(deps, doing, scope)));
    }
    case 'forecast':
      return byForecast(deps, request, scope, () => carryOutAll(deps, request.doing, scope));
    case 'unread':
      return scope.model ? undefined : { text: t(language, 'plans:unread'), status: 'failed' };
    case 'several': {
      const fallback: Reply = {
        text: t(language, 'plans:several', { words: request.words }),
        status: 'failed',
      };
      // Given its text, the model has it at once, before another feature can take half.
      return scope.model ? { handoff: true, text: sentence.text, fallback } : fallback;
    }
    case 'unlocated':
      return { text: t(language, 'plans:unlocated'), status: 'failed' };
    case 'lacks':
    case 'stray':
      return request.unless_model && scope.model ? undefined : ask(request, sentence, scope);
    default:
      return ask(request, sentence, scope);
  }
}

/** What comes later is stored only if what comes before it has worked: a valve that never opened needs no closing. */
async function carryOutAll(deps: Dependencies, { now, later }: Doing, scope: Scope): Promise<Reply> {
  const actions: Action[] = [];
  for (const order of now) {
    const each = await actionsFor(deps, scope, order);
    if (!Array.isArray(each)) return each;
    actions.push(...each);
  }
  return carryOut(
    scope,
    ...actions,
    ...later.map((action, at) => ({ ...action, dependent: now.length + at > 0 || undefined })),
  );
}
