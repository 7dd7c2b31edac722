import { z } from 'zod';
import { hasCue } from '../../agent/cues.ts';
import type { Feature, Finished, Handled, Scope } from '../../agent/feature.ts';
import type { Profile } from '../../agent/profile.ts';
import { derivedId } from '../../core/ids.ts';
import { isAdult } from '../../core/person.ts';
import type { Reply } from '../../core/reply.ts';
import { t } from '../../core/translate.ts';
import { trimmed } from '../../language/free-names.ts';
import { isNumeral } from '../../language/numbers.ts';
import { wordsOf } from '../../language/words.ts';
import { correctionIn, noteSaved, whatStays } from './corrections.ts';
import type { Flow } from './definition/flow.ts';
import { wordsIn } from './definition/templates.ts';
import { IDLE, remind } from './idle.ts';
import { deleteRecord, recordsCommand, showLog } from './logs.ts';
import { afterFailure, afterModel, isOpenHint, mayStartHint } from './model.ts';
import {
  afterCancel,
  beforeTimedRequest,
  intentOf,
  isRequest,
  logRequests,
  MAX_CHARS,
  tidy,
} from './phrases.ts';
import { withNudge } from './prompts.ts';
import { answerIn, type Entry, entryIn } from './reading.ts';
import { type Form, runSchema, stageOf } from './run.ts';
import { advance, answer, begin, cancelled, decide } from './steps.ts';
import { COPIED, FormStore, mayBeOpen, type StoreDependencies, settingOf } from './store.ts';

const NAME = 'flows';
/** For a flow that was left long enough to be reminded of. After these it stays open, and stops asking. */
const MAX_NUDGES = 3;

const copied = z.object({ id: z.string(), run: runSchema.optional() });

export interface FlowDependencies extends StoreDependencies {
  /** As the setting gives them. */
  quietHours: string;
  /** The usual one. An answer that code cannot read goes to it, with the tool that fills a form. */
  profile: Profile;
  /** Whether the resolver would read this as an order or a question. */
  isForTheHome(text: string, scope: Scope): boolean;
}

export function flowsFeature(deps: FlowDependencies): Feature {
  const { flows } = deps;
  const logRequestIn = logRequests(flows);
  const storeOf = (scope: Scope): FormStore => new FormStore(deps, scope);
  const keyOf = (flow: Flow): string => derivedId(NAME, flow.name);

  return {
    name: NAME,
    isListed: (_command, { turn }) => isAdult(turn.person),
    commands: {
      flows: async (_input, { turn: { language } }) => ({
        text: t(language, 'flows:menu'),
        buttons: flows.map((flow) => [
          { label: wordsIn(language, flow.title), data: `flow_start:${keyOf(flow)}` },
        ]),
      }),
      records: ({ args }, scope) => recordsCommand(args, flows, scope),
    },
    buttons: {
      flow: async ({ data }, scope) => tapped(storeOf(scope), data),
      async flow_start({ data }, scope) {
        const flow = flows.find((each) => data === `flow_start:${keyOf(each)}`);
        return flow && begin(storeOf(scope), flow, {});
      },
      async record_export({ data }, scope) {
        const flow = flows.find(({ name }) => data === `record_export:${derivedId(name)}`);
        return flow && showLog([flow.name], true, scope);
      },
      record_delete: ({ data }, scope) => deleteRecord(data.slice(data.indexOf(':') + 1), scope),
    },
    events: {
      [IDLE]: (_input, scope) => remind(storeOf(scope), deps),
      async [COPIED]({ payload }, scope) {
        const [store, { id, run }] = [storeOf(scope), copied.parse(payload)];
        if (run || store.open()?.run.id === id) store.put(run);
        const form = run && store.open();
        return form && !store.inGroup && stageOf(form).kind === 'done' ? advance(store, form, []) : undefined;
      },
    },

    /** After "never mind", the rest of the message is for whoever would have taken it alone. */
    async prepare(input, scope) {
      const store = storeOf(scope);
      const form = store.open();
      const text = form && input.text.length <= MAX_CHARS && afterCancel(input.text);
      if (!text) return undefined;
      store.close(form);
      return { input: { ...input, text }, say: cancelled(store, form) };
    },

    read({ gist }, glance) {
      if (gist.length > MAX_CHARS) return [];
      const [text, setting] = [tidy(gist), settingOf(deps, glance)];
      const request = logRequestIn(text);
      if (request) return [{ unread: [], run: (scope) => showLog([request.log], request.csv, scope) }];
      const entry = entryIn(afterCancel(text) ?? text, flows, setting);
      if (entry || mayBeOpen(glance))
        return [{ unread: [], run: (scope) => respond(storeOf(scope), text, entry, deps) }];
      return [correctionIn(text, setting, glance) ?? []].flat();
    },

    async context(text, scope) {
      const store = storeOf(scope);
      const form = store.open();
      const entry = !form && text.length <= MAX_CHARS && entryIn(tidy(text), flows, store.setting);
      if (entry) return { text: mayStartHint(store.blank(entry.flow)) };
      if (!form || (form.flow.private && store.inGroup)) return undefined;
      return { text: isOpenHint(form) };
    },

    async finish(done, scope) {
      const store = storeOf(scope);
      noteSaved(done, scope);
      const stays = whatStays(done, scope);
      const prompt = (await afterModel(store, done, flows)) ?? (await afterFailure(store, done, flows));
      return prompt ?? stays ?? nudge(store, done);
    },
  };
}

