import { plainText } from '../../core/markdown.ts';
import { answerButton, type Choice, type Question } from '../../core/question.ts';
import type { Button } from '../../core/reply.ts';
import { label } from '../../core/translate.ts';
import { fold } from '../../home/policy/vocabulary.ts';
import type { Pending } from '../contract/index.ts';

/** What programs send for a verdict. People's own words go to the assistant, which knows more of them. */
const VERDICTS: Record<string, RegExp> = {
  approve: /^(approved?|allow|accept|confirm|true|yes)$/,
  deny: /^(deny|denied|reject(ed)?|decline|cancel|false|no)$/,
};

function choicesOf(question: Question): Choice[] {
  if (question.kind === 'clarification') return question.choices;
  return Object.keys(VERDICTS).map((value) => ({
    value,
    label: label(question.language, `questions:${value}`),
  }));
}

export function pendingOf(question: Question): Pending {
  const { id, kind, text } = question;
  return { id, kind, question: plainText(text), options: choicesOf(question) };
}

/** The button that an answer stands for, if any. A label or value comes before a place in the list. */
export function buttonFor(question: Question, answer: string): Button | undefined {
  const choices = choicesOf(question);
  const said = fold(answer);
  const isApproval = question.kind === 'approval';
  const named = choices.filter(
    ({ label, value }) =>
      fold(label) === said || fold(value) === said || (isApproval && VERDICTS[value]?.test(said)),
  );
  const numbered = /^\d+$/.test(said) ? choices[Number(said) - 1] : undefined;
  const choice = named.length === 1 ? named[0] : numbered;
  if (!choice) return undefined;
  return {
    label: choice.label,
    data: answerButton(question.id, isApproval ? choice.value : choices.indexOf(choice)),
  };
}
