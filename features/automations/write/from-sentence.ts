import type { Mapping } from '../../../core/json.ts';
import { plainText } from '../../../core/markdown.ts';
import type { ServiceRequest } from '../../../core/rights.ts';
import { ToolError } from '../../../core/tool-server.ts';
import { capitalised, t } from '../../../core/translate.ts';
import { type ConditionArgs, conditionOf } from '../../../home/condition-args.ts';
import { wordCondition } from '../../../home/condition-text.ts';
import type { Condition } from '../../../home/conditions.ts';
import type { Host } from '../../host.ts';
import type { Change } from '../read/request.ts';
import type { Sketch } from '../read/sketch.ts';
import { Composer, combined } from './compose.ts';
import { shifted, withBrightness, withConditions, withSchedule, withWait } from './edits.ts';
import type { Draft } from './tools.ts';

/** Turns what was read of a sentence into the arguments of `save_automation`. Throws a `ToolError` where it cannot. */
export class Drafter {
  private readonly composer: Composer;

  constructor(
    private readonly host: Pick<Host, 'home' | 'rights'>,
    private readonly writer: Pick<ServiceRequest, 'person' | 'language' | 'signal'>,
    private readonly sentence: string,
  ) {
    this.composer = new Composer(host.home, host.rights, writer);
  }

  async fromSketch(sketch: Sketch): Promise<Draft> {
    const first = await this.part(sketch);
    return sketch.second ? combined([first, await this.part(sketch.second)]) : first;
  }

  async changed(config: Mapping, change: Change): Promise<Draft> {
    if ('sketch' in change) return this.fromSketch(change.sketch);
    const draft = this.edited(config, change);
    // "To 9pm on weekends" does not say what becomes of the other days.
    const dropsDays = 'repeats' in change && !change.only && draft?.conditions;
    if (draft && !dropsDays) return draft;
    const reply = t(this.writer.language, `automations:edit.unclear_${dropsDays ? 'days' : 'change'}`, {
      name: String(config.alias),
    });
    throw new ToolError('bad_input', 'It is unclear what to change.', reply);
  }

  private edited(config: Mapping, change: Exclude<Change, { sketch: Sketch }>): Draft | undefined {
    if ('alias' in change) return change;
    if ('conditions' in change)
      return withConditions(
        config,
        change.conditions.map((args) => this.composer.condition(this.resolved(args))),
      );
    if ('shiftSeconds' in change) return shifted(config, change.shiftSeconds);
    if ('repeats' in change) return withSchedule(config, change.repeats, this.composer);
    if ('brightness' in change) return withBrightness(config, change.brightness);
    return withWait(config, change);
  }

  private part({
    event,
    repeats: [repeat] = [],
    conditions,
    order,
    later,
  }: Sketch): ReturnType<Composer['draft']> {
    const { person, language } = this.writer;
    const anyOf = event ? [this.resolved(event.condition)] : [];
    const message =
      order.message || anyOf.map((one) => capitalised(plainText(wordCondition(one, language)))).join();
    return this.composer.draft({
      start: repeat ? { repeat } : { anyOf, holdSeconds: event?.holdSeconds ?? 0 },
      conditions: conditions.map((args) => this.resolved(args)),
      calls: order.calls,
      tell:
        order.message === undefined
          ? undefined
          : {
              to: order.toEveryone ? 'everyone' : person.name,
              message: message || capitalised(this.sentence),
            },
      later,
    });
  }

  private resolved(args: ConditionArgs): Condition {
    return conditionOf(args, this.host.home, this.host.rights.sight(this.writer.person));
  }
}
