import { HOUR, MINUTE } from '../../core/clock.ts';
import { confirmingAddress, privateAddress } from '../../core/conversation.ts';
import { derivedId } from '../../core/ids.ts';
import { hasExpired, operator, type Person } from '../../core/person.ts';
import { type Approval, answerButton, type Clarification, type Question } from '../../core/question.ts';
import type { Button, Reply } from '../../core/reply.ts';
import type { PreparedCall } from '../../core/tools.ts';
import { label, listOf, t } from '../../core/translate.ts';
import type { Work } from '../work.ts';
import { isPrivate, keyOf, summaryOf, textIn } from './cards.ts';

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
  const approvers = !confirming || calls.some((call) => call.approvers === 'admins') ? 'admins' : 'self';
  const admins = approvers === 'admins' ? await adminsOf(work) : [];
  const approval: Approval = {
    ...basisOf(work, calls, deps.limits.approvalMs),
    ...(approvers === 'admins' && { answerers: admins.map(({ id }) => id) }),
    kind: 'approval',
    text: summaryOf(calls),
    translations: approvers === 'admins' ? await translationsOf(work, calls, admins) : {},
    calls,
    approvers,
    askerName: turn.person.name,
    resume,
  };
  await store(work, approval);

  const card = (language: string, key: string, values: Record<string, string> = {}): Reply => ({
    text: [
      reason && reason !== 'preview' ? reasonText(work, language, reason) : '',
      t(language, key, { what: approval.text, name: turn.person.name, ...values }),
      ...calls.map(({ remark }) => remark),
    ]
      .filter(Boolean)
      .join('\n\n'),
    key: keyOf(approval),
    status: 'waiting_approval',
    questionId: approval.id,
    private: isPrivate(approval),
  });

  if (confirming && approvers === 'self') {
    const reply = {
      ...card(turn.language, 'questions:confirm'),
      buttons: buttonsOf(approval, turn.language),
    };
    const isHere = confirming === turn.conversation.address;
    if (!isHere) ledger.deliveries.push({ to: confirming, reply });
    ledger.cards.push(isHere ? reply : card(turn.language, 'questions:on_telegram'));
    return;
  }
  const ifUndelivered = { conversation: turn.conversation, name: COPY_UNDELIVERED, payload: approval.id };
  for (const admin of admins) {
    const [to, language] = [privateAddress(admin.id), admin.language ?? turn.language];
    const what = textIn(approval, language);
    const reply = {
      ...card(language, 'questions:request', { what }),
      buttons: buttonsOf(approval, language),
    };
    if (to) ledger.deliveries.push({ to, reply: { ...reply, ifUndelivered } });
  }
  ledger.cards.push(card(turn.language, 'questions:passed_on', { admins: namesOf(admins, turn.language) }));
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

/** Only the gateway can word a call, so it is asked again for each reader's language. */
async function translationsOf(
  work: Work,
  calls: PreparedCall[],
  readers: Person[],
): Promise<Record<string, string>> {
  const forAdmins = (worded: PreparedCall[]): string =>
    summaryOf(worded.map((call) => ({ ...call, summary: call.adminSummary ?? call.summary })));
  const translations: Record<string, string> = { [work.turn.language]: forAdmins(calls) };
  for (const { language } of readers) {
    if (!language || language in translations) continue;
    const caller = { ...work.caller(), turn: { ...work.turn, language }, trace: () => {} };
    const worded = await Promise.all(calls.map((call) => work.deps.gateway.recheck(call, caller)));
    if (worded.every(({ verdict }) => verdict !== 'refuse')) translations[language] = forAdmins(worded);
  }
  return translations;
}

async function adminsOf({ deps }: Work): Promise<Person[]> {
  const people = await deps.people.list();
  return people.filter((person) => person.role === 'admin' && !hasExpired(person, deps.clock.now()));
}

/** Someone who has never written is known only by their id, which is no name to show. */
function namesOf(admins: Person[], language: string): string {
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
