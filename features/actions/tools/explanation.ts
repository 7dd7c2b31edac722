import { DateTime } from 'luxon';
import type { Entity, Sight } from '../../../core/home.ts';
import { wordSpace } from '../../../core/language.ts';
import type { Person } from '../../../core/person.ts';
import { capitalised, hasMessage, t } from '../../../core/translate.ts';
import type { People } from '../../../db/people.ts';
import { wordState } from '../../../home/actions/step-text.ts';
import { daysBetween } from '../../../language/time/local.ts';
import type { Cause, Change } from './causes.ts';

/** Who asks, and when. */
export interface Audience {
  person: Person;
  language: string;
  sight: Sight;
  now: DateTime;
  people: People;
}

/** Automations and people are seldom exposed, and only the rules should hide the name of a cause. */
export function mayName(entity: Entity, sight: Sight): boolean {
  return sight({ ...entity, exposed: true });
}

function wordTime(at: number, { language, now }: Audience): string {
  const then = DateTime.fromMillis(at, { zone: now.zone, locale: language });

  const day = ['today', 'yesterday'][daysBetween(then, now)] ?? 'earlier';
  const date = then.toLocaleString({ month: 'long', day: 'numeric' });
  return t(language, `actions:when.${day}`, { time: then.toFormat('HH:mm'), date });
}

async function wordPerson(id: string, { person, language, people }: Audience): Promise<string> {
  if (id === person.id) return t(language, 'actions:you');
  // A guest is not told who lives here.
  const found = person.role === 'guest' ? undefined : await people.find(id);
  const isNamed = found && found.name !== found.id;
  return isNamed ? t(language, 'actions:named', { name: found.name }) : t(language, 'actions:someone');
}

async function wordCause(cause: Cause, audience: Audience): Promise<string> {
  const { language, sight } = audience;
  const nameOf = (entity: Entity | undefined): string | undefined =>
    entity && mayName(entity, sight) ? entity.name : undefined;
  const say = (key: string, values: Record<string, string> = {}): string =>
    t(language, `actions:because.${key}`, values);

  if (cause.by === 'hearth') {
    const { personId, approvedBy, undoes } = cause.effect;
    const [who, name] = [await wordPerson(personId, audience), nameOf(cause.through)];
    const key = undoes ? 'undo' : name ? 'hearth_through' : 'hearth';
    const asked = say(key, { who, name: name ?? '' });
    if (!approvedBy || approvedBy === personId) return say('sentence', { text: asked });
    return say('approved', { text: asked, who: await wordPerson(approvedBy, audience) });
  }
  if (!('source' in cause)) return say(cause.by);
  const name = nameOf(cause.source);
  const trigger = 'trigger' in cause && cause.by === 'automation' && nameOf(cause.trigger);
  if (!name) return say(`some_${cause.by}`);
  return trigger ? say('triggered', { name, trigger }) : say(cause.by, { name });
}

/** "Hall Light came on at 02:14 today. The automation “…” did it.", as Markdown. */
export async function wordChange(
  entity: Entity,
  change: Change,
  cause: Cause,
  audience: Audience,
): Promise<string> {
  const { language } = audience;
  const known = [`${entity.deviceClass}_${change.state}`, change.state].find(
    (key) => /^\w+$/.test(key) && hasMessage(language, `actions:became.${key}`),
  );
  const what = t(language, `actions:became.${known ?? 'other'}`, {
    name: entity.name,
    state: wordState(language, change.state),
    when: wordTime(change.at, audience),
  });
  const isSensed = cause.by === 'unknown' && entity.domain === 'binary_sensor';
  const why = isSensed ? t(language, 'actions:because.sensed') : await wordCause(cause, audience);
  return [what, capitalised(why)].join(wordSpace(language));
}
