import { z } from 'zod';
import { roles } from '../../core/person.ts';
import { receiptStatuses } from '../../core/receipt.ts';
import { inviteRequest, personName } from '../../home/policy/invitation.ts';
import { draftSchema, effects } from '../../home/policy/rule.ts';
import { ruleTerms, words } from '../../home/policy/terms.ts';
import { count, done, id, type Route, time, timeParameter } from './route.ts';

const role = z.enum(roles);
const wording = z.string().describe('Plain text, in the language of `Accept-Language`');
const named = z.object({ id, name: z.string() });

const person = z.object({
  id,
  name: z.string(),
  role,
  language: z.string().nullable(),
  room: z.string().nullable().describe('An area id'),
  expiresAt: time.nullable(),
  fixed: z.boolean().describe('The operator, or listed in a setting: role and access cannot change here'),
});
export type Member = z.infer<typeof person>;

const invite = z.object({
  id,
  role,
  name: z.string().nullable(),
  text: wording,
  expiresAt: time.describe('When the code stops working'),
  accessUntil: time.nullable(),
});
export type OpenInvite = z.infer<typeof invite>;

const rule = draftSchema.extend({ id: z.number(), text: wording, expired: z.boolean() });
export type WordedRule = z.infer<typeof rule>;

const approval = z.object({
  id,
  personId: id,
  personName: z.string(),
  text: wording,
  approvers: z.enum(['self', 'admins']),
  canAnswer: z.boolean().describe("False for someone's confirmation of their own request"),
  expiresAt: time,
});
export type PendingApproval = z.infer<typeof approval>;

const actionStatus = z.enum(['done', 'partly', 'failed', 'unknown', 'denied']);

const decided = z.object({
  turnId: id.describe('The turn that carried it out, or took the refusal'),
  status: actionStatus,
  text: z.string().describe('What really happened, as plain text'),
});
export type Decided = z.infer<typeof decided>;

const action = z.object({
  turnId: id,
  callId: z.string(),
  at: time,
  personId: id,
  personName: z.string(),
  approvedBy: z.string().nullable().describe('A name'),
  deniedBy: z.string().nullable().describe('A name. Null also when a rule refused it'),
  tool: z.string(),
  text: wording,
  status: actionStatus,
  undone: z.boolean(),
  devices: z.array(
    z.object({
      entityId: z.string(),
      name: z.string(),
      service: z.string(),
      status: z.enum(receiptStatuses),
      before: z.string().nullable(),
      after: z.string().nullable(),
      change: wording.nullable(),
    }),
  ),
});
export type RecordedAction = z.infer<typeof action>;

const actionFilter = z.object({
  person: id.optional(),
  entity: id.optional(),
  from: timeParameter.optional(),
  to: timeParameter.optional(),
});

const plan = z.object({
  id,
  kind: z.string().describe('Such as a timer, a schedule or a watch'),
  personId: id,
  personName: z.string(),
  text: wording,
  nextAt: time.nullable(),
  isEnd: z.boolean().describe('It ends a timed action, so cancelling carries it out now'),
});
export type ListedPlan = z.infer<typeof plan>;

const whatIf = z.object({
  who: words.describe("A person's id or name, or a role"),
  target: words.describe('An entity by id, name or alias, in any language, or `tool:SERVER/TOOL`'),
  action: words.describe('`read`, a direction such as `unlock`, or a service'),
  at: words
    .optional()
    .describe('In home time, such as "11pm", "fri 10:30" or "2027-03-01 18:00". Now if absent'),
});
export type WhatIfRequest = z.infer<typeof whatIf>;
const verdict = z.object({
  verdict: z.enum(effects),
  question: wording,
  asked: wording.optional().describe('Who is asked, when the verdict is `ask`'),
  reasons: z.array(wording),
});
export type WhatIfAnswer = z.infer<typeof verdict>;

export const householdRoutes = {
  listPeople: {
    method: 'GET',
    path: '/people',
    summary: 'The household, and the rooms and languages that its people can have',
    response: z.object({ people: z.array(person), rooms: z.array(named), languages: z.array(named) }),
  },
  changePerson: {
    method: 'PATCH',
    path: '/people/:id',
    summary: 'Change a person',
    body: z
      .strictObject({
        name: personName,
        role,
        language: id.nullable(),
        room: id.nullable(),
        expiresAt: z.number().pipe(timeParameter).nullable(),
      })
      .partial(),
    response: done,
  },
  removePerson: { method: 'DELETE', path: '/people/:id', summary: 'Remove a person', response: done },
  listInvites: {
    method: 'GET',
    path: '/invites',
    summary: 'Invites that can still be accepted',
    response: z.object({ invites: z.array(invite) }),
  },
  createInvite: {
    method: 'POST',
    path: '/invites',
    summary: 'Invite someone. The code is shown only now',
    body: inviteRequest,
    response: invite.extend({ code: z.string(), link: z.string().nullable() }),
  },
  withdrawInvite: { method: 'DELETE', path: '/invites/:id', summary: 'Withdraw an invite', response: done },
  listRules: {
    method: 'GET',
    path: '/rules',
    summary: 'The rules, and the devices that calls to many at once leave alone',
    response: z.object({ rules: z.array(rule), protected: z.array(named) }),
  },
  previewRule: {
    method: 'POST',
    path: '/rules/preview',
    summary: 'Read a rule back in words, without adding it',
    body: ruleTerms,
    response: z.object({ text: wording, notes: z.array(wording) }),
  },
  addRule: { method: 'POST', path: '/rules', summary: 'Add a rule', body: ruleTerms, response: rule },
  removeRule: { method: 'DELETE', path: '/rules/:id', summary: 'Remove a rule', response: done },
  whatIf: {
    method: 'POST',
    path: '/rules/what-if',
    summary: 'How a request would be decided, and why',
    body: whatIf,
    response: verdict,
  },
  setProtected: {
    method: 'PUT',
    path: '/protected/:id',
    summary: 'Protect an entity, given by id or name, or stop doing so',
    body: z.object({ protected: z.boolean() }),
    response: done,
  },
  listApprovals: {
    method: 'GET',
    path: '/approvals',
    summary: 'Approvals that wait for an answer',
    response: z.object({ approvals: z.array(approval) }),
  },
  answerApproval: {
    method: 'POST',
    path: '/approvals/:id',
    summary: 'Answer an approval as the operator, and wait for what comes of it',
    body: z.object({ answer: z.enum(['approve', 'deny']) }),
    response: decided,
  },
  listActions: {
    method: 'GET',
    path: '/actions',
    summary: 'The record of who did what, newest first',
    query: actionFilter.extend({ cursor: id.optional(), limit: count(50, 200) }),
    response: z.object({ actions: z.array(action), next: z.string().nullable() }),
  },
  exportActions: {
    method: 'GET',
    path: '/actions.csv',
    summary: 'The same record for a spreadsheet, a row for each device',
    query: actionFilter,
    produces: 'text/csv',
  },
  listPlans: {
    method: 'GET',
    path: '/plans',
    summary: 'Timers, schedules and watches, the soonest first',
    query: z.object({ limit: count(200, 100_000) }),
    response: z.object({ plans: z.array(plan), total: z.number() }),
  },
  cancelPlan: {
    method: 'DELETE',
    path: '/plans/:id',
    summary: 'Cancel one, and tell its owner',
    response: done,
  },
} as const satisfies Record<string, Route>;
