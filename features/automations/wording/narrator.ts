import { stateOf } from '../../../agent/resolver/wording.ts';
import type { Home, Sight } from '../../../core/home.ts';
import { isEmpty, type Mapping } from '../../../core/json.ts';
import { escapeMarkdown } from '../../../core/markdown.ts';
import { hasMessage, label, listOf, t } from '../../../core/translate.ts';
import { domainOf } from '../../../home/actions/services.ts';
import { isOffline } from '../../../home/kinds/states.ts';
import { wordMoment, wordSpan } from '../../../language/time/wording.ts';
import { hasTemplate, itemsOf, mappingOf } from '../../../mcp/policy/stored.ts';
import { idsOf, secondsOf } from '../stored/program.ts';
import { ENTITY_ID, entityIdsIn, PLACES, REGISTRY_ID } from '../stored/references.ts';
import { withoutSecrets } from '../stored/secrets.ts';

/** These change nothing that a part does to the home. */
const INCIDENTAL = ['alias', 'id', 'note', 'metadata', 'variables', 'continue_on_error', 'response_variable'];
const LONGEST_VALUE = 120;

type Join = 'conjunction' | 'disjunction';

/** Its state is any text, so "home" in a list of modes is not "at home". */
export function hasFreeText(id: string): boolean {
  return /select$|text$|^sensor$/.test(domainOf(id));
}

/** Words the pieces of an automation for one reader, as Markdown, and counts what it could not word. */
export class Narrator {
  gaps = 0;
  /** It has named something that is not exposed, which a group must not read. */
  namedUnexposed = false;

  /** Without `sight` the reader is an admin, who may know of everything. */
  constructor(
    readonly language: string,
    readonly home: Home,
    readonly sight?: Sight,
  ) {}

  say(key: string, values: Record<string, string | number> = {}): string {
    return t(this.language, `automation-parts:${key}`, values);
  }

  knows(key: string): boolean {
    return /^[\w.]+$/.test(key) && hasMessage(this.language, `automation-parts:${key}`);
  }

  gap(key: string, values: Record<string, string | number> = {}): string {
    this.gaps++;
    return this.say(key, values);
  }

  list(items: string[], join: Join = 'conjunction'): string {
    return listOf(this.language, items, join);
  }

  sees(id: string): boolean {
    const entity = this.home.entities.get(id);
    return !this.sight || (entity !== undefined && this.sight(entity));
  }

  /** Whether a part is about something that the reader may not know of. */
  hides(part: Mapping): boolean {
    if (!this.sight) return false;
    const seesDevice = (id: string): boolean =>
      [...this.home.entities.values()].some((entity) => entity.deviceId === id && this.sees(entity.id));
    const devices = idsOf(part.device_id ?? mappingOf(part.target).device_id);
    return !(entityIdsIn(part).every((id) => this.sees(id)) && devices.every(seesDevice));
  }

  name(id: string): string {
    if (hasTemplate(id)) return this.gap('template.target');
    if (!this.sees(id)) return this.say('hidden.device');
    const entity = this.home.entities.get(id);
    if (!entity) return this.say(REGISTRY_ID.test(id) ? 'removed' : 'missing', { id });
    this.namedUnexposed ||= !entity.exposed;
    const key = `named.${entity.domain}`;
    return this.knows(key) ? this.say(key, { name: entity.name }) : escapeMarkdown(entity.name);
  }

  names(ids: unknown, join: Join = 'conjunction'): string {
    return this.list(
      idsOf(ids).map((id) => this.name(id)),
      join,
    );
  }

  /** "Hall Light and the lights in Kitchen". Empty if it names nothing. */
  target(target: unknown, domain: string, join: Join = 'conjunction'): string {
    if (typeof target === 'string') return this.gap('template.target');
    const { entity_id, exclude, ...places } = mappingOf(target);
    const kind = this.say(this.knows(`kinds.${domain}`) ? `kinds.${domain}` : 'kinds.other');
    const entities = idsOf(entity_id)
      .filter((id) => id !== 'none')
      .map((id) => (id === 'all' ? this.say('target.all', { kind }) : this.name(id)));
    const swept = Object.entries(PLACES).flatMap(([key, registry]) =>
      itemsOf(places[key])
        .map(String)
        .map((id) => {
          if (hasTemplate(id)) return this.gap('template.target');
          const name = this.home[registry].get(id)?.name;
          return name === undefined
            ? this.say(`target.no_${key}`, { id })
            : this.say(`target.${key}`, { kind, name });
        }),
    );
    const what = this.list([...entities, ...swept], join);
    return isEmpty(exclude)
      ? what
      : this.say('target.except', { what, except: this.target(exclude, domain) });
  }

