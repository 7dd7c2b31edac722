import type { Mapping } from '../../../core/json.ts';
import { NOTIFY_EVENT } from '../../../home/automations.ts';
import { hasTemplate, mappingOf } from '../../../mcp/policy/stored.ts';
import { isEnabled, partsOf } from '../stored/program.ts';
import { withoutSecrets } from '../stored/secrets.ts';
import { wordCall, wordScene } from './calls.ts';
import { wordCondition, wordConditions } from './conditions.ts';
import type { Narrator } from './narrator.ts';
import { wordTriggers } from './triggers.ts';

/** Words steps as a nested Markdown list. */
export class StepWorder {
  constructor(
    private readonly triggers: Mapping[],
    private readonly n: Narrator,
  ) {}

  lines(steps: unknown, isNested = false): string[] {
    return partsOf(steps)
      .filter(isEnabled)
      .flatMap((step) => {
        const lines = this.block(step) ?? [`- ${this.single(step, isNested)}`];
        return hasTemplate(step.enabled) ? under(this.n.gap('step.if_template'), lines) : lines;
      });
  }

  /** A step that holds no others. */
  single(step: Mapping, isNested = false): string {
    const { n } = this;
    if ('condition' in step)
      return n.say(isNested ? 'step.only_if_here' : 'step.only_if', {
        test: wordCondition(step, this.triggers, n),
      });
    if ('wait_for_trigger' in step) {
      const when = n.list(wordTriggers(partsOf(step.wait_for_trigger), n), 'disjunction');
      return this.withTimeout(n.say('step.wait_for', { when }), step);
    }
    if ('wait_template' in step) return this.withTimeout(n.gap('step.wait_template'), step);
    if ('delay' in step) return n.say('step.delay', { span: n.span(step.delay) });
    if ('stop' in step) return n.say(step.error ? 'step.fail' : 'step.stop');
    if ('variables' in step) return n.gap('step.variables');
    if (n.hides(step)) return n.say('hidden.step');
    if ('action' in step) return wordCall(step, n);
    if ('event' in step) return this.event(step);
    if ('set_conversation_response' in step)
      return n.say('step.answer', { text: n.text(step.set_conversation_response ?? '') });
    if (!('device_id' in step)) return n.gap('step.unknown');
    const device = n.home.devices.get(String(step.device_id))?.name;
    const what =
      n.names(step.entity_id) || (device === undefined ? n.say('removed') : n.say('plain', { name: device }));
    const text = n.gap('call.named_for', { service: String(step.type).replaceAll('_', ' '), what });
    return n.withRest(text, step, ['device_id', 'entity_id', 'domain', 'type']);
  }

  private event({ event, event_data }: Mapping): string {
    const { n } = this;
    const data = mappingOf(event_data);
    if (event !== NOTIFY_EVENT)
      return n.withFields(n.say('step.event', { name: String(event) }), Object.entries(withoutSecrets(data)));
    if (n.sight) return n.say('call.notify_hidden');
    const to =
      data.to === undefined ? n.say('the_admins') : n.list([data.to].flat().map((one) => n.text(one)));
    return n.withRest(n.say('step.tell', { to, message: n.text(data.message) }), data, ['to', 'message']);
  }

  private withTimeout(text: string, { timeout, continue_on_timeout }: Mapping): string {
    if (timeout === undefined) return text;
    return this.n.say(continue_on_timeout === false ? 'step.or_stop' : 'step.or_go_on', {
      text,
      span: this.n.span(timeout),
    });
  }

  private block(step: Mapping): string[] | undefined {
    const { n } = this;
    if ('if' in step) return this.branches([{ conditions: step.if, sequence: step.then }], step.else);
    if ('choose' in step) return this.branches(partsOf(step.choose), step.default);
    if ('repeat' in step) return this.loop(mappingOf(step.repeat));
    if ('sequence' in step) {
      const lines = this.lines(step.sequence, true);
      return partsOf(step.sequence).length > 1 ? under(n.say('step.in_order'), lines) : lines;
    }
    if ('parallel' in step) return under(n.say('step.together'), this.lines(step.parallel, true));
    const { entities } = mappingOf(step.data);
    if (step.action !== 'scene.apply' || typeof entities !== 'object') return undefined;
    return wordScene(entities, n).map((line) => `- ${line}`);
  }

  private branches(options: Mapping[], otherwise: unknown): string[] {
    const { n } = this;
    const chosen = options.flatMap(({ conditions, sequence }, at) =>
      under(
        n.say(at === 0 ? 'step.if' : 'step.else_if', { test: this.test(conditions) }),
        this.body(sequence),
      ),
    );
    const rest = this.lines(otherwise, true);
    return [...chosen, ...(rest.length > 0 && chosen.length > 0 ? under(n.say('step.else'), rest) : rest)];
  }

  private loop(repeat: Mapping): string[] {
    const { n } = this;
    const kind = ['while', 'until'].find((key) => key in repeat);
    const count = Number(
      repeat.count ?? (Array.isArray(repeat.for_each) ? repeat.for_each.length : undefined),
    );
    const counted = (): string =>
      Number.isFinite(count) ? n.say('step.times', { count }) : n.gap('step.times_template');
    return under(
      kind ? n.say(`step.${kind}`, { test: this.test(repeat[kind]) }) : counted(),
      this.body(repeat.sequence),
    );
  }

  private body(steps: unknown): string[] {
    const lines = this.lines(steps, true);
    return lines.length > 0 ? lines : [`- ${this.n.say('step.nothing')}`];
  }

  private test(conditions: unknown): string {
    return this.n.list(wordConditions(conditions, this.triggers, this.n)) || this.n.say('condition.always');
  }
}

function under(heading: string, lines: string[]): string[] {
  return [`- ${heading}`, ...lines.map((line) => `  ${line}`)];
}
