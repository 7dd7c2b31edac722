import { MINUTE } from '../../../core/clock.ts';
import type { Entity } from '../../../core/home.ts';
import type { Mapping } from '../../../core/json.ts';
import { itemsOf, mappingOf } from '../../../mcp/policy/stored.ts';
import type { Past } from '../past.ts';
import { idsOf, isEnabled, type Program, partAt, partsOf, stepsOf } from '../stored/program.ts';
import { entityIdsIn, targetsOf } from '../stored/references.ts';
import type { Call } from '../tool.ts';
import { StepWorder } from '../wording/actions.ts';
import { wordCondition } from '../wording/conditions.ts';
import { subjectsOf } from '../wording/tests.ts';
import type { Trace } from './traces.ts';

const LONGEST_ERROR = 200;
const WITHOUT_STEPS = ['failed_single', 'failed_max_runs', 'disallowed_recursion_detected'];

export interface Finding {
  at: number;
  /** Findings with the same key have the same cause. */
  key: string;
  /** Markdown. */
  text: string;
  isWell?: boolean;
  /** The run was started by a trigger that is not meant to lead to the step asked about. */
  isBeside?: boolean;
}

/** The device that was asked about, and the steps that would have changed it. */
export interface Expected {
  device: Entity;
  paths: string[];
}

function isUnder(path: string, parent: string): boolean {
  return path === parent || path.startsWith(`${parent}/`);
}

/** Says how one run went, from its trace. `program` is the automation as it was then. */
export class RunReader {
  private readonly at: number;
  private readonly taken: { path: string; step: Mapping }[];

  constructor(
    private readonly run: Trace,
    private readonly program: Program,
    private readonly past: Past,
    private readonly call: Call,
    private readonly expected?: Expected,
  ) {
    this.at = run.timestamp.start;
    this.taken = stepsOf(program.actions).filter(({ path }) => path in run.trace);
  }

  read(): Finding {
    const { script_execution: ending, error, state, last_step } = this.run;
    if (WITHOUT_STEPS.includes(ending ?? '')) return this.finding('already_running');
    const failed = this.taken.findLast(({ path }) => this.run.trace[path]?.some((one) => one.error));
    const last = this.taken.findLast(({ path }) => isUnder(last_step ?? '', path));
    const [falsePath] = this.falseConditions('condition');
    if (ending === 'failed_conditions') return this.unmet('condition', falsePath);
    if (state !== 'stopped') return this.atStep('running', last);
    if (ending === 'cancelled') return this.atStep('cancelled', last);
    if (ending === 'aborted' && last && 'condition' in last.step) return this.unmet('stopped', last.path);
    if (ending === 'aborted' && last && 'timeout' in last.step) return this.atStep('timeout', last);
    if (error || failed)
      return this.failure(failed ?? last, error ?? this.run.trace[failed?.path ?? '']?.at(-1)?.error);
    return this.skipped() ?? this.unreachable() ?? this.success();
  }

  private finding(key: string, values: Record<string, string | number> = {}, about = ''): Finding {
    const { narrator, say, now } = this.call;
    return {
      at: this.at,
      key: key + about,
      text: say(`run.${key}`, { when: narrator.moment(this.at, now), ...values }),
    };
  }

  private atStep(key: string, taken: { path: string; step: Mapping } | undefined, values = {}): Finding {
    const step =
      taken && new StepWorder(this.program.triggers, this.call.narrator).lines([taken.step])[0]?.slice(2);
    return this.finding(key, { step: step ?? this.call.say('run.the_start'), ...values }, taken?.path);
  }

  private failure(taken: { path: string; step: Mapping } | undefined, error = ''): Finding {
    const finding = this.atStep('failed', taken);
    // An error can quote devices and values that only an admin may know.
    if (this.call.narrator.sight || !error) return finding;
    return {
      ...finding,
      text: this.call.say('run.error', { text: finding.text, error: error.slice(0, LONGEST_ERROR) }),
    };
  }

  /** The outermost conditions under a path that came out false, or broke. */
  private falseConditions(parent: string): string[] {
    const isCondition = (path: string): boolean => 'condition' in (partAt(this.program, path) ?? {});
    const paths = Object.keys(this.run.trace).filter((path) => isUnder(path, parent) && isCondition(path));
    return paths.filter((path) => {
      const last = this.run.trace[path]?.at(-1);
      const isOutermost = !paths.some((other) => other !== path && isUnder(path, other));
      return isOutermost && (last?.result?.result === false || last?.error !== undefined);
    });
  }

  private unmet(key: string, path: string | undefined): Finding {
    const part = path && partAt(this.program, path);
    if (!part) return this.finding('some_condition');
    const { narrator, say } = this.call;
    const finding = this.finding(key, { test: wordCondition(part, this.program.triggers, narrator) }, path);
    const readings = this.readings(path, part);
    return readings.length > 0
      ? { ...finding, text: say('run.readings', { text: finding.text, readings: narrator.list(readings) }) }
      : finding;
  }

