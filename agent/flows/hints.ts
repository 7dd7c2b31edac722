import { askedFields, type Form, stepOf } from './run.ts';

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
  const { field } = stepOf(form);
  const empty = askedFields(form).filter(({ name }) => form.run.values[name] === undefined);
  const names = new Set([...(field ? [field] : []), ...empty].map(({ name }) => name));
  return names.size > 0 ? `, which needs ${[...names].join(' and ')}` : '';
}
