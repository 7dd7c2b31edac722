import { ErrorCode, McpError } from '@modelcontextprotocol/sdk/types.js';
import { type Clock, MINUTE, SECOND } from '../../core/clock.ts';
import { messageOf } from '../../core/errors.ts';
import { convertMarked, exactJson } from '../../core/exact-numbers.ts';
import type { Failure } from '../../core/failure.ts';
import type { LiveHome, Step } from '../../core/home.ts';
import { derivedId } from '../../core/ids.ts';
import type { Rights } from '../../core/rights.ts';
import { type Redact, redactJson } from '../../core/secrets.ts';
import {
  type Caller,
  type Gateway,
  MAX_RESULT_CHARS,
  type PreparedCall,
  type ToolCall,
  type ToolGroup,
  type ToolInfo,
  type ToolOutcome,
} from '../../core/tools.ts';
import { stopwatch } from '../../core/trace.ts';
import { t } from '../../core/translate.ts';
import { LeaseLostError, type Turn } from '../../core/turn.ts';
import { DatabaseUnavailableError } from '../../core/unavailable.ts';
import type { Cache } from '../../db/cache.ts';
import type { Effects, Intent } from '../../db/effects.ts';
import type { Results } from '../../db/results.ts';
import { contextsOf } from '../../home/actions/judge.ts';
import { withoutCodes } from '../../home/secrets.ts';
import { textOf } from '../servers/sandbox/paging.ts';
import { failureOf } from '../servers/serve.ts';
import {
  accessTo,
  authorise,
  type Decision,
  HOME_WAIT_MS,
  metaOf,
  refusal,
  refusalFor,
} from './authorise.ts';
import { summaryOf, truncate } from './prune.ts';
import { readBack, statesBefore } from './read-back.ts';
import { ReadCache } from './read-cache.ts';
import { describeStrays, sanitise } from './sanitise.ts';
import type { Answer, Args, GatewayTool, ToolSource } from './tool.ts';

export interface GatewayOptions {
  sources: ToolSource[];
  home: LiveHome;
  rights: Rights;
  effects: Effects;
  results: Results;
  cache: Cache;
  clock: Clock;
  redact: Redact;
  deadlineSeconds: number;
  callsPerMinute: number;
}

/** Sanitise, validate, resolve targets, authorise; then cache, rate-limit, call with a deadline, trace. */
export class ToolGateway implements Gateway {
  private readonly reads: ReadCache;

  constructor(private readonly options: GatewayOptions) {
    this.reads = new ReadCache(options.cache, options.effects, options.home, options.rights);
  }

  tools(turn: Turn): ToolInfo[] {
    return this.allTools().flatMap((tool) => {
      const { name, description, parameters, group, effect, server } = tool;
      const isOffered = group !== undefined && isOpenTo(tool, turn, this.options.rights);
      return isOffered ? [{ name, description, parameters, group, effect, server }] : [];
    });
  }

  groups(turn: Turn): ToolGroup[] {
    const used = new Set(this.tools(turn).map(({ group }) => group));
    // `delete` is true once, so a group that two servers share is listed once.
    return this.options.sources.flatMap((source) => source.groups()).filter(({ name }) => used.delete(name));
  }

  prepare(call: ToolCall, caller: Caller): Promise<PreparedCall> {
    return this.decide(call, caller);
  }

  async recheck(prepared: PreparedCall, caller: Caller): Promise<PreparedCall> {
    const again = await this.decide(prepared.call, caller, prepared.steps);
    return { ...again, ignored: prepared.ignored ?? again.ignored };
  }

  async execute(prepared: PreparedCall, caller: Caller): Promise<ToolOutcome> {
    const elapsed = stopwatch();
    const tool = this.allTools().find(({ name }) => name === prepared.call.name);
    let outcome: ToolOutcome & { cached?: true };
    try {
      if (prepared.verdict !== 'allow' || !tool) {
        const unapproved: Failure = { kind: 'denied', message: 'This call has not been approved.' };
        const failure = prepared.failure ?? (tool ? unapproved : noSuchTool(prepared.call));
        outcome = await this.outcomeOf(prepared, { failure }, caller);
      } else if (prepared.needless) {
        const { text, data } = prepared.needless;
        outcome = await this.outcomeOf(
          prepared,
          { data, notice: { text }, private: prepared.private },
          caller,
        );
      } else if (tool.effect === 'write') {
        outcome = await this.write(tool, prepared, caller);
      } else {
        outcome = await this.read(tool, prepared, caller);
      }
    } catch (error) {
      // Either way the turn is run again, and then finds what was recorded.
      if (error instanceof LeaseLostError || error instanceof DatabaseUnavailableError) throw error;
      outcome = await this.outcomeOf(prepared, { failure: failureOf(error, prepared.effect) }, caller);
    }
    const { cached = false, ...result } = outcome;
    caller.trace({
      type: 'mcp_call_completed',
      callId: prepared.call.id,
      tool: prepared.call.name,
      failure: result.failure?.kind,
      error: result.failure?.message,
      cached,
      chars: result.handle ? textOf(result.data).length : result.text.length,
      shownChars: result.text.length,
      handle: result.handle,
      ms: elapsed(),
      wire: { whole: result.data, shown: result.text },
    });
    return result;
  }

