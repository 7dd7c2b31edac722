import { escapeMarkdown } from '../../core/markdown.ts';
import type { Button, Reply } from '../../core/reply.ts';
import { label, t } from '../../core/translate.ts';
import type { Field } from './definition/flow.ts';
import { sentence, wordsIn, wordValue } from './definition/templates.ts';
import { askedFields, type Form, stageOf } from './run.ts';

const MAX_OPTIONS = 12;

/** The progress so far and the open question, after any `opening` lines. */
export function promptOf(form: Form, opening: string[] = []): Reply {
  const { flow, run, language } = form;
  const { field: open } = stageOf(form);
  const answered = flow.fields
    .filter((field) => field !== open && run.values[field.name] !== undefined)
    .map((field) => t(language, 'flows:answered', describe(field, form)));
  const progress = progressOf(form);
  const heading = t(language, open && progress.steps > 1 ? 'flows:heading' : 'flows:title', progress);
  const unread = run.unread ? [t(language, 'flows:left_out', { words: run.unread })] : [];
  return {
    text: [...opening, [heading, ...answered].join('\n'), ...unread, questionOf(form)].join('\n\n'),
    buttons: [...answerButtons(form), [button(form, 'cancel', label(language, 'flows:button.cancel'))]],
    private: flow.private,
    status: 'waiting_clarification',
  };
}

/** Somebody else's reply, with one line that leads back to the open question. */
export function withNudge(reply: Reply, form: Form): Reply {
  const nudge = t(form.language, 'flows:nudge', { ...progressOf(form), question: questionOf(form) });
  const buttons = [...(reply.buttons ?? []), ...answerButtons(form)];
  return {
    ...reply,
    text: `${reply.text}\n\n${nudge}`.trim(),
    buttons: buttons.length > 0 ? buttons : undefined,
  };
}

function progressOf(form: Form): { title: string; step: number; steps: number } {
  const asked = askedFields(form);
  const at = asked.indexOf(stageOf(form).field as Field);
  return {
    title: wordsIn(form.language, form.flow.title),
    step: at < 0 ? asked.length : at + 1,
    steps: asked.length,
  };
}

function questionOf(form: Form): string {
  const { flow, run, language } = form;
  const { kind, field } = stageOf(form);
  if (!field) return t(language, `flows:${run.hold ?? 'confirm'}`);
  if (kind === 'doubt') return t(language, 'flows:doubt', describe(field, form));
  if (run.halfTime) return t(language, `flows:ask_${run.halfTime.lacks}`);
  if (field.ask) return escapeMarkdown(sentence(field.ask, flow, run.values, form));
  return t(language, 'flows:ask', { label: wordsIn(language, field.label) });
}

function describe(field: Field, form: Form): { label: string; value: string } {
  const value = form.run.values[field.name] ?? '';
  const option = form.optionsOf(field).find((each) => each.value === value);
  const unit = field.type === 'number' && field.unit ? ` ${field.unit}` : '';
  return {
    label: wordsIn(form.language, field.label),
    value: option?.label ?? wordValue(field, value, form) + unit,
  };
}

function answerButtons(form: Form): Button[][] {
  const { kind, field } = stageOf(form);
  if (field && kind === 'ask') {
    const options = form.optionsOf(field).slice(0, MAX_OPTIONS);
    return options.map((option, at) => [button(form, String(at + 1), option.label)]);
  }
  return [
    ['yes', 'no'].map((answer) => button(form, answer, label(form.language, `flows:button.${answer}`))),
  ];
}

function button({ run }: Form, answer: string, text: string): Button {
  return { label: text, data: `flow:${run.id}:${run.revision}:${answer}` };
}
