import { HOUR, MINUTE } from '../../core/clock.ts';
import { confirmingAddress, isSpoken, privateAddress } from '../../core/conversation.ts';
import { derivedId } from '../../core/ids.ts';
import { clientOf } from '../../core/outside-call.ts';
import { hasExpired, operator, type Person } from '../../core/person.ts';
import { type Approval, answerButton, type Clarification, type Question } from '../../core/question.ts';
import type { Button, Reply } from '../../core/reply.ts';
import type { PreparedCall } from '../../core/tools.ts';
import { label, listOf, t } from '../../core/translate.ts';
import { paragraphs } from '../reply/lists.ts';
import type { Work } from '../work.ts';
import { isPrivate, keyOf, summaryOf } from './cards.ts';
import { spokenWording, type Wording, wordingOf, wordingsOf } from './wording.ts';

const CLARIFICATION_MS = HOUR;

/** Queued in the asker's conversation, with the approval's id, for each admin whom it did not reach. */
export const COPY_UNDELIVERED = 'approval_undelivered';

/** Why a call that the policy allows is held all the same. */
export type Reason = 'stale' | 'outside_text' | 'every_call' | 'preview';

export async function askToClarify(
  work: Work,
  owner: string,
  asked: Pick<Clarification, 'text' | 'choices' | 'resume'>,
): Promise<Reply> {
  const question: Clarification = {
    ...basisOf(work, asked, CLARIFICATION_MS),
    ...asked,
    kind: 'clarification',
    owner,
  };
  await store(work, question);
  return {
    text: question.text,
    buttons: question.choices.map((choice, at) => [
      { label: choice.label, data: answerButton(question.id, at) },
    ]),
    key: keyOf(question),
    status: 'waiting_clarification',
    questionId: question.id,
  };
}

/** Stores an approval, sends the admins their copies, and notes the card that the asker will see. */
export async function askForApproval(
  work: Work,
  calls: PreparedCall[],
  { reason, resume }: { reason?: Reason; resume?: unknown },
): Promise<void> {
  const { turn, deps, ledger } = work;
  const confirming = confirmingAddress(turn.conversation);
  const spoken = isSpoken(turn.conversation);
  // A speaker cannot confirm what may not be said aloud.
  const needsAdmin = calls.some((call) => call.approvers === 'admins' || (spoken && call.private));
  const approvers = !confirming || needsAdmin ? 'admins' : 'self';
  const admins = approvers === 'admins' ? await adminsOf(work) : [];
  const wordings = approvers === 'admins' ? await wordingsOf(work, calls, admins) : [];
  const client = clientOf(turn.input);
  const approval: Approval = {
    ...basisOf(work, calls, deps.limits.approvalMs),
    ...(approvers === 'admins' && { answerers: admins.map(({ id }) => id) }),
    kind: 'approval',
    text: summaryOf(calls),
    translations: Object.fromEntries(wordings.map(({ language, what }) => [language, what])),
    calls,
    approvers,
    askerName: client ? `${turn.person.name} (${client})` : turn.person.name,
    resume,
  };
  await store(work, approval);

  const own = spoken ? spokenWording(calls, turn.language) : wordingOf(calls, turn.language);
  const card = ({ language, what, remarks }: Wording, key: string): Reply => ({
    text: paragraphs(
      !!client && t(language, 'questions:from_client', { client }),
      !!reason && reason !== 'preview' && reasonText(work, language, reason),
      t(language, `questions:${key}`, { what, name: turn.person.name, admins: namesOf(admins, language) }),
      ...remarks,
    ),
    key: keyOf(approval),
    status: 'waiting_approval',
    questionId: approval.id,
    private: isPrivate(approval),
  });

  if (confirming && approvers === 'self') {
    const reply = { ...card(own, 'confirm'), buttons: buttonsOf(approval, turn.language) };
    const isHere = confirming === turn.conversation.address;
    if (!isHere) ledger.deliveries.push({ to: confirming, reply });
    ledger.cards.push(isHere ? reply : card(own, 'on_telegram'));
    return;
  }
  const ifUndelivered = { conversation: turn.conversation, name: COPY_UNDELIVERED, payload: approval.id };
  for (const admin of admins) {
    const [to, language] = [privateAddress(admin.id), admin.language ?? turn.language];
    const wording = wordings.find((each) => each.language === language) ?? wordings[0] ?? own;
    const reply = { ...card({ ...wording, language }, 'request'), buttons: buttonsOf(approval, language) };
    if (to) ledger.deliveries.push({ to, reply: { ...reply, ifUndelivered } });
  }
  ledger.cards.push({ ...card(own, 'passed_on'), ...(spoken && { private: false }) });
}

/** The id covers the content, so a turn that is run again can never show one thing and store another. */
function basisOf(
  { turn, deps }: Work,
  content: unknown,
  lifetimeMs: number,
): Pick<Question, 'id' | 'conversation' | 'language' | 'answerers' | 'expiresAt' | 'status'> {
  return {
    id: derivedId(turn.id, JSON.stringify(content)),
    conversation: turn.conversation,
    language: turn.language,
    answerers: [turn.person.id],
    expiresAt: deps.clock.now() + lifetimeMs,
    status: 'open',
  };
}

async function store({ deps, host }: Work, question: Question): Promise<void> {
  await deps.questions.raise(question);
  host.trace({ type: 'question_raised', id: question.id, kind: question.kind, text: question.text });
}

export async function adminsOf({ deps }: Work): Promise<Person[]> {
  const people = await deps.people.list();
  return people.filter((person) => person.role === 'admin' && !hasExpired(person, deps.clock.now()));
}

/** Someone who has never written is known only by their id, which is no name to show. */
export function namesOf(admins: Person[], language: string): string {
  const reachable = admins.filter(({ id }) => id !== operator.id);
  const named = reachable.length > 0 && reachable.every(({ id, name }) => name !== id);
  return named
    ? listOf(
        language,
        reachable.map(({ name }) => name),
      )
    : label(language, 'questions:the_admins');
}

function reasonText({ turn }: Work, language: string, reason: Reason): string {
  const minutes = Math.round((turn.startedAt - turn.sentAt) / MINUTE);
  const [count, unit] =
    minutes < 90 ? [minutes, 'minute' as const] : [Math.round(minutes / 60), 'hour' as const];
  return t(language, `questions:reason.${reason}`, {
    ago: new Intl.RelativeTimeFormat(language).format(-count, unit),
  });
}

function buttonsOf({ id }: Approval, language: string): Button[][] {
  return [
    ['approve', 'deny'].map((value) => ({
      label: label(language, `questions:${value}`),
      data: answerButton(id, value),
    })),
  ];
}
