import { z } from 'zod';
import { canEdit } from '../../core/conversation.ts';
import { escapeMarkdown } from '../../core/markdown.ts';
import {
  type Approval,
  type Choice,
  type Clarification,
  isInTime,
  type Question,
} from '../../core/question.ts';
import { t } from '../../core/translate.ts';
import { repliedTo } from '../../core/turn.ts';
import { answerGuess, GUESS } from '../candidates.ts';
import { hasCue } from '../cues.ts';
import { updateFor } from '../handled.ts';
import { scopeOf } from '../scope.ts';
import type { Update } from '../state.ts';
import type { Work } from '../work.ts';
import { answerApproval, reportClosed, stillWaiting, waitsOnOthers } from './approvals.ts';
import { keyOf } from './cards.ts';
import { choiceIn } from './choices.ts';

/** Owns the questions that the model asks. */
export const MODEL = 'model';

/** A button of a question was tapped, by anyone and at any time. */
export async function answerByButton(work: Work, data: string): Promise<Update> {
  const { turn, deps, ledger } = work;
  const [, id = '', value = ''] = data.split(':');
  const question = await deps.questions.find(id);
  const say = (key: string): Update => ({ reply: { text: t(turn.language, key) } });
  ledger.route = question?.kind ?? 'clarification';
  if (!question) return say('agent:old_button');
  if (question.kind === 'approval') {
    return value === 'approve' || value === 'deny'
      ? answerApproval(work, question, value)
      : say('agent:old_button');
  }
  if (!question.answerers.includes(turn.person.id)) return say('questions:not_yours');
  const choice = /^\d+$/.test(value) ? question.choices[Number(value)] : undefined;
  if (!choice || !isInTime(turn, question)) return say('agent:old_button');
  if (ledger.checkpoint.pending?.id === id) takePending(work);
  return (await choose(work, question, choice)) ?? say('agent:old_button');
}

/** Reads a message as the answer to the question just asked. Undefined if it is about something else. */
export async function answerInWords(work: Work, text: string): Promise<Update | undefined> {
  const { ledger } = work;
  const before = ledger.options;
  const question = await questionMeant(work);
  let update: Update | undefined;
  if (question?.kind === 'approval') {
    ledger.route = 'approval';
    update = await approvalInWords(work, question, text);
  } else if (question && isLive(work, question)) {
    update = await clarify(work, question, text);
  }
  if (!update) ledger.options = before;
  return update;
}

async function approvalInWords(work: Work, approval: Approval, text: string): Promise<Update | undefined> {
  const value = hasCue('yes', text) ? 'approve' : hasCue('no', text) ? 'deny' : undefined;
  if (!value) return undefined;
  if (!waitsOnOthers(approval, work.turn.person.id)) return answerApproval(work, approval, value);
  // An "OK" after the admin's answer is only manners.
  if (!isLive(work, approval)) return undefined;
  return value === 'deny' ? answerApproval(work, approval, value) : stillWaiting(work, approval);
}

export async function approvalClosed(work: Work, payload: unknown): Promise<Update> {
  work.ledger.route = 'approval';
  const question = await work.deps.questions.find(z.object({ id: z.string() }).parse(payload).id);
  return question?.kind === 'approval' ? reportClosed(work, question) : {};
}

/** A reply answers the question that it quotes. A yes to any other message approves nothing. */
async function questionMeant(work: Work): Promise<Question | undefined> {
  const { deps, turn } = work;
  const pending = takePending(work);
  const reply = repliedTo(turn.input);
  const id = reply?.turn ? reply.turn.questionId : pending;
  const question = id === undefined ? undefined : await deps.questions.find(id);
  if (question?.kind === 'approval') return reply && !reply.turn ? undefined : question;
  return question?.conversation.id === turn.conversation.id ? question : undefined;
}

/** A question is the subject of the very next message only. */
function takePending({ ledger }: Work): string | undefined {
  const { pending } = ledger.checkpoint;
  if (!pending) return undefined;
  ledger.checkpoint.pending = undefined;
  const { model = pending.model, approveTools = pending.approveTools } = ledger.options;
  ledger.options = { model, approveTools };
  return pending.id;
}

/** A turn that is run again finds the question as its first attempt left it. */
function isLive({ turn }: Work, question: Question): boolean {
  return (question.status === 'open' || turn.attempt > 1) && isInTime(turn, question);
}

async function clarify(work: Work, question: Clarification, text: string): Promise<Update | undefined> {
  const choice = choiceIn(text, question.choices);
  if (choice) return choose(work, question, choice);
  const update = await handToOwner(work, question, { text });
  await work.deps.questions.drop(question.id);
  replaceButtons(work, question, question.text);
  if (update || question.owner === MODEL || !hasCue('no', text)) return update;
  return { reply: { text: t(work.turn.language, 'questions:left_alone') } };
}

async function choose(
  work: Work,
  question: Clarification,
  { label, value }: Choice,
): Promise<Update | undefined> {
  const { person, id: turnId } = work.turn;
  const first = await work.deps.questions.answer(
    question.id,
    { value, by: person.id, byName: person.name },
    turnId,
  );
  if (!first) return undefined;
  work.ledger.asked = label;
  replaceButtons(work, question, `${question.text}\n\n→ ${escapeMarkdown(label)}`);
  const update = await handToOwner(work, question, { value, text: label });
  return question.owner === MODEL ? updateFor(work, { handoff: true, text: label }) : update;
}

async function handToOwner(
  work: Work,
  question: Clarification,
  answer: { value?: string; text: string },
): Promise<Update | undefined> {
  const owner = work.deps.features.find(({ name }) => name === question.owner);
  work.ledger.route = question.owner;
  if (question.owner === MODEL) work.ledger.earlier = z.string().safeParse(question.resume).data;
  const handled =
    question.owner === GUESS
      ? await answerGuess(work, question, answer)
      : await owner?.answer?.({ question, ...answer }, scopeOf(work, owner.name));
  return handled && updateFor(work, handled);
}

/** Not in a group: the question may have gone privately, and the edit would show it to everyone. */
function replaceButtons({ ledger }: Work, question: Clarification, text: string): void {
  const to = question.conversation.address;
  if (!canEdit(to) || to.isGroup || question.choices.length === 0) return;
  ledger.deliveries.push({ to, reply: { text, key: keyOf(question) } });
}
