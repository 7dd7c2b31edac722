import { z } from 'zod';
import { carryOut } from '../../agent/carry-out.ts';
import type { Action, Scope } from '../../agent/feature.ts';
import { bullets, paragraphs } from '../../agent/reply/lists.ts';
import { askWhich } from '../../agent/resolver/clarify.ts';
import { escapeMarkdown } from '../../core/markdown.ts';
import type { Reply } from '../../core/reply.ts';
import { ToolError } from '../../core/tool-server.ts';
import { capitalised, label, t } from '../../core/translate.ts';
import { stateText } from '../../home/state-text.ts';
import { wordMoment } from '../../language/time/wording.ts';
import type { Host } from '../host.ts';
import { answerSchema } from './explain.ts';
import { healthSchema } from './health/tool.ts';
import type { Context, Request, Subject } from './read/request.ts';
import { Drafter } from './write/from-sentence.ts';
import { LONGEST_NAME, versionsSchema } from './write/tools.ts';

export const RESTORE_BUTTON = 'restore_automation';
export const YES = 'yes';
const MOST_CHOICES = 8;
const FOR_ADMINS: Request['kind'][] = ['create', 'change', 'delete', 'restore', 'from_plan', 'unread'];

const storedSchema = z.object({ version: z.string(), config: z.record(z.string(), z.unknown()) });
const causeSchema = z.object({ sentence: z.string(), earlier: z.array(z.string()), found: z.boolean() });
const plansSchema = z.array(z.object({ id: z.string(), plan: z.string() }));

/** What is kept with "Which one?": the message is read again once that is known. */
export const choiceSchema = z.object({ automationOf: z.string() });

/** Turns a request into tool calls, and their results into the reply. Failures are worded by the loop. */
export class Responder {
  private readonly drafter: Drafter;

  /** `chosen` is the answer to "Which one?", if that was asked. */
  constructor(
    private readonly host: Pick<Host, 'home' | 'rights'>,
    private readonly scope: Scope,
    private readonly context: Context,
    private readonly text: string,
    private readonly chosen?: string,
  ) {
    const { person, language } = scope.turn;
    this.drafter = new Drafter(host, { person, language, signal: scope.signal }, text);
  }

  async respond(request: Request): Promise<Reply | undefined> {
    if (FOR_ADMINS.includes(request.kind) && this.context.person.role !== 'admin')
      return this.failed('edit.admins_only');
    try {
      return await this.dispatch(request);
    } catch (error) {
      if (!(error instanceof ToolError)) throw error;
      // A model may find a way where the composer has none.
      if (error.kind === 'bad_input' && this.scope.model) return undefined;
      return error.reply ? { text: error.reply, status: 'failed' } : this.failed('edit.unread');
    }
  }

  private async dispatch(request: Request): Promise<Reply | undefined> {
    switch (request.kind) {
      case 'ambiguous':
        return askWhich(this.text, request, this.context, this.scope);
      case 'unread':
      case 'left_over':
        return undefined;
      case 'ask':
        return this.tell(request.tool, request.args);
      case 'health': {
        const health = await this.read('home_health', { only: request.only }, healthSchema);
        if (!health) return { text: '' };
        const { problems, isComplete, lines, closing } = health;
        const verdict =
          request.isYesOrNo && isComplete ? [this.say(problems > 0 ? 'health.yes' : 'health.no')] : [];
        return { text: [...verdict, ...lines, ...closing].join('\n\n') };
      }
      case 'cause':
        return this.cause(request);
      case 'trouble':
        return this.trouble(request.devices);
      case 'switch_all':
        return this.switchAll(request);
      case 'notes':
      case 'install':
        return this.withOne(request.updates, (update) => {
          const version = String(this.host.home.entities.get(update)?.attributes.latest_version);
          return request.kind === 'notes'
            ? this.tell('release_notes', { update })
            : this.act('install_update', { update, version });
        });
      case 'create':
        return this.act('save_automation', {
          alias: capitalised(request.text).slice(0, LONGEST_NAME),
          ...(await this.drafter.fromSketch(request.sketch)),
        });
      case 'from_plan':
        return this.fromPlan(request.words);
      default:
        return this.withSubject(request.subject, (automation) => this.about(automation, request));
    }
  }

  private async about(automation: string, request: Extract<Request, { subject: Subject }>): Promise<Reply> {
    switch (request.kind) {
      case 'explain':
        return this.tell('explain_automation', { automation });
      case 'debug':
        return this.tell('debug_automation', { automation, ...request.period });
      case 'pause':
        return this.act('pause_automation', { automation, until: request.until });
      case 'resume':
        return this.act('resume_automation', { automation });
      case 'versions':
      case 'restore':
        return this.versions(automation, request.kind === 'restore');
      default: {
        const stored = await this.read('read_automation', { automation }, storedSchema);
        if (!stored) return { text: '' };
        const { version, config } = stored;
        if (request.kind !== 'change') return this.act('delete_automation', { automation, version });
        return this.act('save_automation', {
          automation,
          version,
          ...(await this.drafter.changed(config, request.change)),
        });
      }
    }
  }

  /** Of the devices that the words may mean, those to which it happened. */
  private async cause({
    devices,
    args,
    direction,
    isHabit,
  }: Extract<Request, { kind: 'cause' }>): Promise<Reply> {
    const outcomes = await this.scope.act(
      devices.map((entity_id) => ({ name: 'explain_change', args: { entity_id, ...args } })),
    );
    const all = outcomes.flatMap(({ data }) => causeSchema.safeParse(data).data ?? []);
    const told = (all.some(({ found }) => found) ? all.filter(({ found }) => found) : all).flatMap(
      ({ sentence, earlier }) => ('start' in args ? [sentence, ...earlier] : sentence),
    );
    const setUp = isHabit
      ? await this.tell('find_automations', { entity_id: devices, direction })
      : undefined;
    return {
      text: paragraphs(...told, setUp?.text ?? false),
      private: outcomes.some((outcome) => outcome.private) || undefined,
    };
  }