  async recorded(prepared: PreparedCall, caller: Caller): Promise<ToolOutcome | undefined> {
    const { effects, home } = this.options;
    const effect = (await effects.ofTurn(caller.turn.id)).find(({ callId }) => callId === prepared.call.id);
    if (!effect || effect.outcome) return effect?.outcome ?? undefined;
    if (effect.steps.length > 0) await home.ready(HOME_WAIT_MS);
    const cause = 'Hearth was interrupted during this call.';
    return this.finish(prepared, readBack(home, effect, cause, caller.turn.language), caller);
  }

  async close(): Promise<void> {
    this.reads.close();
    await Promise.all(this.options.sources.map((source) => source.close()));
  }

  private allTools(): GatewayTool[] {
    return this.options.sources.flatMap((source) => source.tools());
  }

  private async decide(given: ToolCall, caller: Caller, planned?: Step[]): Promise<PreparedCall> {
    const { rights, redact } = this.options;
    const tool = this.allTools().find(
      ({ name, group }) => name === given.name && (group || !caller.fromModel),
    );
    const raw = tool?.outside ? given : { ...given, args: withoutCodes(given.args) };
    const { args: repaired, strays = [] } = (tool && sanitise(tool.accepts, raw.args)) ?? {};
    // Hearth's own tools can hold a long number only as text.
    const args = repaired && !tool?.outside ? convertMarked(repaired, String) : repaired;
    const call = { ...raw, args: args ?? {} };
    const callId = call.id;
    caller.trace({
      type: 'mcp_call_requested',
      callId,
      server: tool?.server ?? '',
      tool: raw.name,
      raw: raw.args,
      args,
    });

    let decision: Decision;
    if (!tool) decision = refusal('no such tool', noSuchTool(raw));
    else if (!args) decision = refusal('invalid arguments', { kind: 'bad_input', message: NOT_AN_OBJECT });
    else if (strays.length > 0 && tool.effect === 'write' && isOpenTo(tool, caller.turn, rights)) {
      const message = `Nothing was done. ${describeStrays(strays)} If that cannot say all that was asked, use another tool or tell the person.`;
      decision = refusal('unknown arguments', { kind: 'bad_input', message });
    } else {
      decision = await authorise({ tool, call, steps: planned }, caller, this.options).catch((error) =>
        refusalFor('could not be ruled on', error),
      );
    }
    const { rule, summary = '', failure, ...ruling } = decision;
    caller.trace({ type: 'policy_decided', callId, verdict: ruling.verdict, rule });
    const effect = (!ruling.needless && tool?.effect) || 'read';
    const prepared = { ...ruling, call, effect, summary, private: tool?.private || ruling.private };
    if (strays.length === 0 || effect === 'write')
      return { ...prepared, failure: redactJson(failure, redact) };
    const ignored = redact(`${describeStrays(strays)} The call was made without it.`);
    const told = failure && { ...failure, message: `${failure.message} ${describeStrays(strays)}` };
    return { ...prepared, ignored, failure: redactJson(told, redact) };
  }

  private async read(
    tool: GatewayTool,
    prepared: PreparedCall,
    caller: Caller,
  ): Promise<ToolOutcome & { cached?: true }> {
    const { cached, ...answer } = await this.reads.through(
      tool,
      prepared.call.args as Args,
      caller.turn,
      async () => {
        const failure = await this.obstacle(tool, caller);
        return failure ? { failure } : this.call(tool, prepared, caller, caller.signal);
      },
    );
    return { ...(await this.outcomeOf(prepared, answer, caller)), cached };
  }

  private async write(tool: GatewayTool, prepared: PreparedCall, caller: Caller): Promise<ToolOutcome> {
    const { effects, home, clock } = this.options;
    const { turn } = caller;
    const steps = (prepared.steps ?? []).map(({ entityId, service, data, via }) => ({
      entityId,
      service,
      data,
      via,
    }));
    const failure = await this.obstacle(tool, caller);
    const intent: Intent = {
      callId: prepared.call.id,
      tool: tool.name,
      approvedBy: caller.approvedBy ?? null,
      steps,
      before: statesBefore(home, steps),
      startedAt: new Date(clock.now()),
    };
    if (failure || !(await effects.begin(turn, intent))) {
      return (await this.recorded(prepared, caller)) ?? this.outcomeOf(prepared, { failure }, caller);
    }
    // From here on only the deadline ends the wait: /stop must not lose the receipt of what was sent.
    const answer = await this.call(tool, { ...prepared, steps: prepared.steps && steps }, caller);
    const isUnknown = answer.failure?.kind === 'outcome_unknown' && !answer.receipts;
    const known = isUnknown ? readBack(home, intent, answer.failure?.message ?? '', turn.language) : answer;
    return this.finish(prepared, { ...known, private: known.private || prepared.private }, caller);
  }