/** "Book a follow-up on Monday at 3, remind me the day before" asks for the form, and not for a reminder to book one. */
export function openingFeature(deps: FlowDependencies): Feature {
  return {
    name: `${NAME}_opening`,
    read({ gist }, glance) {
      const text = tidy(gist);
      if (text.length > MAX_CHARS) return [];
      const entry = entryIn(text, deps.flows, settingOf(deps, glance));
      if (!entry && mayBeOpen(glance))
        return [{ unread: [], run: async (scope) => timeAnswered(new FormStore(deps, scope), text) }];
      if (!entry || !isRequest(entry.rest)) return [];
      return [{ unread: [], run: (scope) => respond(new FormStore(deps, scope), text, entry, deps) }];
    },
  };
}

/** The same, in answer to "When is it?". */
function timeAnswered(store: FormStore, text: string): Promise<Reply> | undefined {
  const form = store.open();
  const [first, later] = beforeTimedRequest(text);
  if (!form || form.run.paused || !later || stageOf(form).field?.type !== 'time') return undefined;
  const said = answerIn(first, form, () => false);
  if (!said) return undefined;
  form.run.unread = [form.run.unread ?? [], trimmed(later)].flat().join(' … ');
  return answer(store, form, said);
}

/** An answer to the open flow comes before starting one, unless the message plainly asks for another. */
async function respond(
  store: FormStore,
  text: string,
  entry: Entry | undefined,
  deps: FlowDependencies,
): Promise<Handled> {
  const { scope } = store;
  const form = store.open();
  const isSure = entry?.rest === '';
  const continues = form && !form.run.paused && !(isSure && entry.flow !== form.flow);
  const reply = continues && (await carryOn(store, form, text, deps, isSure));
  if (reply) return reply;
  if (isSure) return begin(store, entry.flow, entry.said);
  const profile = { ...deps.profile, groups: [...deps.profile.groups, NAME] };
  if (entry)
    return scope.model ? { handoff: true, profile } : begin(store, entry.flow, entry.said, true, entry.rest);
  return form && unread(text, scope, profile, deps);
}

/** A handoff with no profile still lets the later features look. */
function unread(text: string, scope: Scope, profile: Profile, deps: FlowDependencies): Handled {
  if (hasCue('command', text) || hasCue('question', text) || deps.isForTheHome(text, scope)) return undefined;
  const mayAnswer = scope.model && wordsOf(text).some((word) => isNumeral(word.text));
  const fallback = { text: t(scope.turn.language, 'flows:not_an_answer') };
  return { handoff: true, fallback, profile: mayAnswer ? profile : undefined };
}

async function carryOn(
  store: FormStore,
  form: Form,
  text: string,
  deps: FlowDependencies,
  isEntry: boolean,
): Promise<Handled> {
  const { field } = stageOf(form);
  const isOption =
    field && form.optionsOf(field).some(({ label }) => label.toLowerCase() === text.toLowerCase());
  const intent = isOption ? undefined : intentOf(text);
  if (intent) return decide(store, form, intent);
  const said = answerIn(text, form, (words) => isEntry || deps.isForTheHome(words, store.scope));
  return said && answer(store, form, said);
}

async function tapped(store: FormStore, data: string): Promise<Handled> {
  const [, id, revision, value] = data.split(':');
  const form = store.open();
  if (!form || form.run.id !== id) return undefined;
  if (value === 'cancel') return decide(store, form, value);
  if (String(form.run.revision) !== revision) return undefined;
  if (value === 'yes' || value === 'no') return decide(store, form, value);
  const { field } = stageOf(form);
  const option = field && form.optionsOf(field)[Number(value) - 1];
  return option && answer(store, form, { [field.name]: option.value });
}

async function nudge(store: FormStore, { route, reply, outcomes }: Finished): Promise<Reply | undefined> {
  const form = store.open();
  if (!form || store.scope.turn.input.kind === 'event') return undefined;
  const { run, flow } = form;
  // Two questions in one reply would leave the next answer unclear.
  const asks = reply.status === 'waiting_clarification' || outcomes.some(({ asked }) => asked);
  run.paused = asks && route === 'model';
  store.put(run);
  if (asks || !reply.text || run.nudges >= MAX_NUDGES || (flow.private && store.inGroup)) return undefined;
  if (run.reminded) run.nudges++;
  await store.keep(form);
  return withNudge(reply, form);
}
