import type { Mapping } from '../../../core/json.ts';
import { wordSpace } from '../../../core/language.ts';
import { groupBy } from '../../../core/lists.ts';
import { capitalised } from '../../../core/translate.ts';
import type { Pause } from '../../../db/automation-pauses.ts';
import { readLogbook } from '../../../mcp/servers/home-assistant/recorder.ts';
import type { Span } from '../../../mcp/servers/home-assistant/span.ts';
import { Past, SUN } from '../past.ts';
import { type Loaded, lastRunOf, storedIdOf, withEntityIds } from '../stored/catalogue.ts';
import type { EffectFinder } from '../stored/effects.ts';
import { idsOf, isEnabled, programOf, stepsOf } from '../stored/program.ts';
import { entityIdsIn, missingEntities, targetsOf } from '../stored/references.ts';
import type { Call } from '../tool.ts';
import { wordCondition } from '../wording/conditions.ts';
import { titleOf } from '../wording/titles.ts';
import { wordTriggers } from '../wording/triggers.ts';
import { type Expected, type Finding, RunReader } from './run.ts';
import { listRuns, type Run, readTrace, SAME_MOMENT_MS } from './traces.ts';

/** Home Assistant's default. */
const TRACES_KEPT = 5;
const MOST_TRACES_READ = 10;
const MOST_FINDINGS = 3;

export interface Question {
  span: Span;
  /** No time was named, so it is about the latest chance that it had. */
  isRecent: boolean;
  about?: { device: Expected['device']; finder: EffectFinder };
  pause?: Pause;
}

/** Why an automation did not do its work, as one heading and its causes, latest first. */
export async function diagnose(automation: Loaded, question: Question, call: Call): Promise<string> {
  const { entity, program } = automation;
  const title = titleOf(entity, call);
  if (!['on', 'off'].includes(entity.state)) return call.say('status.broken', { title });
  const targets = stepsOf(program.actions).flatMap(({ step }) =>
    targetsOf(step, call.home).map(({ id }) => id),
  );
  const ids = [entity.id, SUN, question.about?.device.id ?? [], entityIdsIn(program), targets].flat();
  const itemId = storedIdOf(entity);
  const [past, runs] = await Promise.all([
    Past.read(ids, question.span, call),
    itemId ? listRuns(call, itemId) : [],
  ]);
  const lines = await new Diagnosis(automation, question, past, runs, call).lines();
  return [title, ...lines.map((line) => `- ${capitalised(line)}`)].join('\n');
}

class Diagnosis {
  private readonly triggers: Mapping[];

  constructor(
    private readonly automation: Loaded,
    private readonly question: Question,
    private readonly past: Past,
    private readonly runs: Run[],
    private readonly call: Call,
  ) {
    this.triggers = automation.program.triggers.filter(isEnabled);
  }

  async lines(): Promise<string[]> {
    const all = [...(await this.traced()), ...(await this.untraced())].sort((a, b) => b.at - a.at);
    const findings = all.every(({ isBeside }) => isBeside) ? all : all.filter(({ isBeside }) => !isBeside);
    const causes = groupBy(findings, ({ key }) => key).slice(0, MOST_FINDINGS);
    const told = causes.map(([{ text }, ...earlier]) =>
      earlier.length > 0 ? this.call.say('debug.also', { text, count: earlier.length }) : text,
    );
    const { entity } = this.automation;
    const states = this.past.of(entity.id).map(({ state }) => state);
    const wasOff = states.length > 0 && !states.includes('on');
    const isOff = entity.state === 'off';
    if (findings.length === 0 && !wasOff && !(isOff && this.question.isRecent))
      told.push(...this.neverSetOff());
    else if (findings[0]?.isWell && this.question.isRecent && !isOff) told.push(this.waiting('not_since'));
    const off = isOff
      ? [this.switchedOff()]
      : wasOff && findings.length === 0
        ? [this.call.say('debug.was_off')]
        : [];
    const isOffFirst = this.question.isRecent || wasOff;
    return [...(isOffFirst ? [...off, ...told] : [...told, ...off]), ...this.faults()];
  }

  private moment(at: number): string {
    return this.call.narrator.moment(at, this.call.now);
  }

  private isAsked(at: number): boolean {
    return at >= this.question.span.start && at <= this.question.span.end;
  }

  private traced(): Promise<Finding[]> {
    const { about } = this.question;
    const asked = this.runs
      .filter(({ timestamp }) => this.isAsked(timestamp.start))
      .slice(0, MOST_TRACES_READ);
    return Promise.all(
      asked.map(async (run) => {
        const trace = await readTrace(this.call, run);
        const program = programOf(await withEntityIds(trace.config ?? {}, this.call));
        const expected = about && { device: about.device, paths: about.finder.pathsIn(program) };
        return new RunReader(trace, program, this.past, this.call, expected).read();
      }),
    );
  }

  /** Traces from before this may have made room for newer ones. */
  private tracedSince(): number {
    const { entity, config } = this.automation;
    if (!storedIdOf(entity)) return Infinity;
    const kept = Number((config?.trace as Mapping | undefined)?.stored_traces ?? TRACES_KEPT);
    return this.runs.length < kept ? -Infinity : (this.runs.at(-1)?.timestamp.start ?? Infinity);
  }