  /** What the trace saw of each entity in a condition, or else what history recorded. */
  private readings(parent: string, condition: Mapping): string[] {
    const { narrator, say } = this.call;
    const seen = new Map<string, string>();
    for (const [path, visits] of Object.entries(this.run.trace)) {
      const [, leafPath = '', index] = /^(.*)\/entity_id\/(\d+)$/.exec(path) ?? [];
      const leaf = isUnder(path, parent) ? partAt(this.program, leafPath) : undefined;
      const id = idsOf(leaf?.entity_id)[Number(index)];
      const { state, duration, result } = mappingOf(visits.at(-1)?.result);
      const [subject] =
        id && state != null ? subjectsOf({ ...leaf, entity_id: id }, narrator, 'conjunction') : [];
      if (!id || !subject) continue;
      const reading = subject.id ? narrator.state(id, state) : narrator.amount(undefined, state);
      seen.set(
        id,
        say(duration && !result ? 'run.was_briefly' : 'run.was', { name: subject.name, state: reading }),
      );
    }
    const then = this.run.trace[parent]?.at(-1)?.timestamp ?? this.at;
    return [...new Set(entityIdsIn(condition))]
      .filter((id) => narrator.sees(id))
      .flatMap((id) => {
        const state = this.past.at(id, then)?.state;
        return (
          seen.get(id) ??
          (state ? say('run.was', { name: narrator.name(id), state: narrator.state(id, state) }) : [])
        );
      });
  }

  /** It finished, but by a way that left out the step that matters. */
  private skipped(): Finding | undefined {
    const calls = stepsOf(this.program.actions).filter(({ step }) => 'action' in step);
    const wanted = this.expected?.paths ?? calls.map(({ path }) => path);
    const [first] = wanted;
    if (this.expected && !first)
      return this.finding('no_such_step', { name: this.call.narrator.name(this.expected.device.id) });
    if (!first || wanted.some((path) => path in this.run.trace)) return undefined;
    const [awaited, ...others] = wanted.map((path) => this.otherTriggerOf(path));
    if (awaited && others.every(Boolean)) {
      const test = wordCondition(awaited, this.program.triggers, this.call.narrator);
      return { ...this.finding('other_trigger', { test }), isBeside: true };
    }
    // A false condition is the cause only if it guards the branch that holds the step.
    const guard = this.falseConditions('action').find((path) => {
      const block = path
        .replace(/\/if\/condition\/\d+$/, '/then')
        .replace(/(?:\/conditions|\/while)?\/\d+$/, '');
      return wanted.some((one) => isUnder(one, block));
    });
    return guard
      ? this.unmet('branch', guard)
      : this.atStep('other_branch', { path: first, step: partAt(this.program, first) ?? {} });
  }

  /** The condition that keeps a step for other triggers than the one of this run. */
  private otherTriggerOf(path: string): Mapping | undefined {
    const fired = this.program.triggers.flatMap(({ id }, at) =>
      `trigger/${at}` in this.run.trace ? String(id ?? at) : [],
    );
    const guards = [...path.matchAll(/\/(sequence|then)(?=\/)/g)].flatMap(({ index, 1: key }) =>
      partsOf(partAt(this.program, path.slice(0, index))?.[key === 'then' ? 'if' : 'conditions']),
    );
    return guards
      .filter(isEnabled)
      .find(
        ({ condition, id }) =>
          condition === 'trigger' && !itemsOf(id).some((one) => fired.includes(String(one))),
      );
  }

  /** Home Assistant passes over a device that is offline or gone, and calls the run a success. */
  private unreachable(): Finding | undefined {
    const { home, narrator } = this.call;
    const steps = this.taken.filter(
      ({ path, step }) => 'action' in step && (this.expected?.paths.includes(path) ?? true),
    );
    const offline = steps.flatMap(({ path, step }) => {
      const then = this.run.trace[path]?.at(-1)?.timestamp ?? this.at;
      const targets = this.expected ? [this.expected.device] : targetsOf(step, home);
      return targets
        .map(({ id }) => id)
        .filter((id) => this.past.at(id, then)?.state === 'unavailable' && narrator.sees(id));
    });
    const ids = [...new Set(offline)];
    if (ids.length > 0)
      return this.finding('offline', { names: narrator.names(ids), count: ids.length }, ids.join());
    const gone = steps.flatMap(({ step }) => entityIdsIn(step.target)).filter((id) => !home.entities.has(id));
    return gone.length > 0 && !narrator.sight
      ? this.finding('gone', { names: narrator.names([...new Set(gone)]) })
      : undefined;
  }

  private success(): Finding {
    if (!this.expected) return { ...this.finding('finished'), isWell: true };
    const { narrator } = this.call;
    const { device, paths } = this.expected;
    const sentAt = Math.min(...paths.flatMap((path) => this.run.trace[path]?.[0]?.timestamp ?? []));
    const after = this.past.of(device.id).find(({ at }) => at >= sentAt && at < sentAt + MINUTE);
    const state = (after ?? this.past.at(device.id, sentAt))?.state;
    if (!state) return { ...this.finding('finished'), isWell: true };
    const values = { name: narrator.name(device.id), state: narrator.state(device.id, state) };
    return { ...this.finding(after ? 'worked' : 'no_change', values), isWell: after !== undefined };
  }
}