  /** What follows "is". */
  state(id: string, state: unknown): string {
    const entity = this.home.entities.get(id);
    const unit = entity?.attributes.unit_of_measurement;
    const text = String(state);
    if (unit && text.trim() && Number.isFinite(Number(text))) return this.amount(id, text);
    if (this.knows(`states.${text}`)) return this.say(`states.${text}`);
    if (hasFreeText(id) && !isOffline(text)) return this.say('quoted', { text });
    return stateOf(this.language, {
      id,
      name: '',
      state: text,
      device_class: entity?.deviceClass ?? undefined,
    });
  }

  /** A number in the entity's unit, or the entity that holds the number. */
  amount(id: string | undefined, value: unknown): string {
    if (ENTITY_ID.test(String(value))) return this.name(String(value));
    const unit = String(this.home.entities.get(id ?? '')?.attributes.unit_of_measurement ?? '');
    return escapeMarkdown(`${value}${/^[%°]|^$/.test(unit) ? '' : ' '}${unit}`);
  }

  span(value: unknown): string {
    const seconds = secondsOf(value);
    if (seconds === undefined) return this.gap('template.span');
    return Math.abs(seconds) < 1
      ? this.say('seconds', { seconds })
      : wordSpan(Math.abs(seconds), this.language);
  }

  /** "30 minutes before sunset". */
  shifted(what: string, offset: unknown): string {
    const seconds = secondsOf(offset ?? 0);
    if (seconds === 0) return what;
    const side = seconds === undefined ? 'around' : seconds < 0 ? 'before' : 'after';
    return this.say(`shifted.${side}`, { span: this.span(offset), what });
  }

  /** A time of day, or the entity that holds one. */
  time(value: unknown): string {
    if (hasTemplate(value)) return this.gap('template.time');
    const [, hours, rest] = /^(\d+)(:\d\d(?::(?!00)\d\d)?)/.exec(String(value)) ?? [];
    return hours ? `${hours.padStart(2, '0')}${rest}` : this.say('time_in', { name: this.names(value) });
  }

  days(value: unknown, join: Join): string {
    const days = [...new Set(idsOf(value))].sort();
    const known = `days.${days.join('_')}`;
    if (this.knows(known)) return this.say(known);
    return this.list(
      idsOf(value).map((day) => (this.knows(`days.${day}`) ? this.say(`days.${day}`) : escapeMarkdown(day))),
      join,
    );
  }

  moment(at: number, now: number): string {
    return wordMoment(at, this.language, now, this.home.timeZone);
  }

  /** Text that the automation sends or compares. */
  text(value: unknown): string {
    return hasTemplate(value)
      ? this.gap('template.text')
      : this.say('quoted', { text: String(value).trim() });
  }

  /** Adds the fields of a part that its wording did not account for, so that none is passed over in silence. */
  withRest(text: string, part: Mapping, read: string[]): string {
    const rest = Object.entries(withoutSecrets(part)).filter(
      ([key, value]) =>
        !read.includes(key) &&
        !INCIDENTAL.includes(key) &&
        !isEmpty(value) &&
        !(key === 'enabled' && value === true),
    );
    return this.withFields(text, rest);
  }

  withFields(text: string, fields: [string, unknown][]): string {
    if (fields.length === 0) return text;
    if (this.sight) return this.gap('with_more', { text });
    const worded = fields.map(([key, value]) =>
      this.say('field', { key: key.replaceAll('_', ' '), value: this.value(value) }),
    );
    return this.gap('with', {
      text,
      fields: worded.join(label(this.language, 'automation-parts:between_fields')),
    });
  }

  private value(value: unknown): string {
    if (hasTemplate(value)) return this.say('template.value');
    if (this.home.entities.has(String(value))) return this.name(String(value));
    const text = typeof value === 'object' ? JSON.stringify(value) : String(value);
    return escapeMarkdown(text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text);
  }
}

/** How one kind of trigger or condition is worded, and the fields which that accounts for. */
export interface Worder {
  reads: string[];
  word(part: Mapping, narrator: Narrator): string;
}