  /** What the logbook and history show of the moments that have no trace. */
  private async untraced(): Promise<Finding[]> {
    const { entity } = this.automation;
    const { home, signal, say } = this.call;
    const logbook = await readLogbook(home, () => true, [entity.id], this.question.span, signal).catch(
      () => [],
    );
    const isNear = (times: number[], at: number): boolean =>
      times.some((time) => Math.abs(time - at) < SAME_MOMENT_MS);
    const traced = this.runs.map(({ timestamp }) => timestamp.start);
    const started = logbook.flatMap(({ state, at }) =>
      state === undefined && !isNear(traced, at) ? at : [],
    );
    const fired = this.triggers.flatMap((trigger) => this.past.firings(trigger) ?? []).sort((a, b) => a - b);
    const missed = fired.slice(-50).filter((at) => !isNear(started, at));
    const finding = (key: string, at: number, values = {}): Finding => ({
      at,
      key,
      text: say(`debug.${key}`, { when: this.moment(at), ...values }),
    });
    const isOld = (at: number): boolean => !this.question.isRecent || traced.every((time) => time < at);
    return [
      ...started
        .slice(-50)
        .filter(isOld)
        .map((at) => this.startedAt(at, finding)),
      ...missed.flatMap((at) => {
        const state = this.past.at(entity.id, at)?.state;
        if (state === 'off') return finding('fired_while_off', at);
        if (state !== 'on' || at >= this.tracedSince() || isNear(traced, at) || !isOld(at)) return [];
        const test = this.unmetAt(at);
        return test ? finding('untraced_condition', at, { test }) : finding('untraced', at);
      }),
    ];
  }

  private startedAt(at: number, finding: (key: string, at: number, values?: object) => Finding): Finding {
    const device = this.question.about?.device;
    return device && this.past.at(device.id, at)?.state === 'unavailable'
      ? finding('untraced_offline', at, { name: this.call.narrator.name(device.id) })
      : finding('untraced_run', at);
  }

  private switchedOff(): string {
    const { pause } = this.question;
    const { entity } = this.automation;
    if (pause) return this.call.say('debug.paused', { until: this.moment(pause.until) });
    const [first, ...later] = this.past.of(entity.id);
    const last = later.at(-1);
    if (last?.state === 'off' && first)
      return this.call.say('debug.off_since', { when: this.moment(last.at) });
    return this.call.say(first?.state === 'off' && !last ? 'debug.off_throughout' : 'debug.off');
  }

  private waiting(key: string): string {
    const { narrator, say } = this.call;
    const { start, end } = this.question.span;
    if (this.triggers.length === 0) return narrator.say('runs.none');
    const when = narrator.list(wordTriggers(this.triggers, narrator), 'disjunction');
    const period = say(this.question.isRecent ? 'debug.lately' : 'debug.between', {
      start: this.moment(start),
      end: this.moment(end),
    });
    return say(`debug.${key}`, { when, period });
  }

  private neverSetOff(): string[] {
    const { say, language } = this.call;
    const { entity } = this.automation;
    const isReplayed = this.triggers.every((trigger) => this.past.firings(trigger)?.length === 0);
    if (!isReplayed && this.tracedSince() > this.question.span.start)
      return [say(storedIdOf(entity) ? 'debug.not_kept' : 'debug.no_id')];
    const lastRun = lastRunOf(entity);
    const lines = isReplayed
      ? [
          [this.waiting('never_fired'), ...this.triggers.flatMap((one) => this.nearMiss(one))].join(
            wordSpace(language),
          ),
        ]
      : [this.waiting('no_run'), ...this.unmetWhenDue()];
    return lastRun ? [...lines, say('debug.last_ran', { when: this.moment(lastRun) })] : lines;
  }

  /** A condition that would have stopped it anyway, the last time that it was due. */
  private unmetWhenDue(): string[] {
    const due = Math.max(...this.triggers.flatMap((trigger) => this.past.firings(trigger)?.at(-1) ?? []));
    const test = Number.isFinite(due) && this.unmetAt(due);
    return test ? [this.call.say('debug.would_stop', { test, when: this.moment(due) })] : [];
  }

  private unmetAt(at: number): string | undefined {
    const { conditions, triggers } = this.automation.program;
    const unmet = conditions.filter(isEnabled).find((one) => this.past.holds([one], at) === false);
    return unmet && wordCondition(unmet, triggers, this.call.narrator);
  }

  /** What the trigger's entities did instead. */
  private nearMiss(trigger: Mapping): string[] {
    const { narrator, say } = this.call;
    if (narrator.hides(trigger)) return [];
    if (this.past.firings({ ...trigger, for: 0 })?.length) return [say('debug.too_brief')];
    return idsOf(trigger.entity_id)
      .slice(0, 3)
      .flatMap((id) => {
        const states = [...new Set(this.past.of(id).map(({ state }) => state))];
        const numbers = states.map(Number).filter(Number.isFinite);
        const name = narrator.name(id);
        if (states.length === 1) return say('debug.stayed', { name, state: narrator.state(id, states[0]) });
        if (numbers.length < 2) return [];
        const [least = '', most = ''] = [Math.min(...numbers), Math.max(...numbers)].map((one) =>
          narrator.amount(id, one),
        );
        return say('debug.ranged', { name, least, most });
      });
  }

  /** What will keep it from working next time too. */
  private faults(): string[] {
    const { home, narrator, say } = this.call;
    const watched = [...new Set(entityIdsIn(this.triggers))];
    const offline = watched.filter(
      (id) => narrator.sees(id) && home.entities.get(id)?.state === 'unavailable',
    );
    const missing = narrator.sight ? [] : missingEntities(this.automation.program, home);
    return [
      ...(offline.length > 0
        ? [say('debug.trigger_offline', { names: narrator.names(offline), count: offline.length })]
        : []),
      ...(missing.length > 0 ? [say('debug.missing', { names: narrator.names(missing) })] : []),
    ];
  }
}