  private async trouble(entity_id: string[]): Promise<Reply | undefined> {
    const { home } = this.host;
    const devices = entity_id.flatMap((id) => home.entities.get(id) ?? []);
    if (devices.some(({ state }) => state === 'unavailable')) {
      const health = await this.read('home_health', { only: 'offline', entity_id }, healthSchema);
      return { text: health ? paragraphs(...health.lines, this.say('health.reconnect')) : '' };
    }
    // A model can look further than whether it answers.
    if (this.scope.model) return undefined;
    const lines = devices.map((device) =>
      this.say('health.reachable', {
        name: device.name,
        state: stateText(this.scope.turn.language, device, device.state),
      }),
    );
    return { text: paragraphs(...lines) };
  }

  /** They are named first, since one may guard the house, or have been switched off for good. */
  private async switchAll({ to, ids, until }: Extract<Request, { kind: 'switch_all' }>): Promise<Reply> {
    const { language } = this.scope.turn;
    const affected = ids
      .flatMap((id) => this.host.home.entities.get(id) ?? [])
      .filter(({ state }) => state === (to === 'pause' ? 'on' : 'off'));
    if (affected.length === 0) return this.tell('find_automations', to === 'pause' ? {} : { only: 'off' });
    if (this.chosen === YES)
      return carryOut(
        this.scope,
        ...affected.map(({ id }) => ({
          name: `${to}_automation`,
          args: { automation: id, ...(until && { until }) },
        })),
      );
    if (this.chosen) return { text: t(language, 'questions:left_alone') };
    const { now, ontology } = this.context;
    const question = until
      ? this.say('pause.all_until', {
          until: wordMoment(Date.parse(until), language, now, ontology.home.timeZone),
        })
      : this.say(`pause.all_${to}`);
    const reply = await this.scope.ask({
      text: `${question}\n${bullets(affected.map(({ name }) => escapeMarkdown(name)))}`,
      choices: [YES, 'no'].map((value) => ({ label: label(language, `agent:guess.${value}`), value })),
      resume: { automationOf: this.text } satisfies z.infer<typeof choiceSchema>,
    });
    return { ...reply, private: affected.some(({ exposed }) => !exposed) || undefined };
  }

  private async versions(automation: string, restores: boolean): Promise<Reply> {
    const found = await this.read('automation_versions', { automation }, versionsSchema);
    if (!found) return { text: '' };
    const { changes, version, text } = found;
    const [latest] = changes;
    if (restores && latest?.restorable)
      return this.act('restore_automation', { change: latest.change, version });
    const buttons = changes.flatMap(({ change, restorable }, at) =>
      restorable
        ? [
            [
              {
                label: label(this.scope.turn.language, 'automations:versions.restore', { number: at + 1 }),
                data: `${RESTORE_BUTTON}:${change}:${version}`,
              },
            ],
          ]
        : [],
    );
    return { text, buttons };
  }

  private async fromPlan(words: string): Promise<Reply | undefined> {
    const plans = await this.read('plans_to_automate', { words }, plansSchema);
    if (!plans) return { text: '' };
    if (plans.length === 0) return this.failed('plan.none');
    const justMade = words ? [] : plans.filter(({ id }) => this.context.newPlans?.includes(id));
    return this.withOne(
      (justMade.length > 0 ? justMade : plans).map(({ id, plan }) => ({ id, name: plan })),
      (id) => this.act('automate_plan', { id }),
      'plan.which',
    );
  }

  private async withSubject(
    subject: Subject,
    then: (id: string) => Promise<Reply>,
  ): Promise<Reply | undefined> {
    const found =
      'devices' in subject
        ? await this.read('find_automations', { entity_id: subject.devices }, answerSchema)
        : undefined;
    const ids =
      'ids' in subject ? subject.ids : (found?.ids ?? []).filter((id) => id.startsWith('automation.'));
    if (ids.length === 0)
      return 'ids' in subject ? this.tell('find_automations', {}) : { text: found?.text ?? '' };
    return this.withOne(
      ids.flatMap((id) => this.host.home.entities.get(id) ?? []),
      then,
    );
  }

  private async withOne(
    options: { id: string; name: string }[],
    then: (id: string) => Promise<Reply>,
    question = 'which',
  ): Promise<Reply> {
    const [only, another] = this.chosen ? options.filter(({ id }) => id === this.chosen) : options;
    if (only && !another) return then(only.id);
    const reply = await this.scope.ask({
      text: this.say(question),
      choices: options.slice(0, MOST_CHOICES).map(({ id, name }) => ({ label: name, value: id })),
      resume: { automationOf: this.text } satisfies z.infer<typeof choiceSchema>,
    });
    return {
      ...reply,
      private: options.some(({ id }) => !this.context.ontology.things.has(id)) || undefined,
    };
  }

  private async read<T>(name: string, args: object, schema: z.ZodType<T>): Promise<T | undefined> {
    const [outcome] = await this.scope.act([{ name, args }]);
    return schema.safeParse(outcome?.data).data;
  }

  private async tell(name: string, args: object): Promise<Reply> {
    return { text: (await this.read(name, args, answerSchema))?.text ?? '' };
  }

  private act(name: Action['name'], args: object): Promise<Reply> {
    return carryOut(this.scope, { name, args: JSON.parse(JSON.stringify(args)) });
  }

  private say(key: string, values = {}): string {
    return t(this.scope.turn.language, `automations:${key}`, values);
  }

  private failed(key: string): Reply {
    return { text: this.say(key), status: 'failed' };
  }
}