  private async finish(prepared: PreparedCall, answer: Answer, caller: Caller): Promise<ToolOutcome> {
    const { effects, home, clock } = this.options;
    const contexts = contextsOf(home, answer.receipts ?? []);
    const outcome = { ...(await this.outcomeOf(prepared, answer, caller)), summary: prepared.summary };
    // The person is told what happened even if the record cannot be completed.
    await effects
      .finish(caller.turn.id, outcome, contexts, clock.now())
      .catch((error) =>
        caller.trace({ type: 'warning', message: `Outcome not stored: ${messageOf(error)}` }),
      );
    return outcome;
  }

  /** Why an allowed call cannot go ahead just now. */
  private async obstacle(
    tool: GatewayTool,
    { turn, signal, preauthorised }: Caller,
  ): Promise<Failure | undefined> {
    const { cache, callsPerMinute: burst } = this.options;
    // The end of a timed action is owed, however busy its owner has been.
    const waitMs = preauthorised
      ? 0
      : await cache.take(`tool:${turn.person.id}:${tool.name}`, { everyMs: MINUTE / burst, burst });
    if (signal.reason instanceof LeaseLostError) throw signal.reason;
    if (signal.aborted) return { kind: 'fatal', message: 'The turn ended before this call was sent.' };
    if (waitMs === 0) return undefined;
    const count = Math.ceil(waitMs / SECOND);
    const message = `Too many ${tool.name} calls. This one was not sent; there is room in ${count} s.`;
    return { kind: 'fatal', message, reply: t(turn.language, 'tools:too_often', { count }) };
  }

  private async call(
    tool: GatewayTool,
    { call, steps }: PreparedCall,
    caller: Caller,
    signal?: AbortSignal,
  ): Promise<Answer> {
    const seconds = Math.max(tool.deadlineSeconds ?? 0, this.options.deadlineSeconds);
    const meta = { ...metaOf(call, caller), steps };
    const args = steps ? plainArguments(steps) : (call.args as Args);
    // The SDK never removes its listener, so it gets a signal that lasts no longer than this call.
    const ending = new AbortController();
    const abort = (): void => ending.abort(signal?.reason);
    signal?.addEventListener('abort', abort);
    try {
      const answer = await tool.call(args, meta, { timeout: seconds * SECOND, signal: ending.signal });
      return {
        ...answer,
        private: answer.private || tool.private,
        untrusted: answer.untrusted || tool.untrusted,
      };
    } catch (error) {
      const failure = failureOf(error, tool.effect);
      const isLate = error instanceof McpError && error.code === ErrorCode.RequestTimeout && !signal?.aborted;
      const late = {
        message: `${tool.name} gave no answer in ${seconds} s.`,
        reply: t(meta.language, 'tools:late'),
      };
      return { failure: isLate ? { ...failure, ...late } : failure };
    } finally {
      signal?.removeEventListener('abort', abort);
    }
  }

  /** Takes secrets out of an answer, and stores it whole if the model may see only a summary. */
  private async outcomeOf(
    { call, effect, ignored, remark }: PreparedCall,
    answer: Answer,
    { turn }: Caller,
  ): Promise<ToolOutcome> {
    const { redact, results, rights } = this.options;
    const { data, failure } = redactJson({ data: answer.data, failure: answer.failure }, redact);
    const outcome = { ...answer, call, effect, data, failure, ...(ignored && { ignored }) };
    if (failure) {
      const known = data === undefined ? '' : ` ${textOf(data)}`;
      return { ...outcome, text: truncate(failure.message + known, MAX_RESULT_CHARS) };
    }
    // The model must not take a batch for whole when devices were left out of it.
    const text =
      ignored || remark ? exactJson({ ignored, left_out: remark, result: data }) : textOf(data) || '""';
    if (text.length <= MAX_RESULT_CHARS) return { ...outcome, text };
    const handle = `r_${derivedId(turn.id, call.id).replace(/[_-]/g, '').slice(0, 10)}`;
    const reader = { owner: turn.person.id, scope: rights.scope(turn.person) };
    await results.save(handle, reader, { data, private: !!answer.private, untrusted: !!answer.untrusted });
    return { ...outcome, handle, text: summaryOf(data, handle, ignored) };
  }
}

const NOT_AN_OBJECT = 'The arguments must be one valid JSON object.';

function isOpenTo(tool: GatewayTool, { person }: Turn, rights: Rights): boolean {
  return accessTo(tool, person, rights).verdict !== 'refuse';
}

function noSuchTool({ name }: ToolCall): Failure {
  return {
    kind: 'bad_input',
    message: `There is no tool "${truncate(name, 64)}". Use one of those offered.`,
  };
}

/** The server acts on the authorised steps. Its arguments only restate them, in the schema's own spelling. */
function plainArguments(steps: Step[]): Args {
  const sent = steps.filter(({ via }) => !via);
  const [domain, service] = sent[0]?.service.split('.') ?? [];
  return { domain, service, entity_id: sent.map(({ entityId }) => entityId) };
}
