import { type Clock, SECOND } from '../../core/clock.ts';
import { exactJson } from '../../core/exact-numbers.ts';
import type { Failure } from '../../core/failure.ts';
import type { LiveHome, Step } from '../../core/home.ts';
import type { Person } from '../../core/person.ts';
import type { Rights, Ruling } from '../../core/rights.ts';
import type { Caller, PreparedCall, ToolCall } from '../../core/tools.ts';
import { t } from '../../core/translate.ts';
import { DatabaseUnavailableError } from '../../core/unavailable.ts';
import { type CallMeta, failureOf } from '../servers/serve.ts';
import { withCondition } from './only-if.ts';
import { type Args, CALL_SERVICE, type GatewayTool } from './tool.ts';

/** Long enough for a reconnect, short enough to feel like an answer. */
export const HOME_WAIT_MS = 3 * SECOND;

/** An approval shows the arguments whole, so they must fit in a message. */
const LONGEST_SHOWN = 3000;

export interface Decision extends Ruling, Pick<PreparedCall, 'needless' | 'private'> {
  steps?: Step[];
  summary?: string;
  remark?: string;
}

export function refusal(rule: string, failure: Failure): Decision {
  return { verdict: 'refuse', rule, failure };
}

/** A database that is away is no answer: the turn is run again once it is back. */
export function refusalFor(rule: string, error: unknown): Decision {
  if (error instanceof DatabaseUnavailableError) throw error;
  return refusal(rule, failureOf(error, 'read'));
}

function homeAway(language: string): Failure {
  const message = 'Home Assistant cannot be reached. Nothing was changed.';
  return { kind: 'fatal', message, reply: t(language, 'tools:home_away') };
}

export function metaOf(call: ToolCall, { turn, approvedBy }: Caller): CallMeta {
  const { person, language, conversation } = turn;
  return { person, language, conversation, turnId: turn.id, callId: call.id, approvedBy };
}

/** Whether a person may use a tool at all, whatever the arguments. */
export function accessTo(tool: GatewayTool, person: Person, rights: Rights): Ruling {
  if (tool.outside) return rights.ruleOnTool(person, { server: tool.server, ...tool.outside });
  if (!tool.roles) return { verdict: 'allow', rule: 'open to everyone' };
  return {
    verdict: tool.roles.includes(person.role) ? 'allow' : 'refuse',
    rule: `for ${tool.roles.join(', ')}`,
  };
}

export interface Request {
  tool: GatewayTool;
  call: ToolCall & { args: Args };
  /** Planned earlier, to be ruled on again. */
  steps?: Step[];
}

/** Rules on a sanitised call. Sends nothing. */
export async function authorise(
  request: Request,
  caller: Caller,
  { home, rights, clock }: { home: LiveHome; rights: Rights; clock: Clock },
): Promise<Decision> {
  const { tool, call, steps } = request;
  const { person, language } = caller.turn;
  const access = accessTo(tool, person, rights);
  if (access.verdict === 'refuse') {
    const message = `This person may not use ${tool.name}.`;
    return refusal(access.rule, {
      kind: 'denied',
      message,
      reply: t(language, 'tools:denied'),
      ...access.failure,
    });
  }
  if (tool.name !== CALL_SERVICE) return answered(await ruleOnTool(request, caller, access), caller);

  // The planner validates this call: it reads more spellings than the schema offers the model.
  if (!(await home.ready(HOME_WAIT_MS))) return refusal('Home Assistant is away', homeAway(language));
  const { signal, preauthorised } = caller;
  const { only_if: onlyIf, ...args } = call.args;
  const ruling = await rights.ruleOnService({
    person,
    language,
    args,
    steps,
    preauthorised,
    signal,
  });
  const decision = answered(ruling, caller);
  // Some models fill in every argument that they are offered.
  const isBlank = !onlyIf || (typeof onlyIf === 'object' && Object.keys(onlyIf).length === 0);
  if (isBlank || decision.verdict === 'refuse') return decision;
  return withCondition(decision, onlyIf, { home, sight: rights.sight(person), now: clock.now() }, language);
}

async function ruleOnTool({ tool, call }: Request, caller: Caller, access: Ruling): Promise<Decision> {
  const problem = tool.problemWith(call.args);
  if (problem) return refusal('invalid arguments', { kind: 'bad_input', message: problem });
  const confirms = tool.confirm && access.verdict === 'allow';
  const ruling: Ruling = confirms ? { verdict: 'ask', approvers: 'self', rule: 'needs confirming' } : access;
  try {
    const context = { ...metaOf(call, caller), signal: caller.signal };
    const summary =
      (await tool.summarise?.(call.args, context)) ?? plainSummary(tool, call.args, context.language);
    if (tool.summarise || ruling.verdict !== 'ask' || summary.length <= LONGEST_SHOWN)
      return { ...ruling, summary };
    return refusal('too long to show', {
      kind: 'bad_input',
      message: 'These arguments are too long to approve.',
    });
  } catch (error) {
    return refusalFor('refused by the tool', error);
  }
}

function plainSummary(tool: GatewayTool, args: Args, language: string): string {
  const name = tool.outside ? `${tool.server}: ${tool.outside.name}` : tool.name;
  const values = Object.entries(args).map(([key, value]) => `${key} = ${exactJson(value)}`);
  return t(language, values.length > 0 ? 'tools:use_with' : 'tools:use', { name, values: values.join(', ') });
}

/** An approval answers an "ask", but one's own never stands in for an admin's. */
function answered(decision: Decision, { approvedBy, turn: { person } }: Caller): Decision {
  if (decision.verdict !== 'ask') return decision;
  const needsAnother = decision.approvers === 'admins' && person.role !== 'admin';
  const isApproved = approvedBy !== undefined && !(needsAnother && approvedBy === person.id);
  if (!isApproved) return decision;
  const rule = `${decision.rule}; approved by ${approvedBy}`;
  return { ...decision, verdict: 'allow', approvers: undefined, rule };
}
