import { wentWell } from '../../agent/calls/outcomes.ts';
import type { ActionOutcome } from '../../agent/feature.ts';
import { STALE_MS } from '../../agent/work.ts';
import { HOUR } from '../../core/clock.ts';
import { privateAddress } from '../../core/conversation.ts';
import { escapeMarkdown } from '../../core/markdown.ts';
import type { Reply } from '../../core/reply.ts';
import { t } from '../../core/translate.ts';
import { take } from './checks.ts';
import type { Flow, Values } from './definition/flow.ts';
import { filled, sentence, wordsIn } from './definition/templates.ts';
import { promptOf } from './prompts.ts';
import type { Said } from './reading.ts';
import { askedFields, type Form, stageOf } from './run.ts';
import type { FormStore } from './store.ts';

const SAME_SITTING_MS = HOUR;

/** Starts a flow in place of any that is open. With `hold`, nothing is called until the person agrees. */
export async function begin(
  store: FormStore,
  flow: Flow,
  said: Said,
  hold = false,
  unread?: string,
): Promise<Reply> {
  const form = store.blank(flow);
  form.run.unread = unread || undefined;
  const { language } = form;
  const lacking = askedFields(form).find(
    (field) => field.type === 'entity' && form.optionsOf(field).length === 0,
  );
  if (lacking?.type === 'entity') {
    const names = { title: wordsIn(language, flow.title), label: wordsIn(language, lacking.label) };
    return {
      text: t(language, 'flows:nothing_to_pick', { ...names, domain: lacking.domain }),
      private: flow.private,
    };
  }
  const old = store.open();
  if (old) store.close(old);
  const opening = [
    old && old.flow !== flow ? cancelled(store, old) : '',
    flow.intro ? escapeMarkdown(wordsIn(language, flow.intro)) : '',
  ];
  return answer(store, form, said, hold, opening.filter(Boolean));
}

export function answer(
  store: FormStore,
  form: Form,
  said: Said,
  hold = false,
  opening: string[] = [],
): Promise<Reply> {
  const problems = take(said, form);
  askWhenIfStale(form);
  // A refused value may be an optional one, and the rest must not be saved without it unasked.
  const isComplete = stageOf(form).kind === 'done';
  if (hold || form.run.unread || (problems.length > 0 && isComplete)) form.run.hold = 'confirm';
  return advance(store, form, [...opening, ...problems]);
}

/** Answers that are hours apart may have been measured at either time. */
function askWhenIfStale(form: Form): void {
  const { flow, run, now } = form;
  const field = flow.fields.find(
    (each) => each.type === 'time' && each.in === 'past' && run.values[each.name] === undefined,
  );
  if (field && stageOf(form).kind !== 'ask' && now - (run.firstAnswerAt ?? now) > SAME_SITTING_MS)
    run.halfTime = { field: field.name, text: '', lacks: 'time' };
}

/** Undefined when the open question takes no such answer. */
export function decide(
  store: FormStore,
  form: Form,
  intent: 'cancel' | 'back' | 'yes' | 'no',
): Promise<Reply> | Reply | undefined {
  const { run, flow } = form;
  const { kind, field } = stageOf(form);
  if (intent === 'cancel' || (intent === 'no' && run.hold === 'retry')) {
    store.close(form);
    return { text: cancelled(store, form) };
  }
  if (intent === 'yes' && kind === 'doubt') run.vouched[field.name] = Number(run.values[field.name]);
  else if (intent === 'yes' && kind === 'hold') run.hold = run.unread = undefined;
  else if (kind === 'doubt') delete run.values[field.name];
  else if (intent === 'no' && kind === 'hold') Object.assign(run, { values: {}, unread: undefined });
  else if (intent === 'back') {
    const last = askedFields(form).findLast(({ name }) => run.values[name] !== undefined);
    if (last && !run.halfTime) delete run.values[last.name];
    run.halfTime = undefined;
  }
  if (flow.confirm && intent !== 'yes') run.hold = 'confirm';
  return advance(store, form, []);
}

/** The group is not told what a private flow was. */
export function cancelled(store: FormStore, { flow, language }: Form): string {
  const key = flow.private && store.inGroup ? 'flows:cancelled_unnamed' : 'flows:cancelled';
  return t(language, key, { title: wordsIn(language, flow.title) });
}

export async function advance(store: FormStore, form: Form, opening: string[]): Promise<Reply> {
  const { turn } = store.scope;
  const moves = form.run.group && store.inGroup && privateAddress(turn.person.id);
  // The loop would ask before acting on an old message, but not on the event that this one becomes.
  if (moves && turn.startedAt - turn.sentAt > STALE_MS) form.run.hold ??= 'confirm';
  if (stageOf(form).kind === 'done') {
    if (!moves) return conclude(store, form, opening);
    // The private chat makes the calls, so that a reminder they set is not read out to the group.
    await store.keep(form);
    return { text: t(form.language, 'worker:sent_privately') };
  }
  form.run.revision++;
  form.run.nudges = 0;
  await store.keep(form);
  return promptOf(form, opening);
}

async function conclude(store: FormStore, form: Form, opening: string[]): Promise<Reply> {
  const { flow, run } = form;
  const values = { ...defaultsOf(form), ...run.values };
  // Closed first: after a crash the loop finishes the calls without coming back here.
  store.close(form);
  const outcomes = await store.scope.act(
    flow.calls.map(({ tool, args }, at) => ({
      name: tool,
      args: filled(args, flow, values, form),
      dependent: at > 0,
    })),
  );
  if (outcomes[0] && mayRetry(outcomes[0])) {
    run.hold = 'retry';
    return advance(store, form, []);
  }
  const done =
    flow.done && outcomes.every(wentWell) ? [escapeMarkdown(sentence(flow.done, flow, values, form))] : [];
  return { text: [...opening, ...done].join('\n\n'), private: flow.private };
}

function defaultsOf({ flow, run, now, optionsOf }: Form): Values {
  const entries = flow.fields.flatMap((field) => {
    if (field.type === 'time' && field.in === 'past') return [[field.name, run.firstAnswerAt ?? now]];
    const [only] = field.type === 'entity' && !field.optional ? optionsOf(field) : [];
    return only ? [[field.name, only.value]] : [];
  });
  return Object.fromEntries(entries);
}

/** Only what surely did not happen, and was not forbidden. */
function mayRetry({ failure, receipts = [] }: ActionOutcome): boolean {
  if (receipts.length > 0) return receipts.every(({ status }) => status === 'offline' || status === 'failed');
  return failure?.kind === 'fatal' || failure?.kind === 'retryable';
}
