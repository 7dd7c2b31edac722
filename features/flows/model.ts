import { z } from 'zod';
import type { Finished } from '../../agent/feature.ts';
import type { Reply } from '../../core/reply.ts';
import type { Flow } from './definition/flow.ts';
import { isPlain, tidy } from './phrases.ts';
import { entryIn } from './reading.ts';
import { askedFields, type Form, stageOf } from './run.ts';
import { answer, begin } from './steps.ts';
import type { FormStore } from './store.ts';

const filledByModel = z.object({ form: z.string(), answers: z.record(z.string(), z.string()) });

/** What the model is told beside a message that may start a form. */
export function mayStartHint(form: Form): string {
  return `The message may start the form "${form.flow.name}"${needs(form)}. If so, call fill_form with all that it says.`;
}

export function isOpenHint(form: Form): string {
  const open = `The person is filling in the form "${form.flow.name}"${needs(form)}.`;
  return `${open} If the message answers any of it, call fill_form (group flows) with all that it says. Otherwise do not mention it.`;
}

/** The field being asked for comes first. Told of that one alone, a small model drops the other answers. */
function needs(form: Form): string {
  const { field } = stageOf(form);
  const empty = askedFields(form).filter(({ name }) => form.run.values[name] === undefined);
  const names = new Set([...(field ? [field] : []), ...empty].map(({ name }) => name));
  return names.size > 0 ? `, which needs ${[...names].join(' and ')}` : '';
}

/** What the model read passes the same checks, and the person sees it before anything is saved. */
export async function afterModel(
  store: FormStore,
  { outcomes, reply }: Finished,
  flows: Flow[],
): Promise<Reply | undefined> {
  const call = outcomes.findLast((outcome) => outcome.call.name === 'fill_form' && !outcome.failure);
  const given = filledByModel.safeParse(call?.data).data;
  const flow = flows.find(({ name }) => name === given?.form);
  if (!given || !flow) return undefined;
  const form = store.open();
  const prompt = await (form?.flow === flow
    ? answer(store, form, given.answers, true)
    : begin(store, flow, given.answers, true));
  const didMore = outcomes.some(({ call: { name } }) => name !== 'fill_form' && name !== 'load_tools');
  return {
    ...reply,
    ...prompt,
    text: didMore ? `${reply.text}\n\n${prompt.text}` : prompt.text,
    buttons: [...(reply.buttons ?? []), ...(prompt.buttons ?? [])],
    private: reply.private || prompt.private,
  };
}

/** A wish for a form that the model made nothing of goes as it would with no model. */
export async function afterFailure(
  store: FormStore,
  { route, reply, outcomes }: Finished,
  flows: Flow[],
): Promise<Reply | undefined> {
  const { input } = store.scope.turn;
  const hasFailed = route === 'model' && reply.status === 'failed' && outcomes.length === 0;
  if (!hasFailed || input.kind !== 'message' || !isPlain(input)) return undefined;
  const entry = entryIn(tidy(input.text), flows, store.setting);
  return entry && begin(store, entry.flow, entry.said, true, entry.rest);
}
