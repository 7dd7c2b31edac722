import type { Glance, Scope } from '../../agent/feature.ts';
import { type Clock, DAY } from '../../core/clock.ts';
import { type Address, type Conversation, conversationOf, privateAddress } from '../../core/conversation.ts';
import type { Home, Sight } from '../../core/home.ts';
import { derivedId } from '../../core/ids.ts';
import type { Person } from '../../core/person.ts';
import type { Choice } from '../../core/question.ts';
import type { Field, Flow } from './definition/flow.ts';
import { type Setting, wordsIn } from './definition/templates.ts';
import { type Form, type Run, runSchema } from './run.ts';

const NOTE = 'flow';
/** Past this, a number is more likely about something else. */
const KEPT_MS = 7 * DAY;
export const COPIED = 'flow_copied';

export interface StoreDependencies {
  flows: Flow[];
  home: Home;
  clock: Clock;
  sight(person: Person): Sight;
  idleMs: number;
  /** Has the `flow_idle` event sent to the conversation at that time, in place of any earlier one. */
  remindAt(conversation: Conversation, at: number): Promise<void>;
}

export function settingOf({ home, clock }: StoreDependencies, { turn }: Glance): Setting {
  return { language: turn.language, zone: home.timeZone, now: clock.now() };
}

export function mayBeOpen({ notes }: Glance): boolean {
  return notes.get(NOTE, runSchema) !== undefined;
}

/** Keeps a conversation's open form, for one turn. */
export class FormStore {
  constructor(
    private readonly deps: StoreDependencies,
    readonly scope: Scope,
  ) {}

  get setting(): Setting {
    return settingOf(this.deps, this.scope);
  }

  get inGroup(): boolean {
    return Boolean(this.scope.turn.conversation.address.isGroup);
  }

  open(): Form | undefined {
    const run = this.scope.notes.get(NOTE, runSchema);
    const flow = this.deps.flows.find(({ name }) => name === run?.flow);
    return run && flow && this.deps.clock.now() - run.touchedAt < KEPT_MS
      ? this.formOf(flow, run)
      : undefined;
  }

  blank(flow: Flow): Form {
    const { id, language, conversation } = this.scope.turn;
    return this.formOf(flow, {
      id: derivedId(id, NOTE),
      flow: flow.name,
      language,
      values: {},
      vouched: {},
      hold: flow.confirm ? 'confirm' : undefined,
      revision: 0,
      touchedAt: this.deps.clock.now(),
      nudges: 0,
      reminded: false,
      group: flow.private && this.inGroup ? conversation.address : undefined,
    });
  }

  /** Stores the form as just touched, and starts its idle time again. */
  async keep({ run, now, language }: Form): Promise<void> {
    const { conversation } = this.scope.turn;
    const touched = { ...run, language, touchedAt: now };
    this.put(touched);
    this.copy(run, touched);
    const own = run.group && privateAddress(conversation.personId);
    const place = own ? conversationOf(own, conversation.personId) : conversation;
    if (!run.reminded) await this.deps.remindAt(place, now + this.deps.idleMs);
  }

  close({ run }: Form): void {
    this.put(undefined);
    this.copy(run, undefined);
  }

  put(run: Run | undefined): void {
    if (run) this.scope.notes.set(NOTE, run);
    else this.scope.notes.delete(NOTE);
  }

  /** A private flow that began in a group can be answered in either chat, so each tells the other. */
  private copy({ id, group }: Run, run: Run | undefined): void {
    const { personId } = this.scope.turn.conversation;
    const other: Address | undefined = group && (this.inGroup ? privateAddress(personId) : group);
    if (!other) return;
    const input = { kind: 'event', name: COPIED, payload: { id, run } } as const;
    this.scope.enqueue({ conversation: conversationOf(other, personId), input });
  }

  private formOf(flow: Flow, run: Run): Form {
    const found = new Map<Field, Choice[]>();
    const optionsOf = (field: Field): Choice[] => {
      if (!found.has(field)) found.set(field, this.optionsOf(field));
      return found.get(field) ?? [];
    };
    return { ...this.setting, flow, run, optionsOf };
  }

  private optionsOf(field: Field): Choice[] {
    const { language, person } = this.scope.turn;
    if (field.type === 'choice')
      return Object.entries(field.options).map(([value, words]) => ({
        value,
        label: wordsIn(language, words),
      }));
    if (field.type !== 'entity') return [];
    const sight = this.deps.sight(person);
    return [...this.deps.home.entities.values()]
      .filter((entity) => entity.domain === field.domain && sight(entity))
      .filter(
        ({ attributes }) => (Number(attributes.supported_features ?? 0) & field.feature) === field.feature,
      )
      .map(({ id, name }) => ({ value: id, label: name }))
      .sort((a, b) => a.value.localeCompare(b.value));
  }
}
