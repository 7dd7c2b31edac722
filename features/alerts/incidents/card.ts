import { escapeMarkdown } from '../../../core/markdown.ts';
import type { Person } from '../../../core/person.ts';
import type { Button, Reply } from '../../../core/reply.ts';
import { label, t } from '../../../core/translate.ts';
import type { Incident } from '../../../db/incidents.ts';
import { clockTimeOf } from '../../../language/time/local.ts';
import type { Host } from '../../host.ts';
import { languageOf } from '../post.ts';
import { remedyButton } from '../remedies.ts';
import { wordHazard } from '../wording.ts';
import { valvesFor } from './hazards.ts';

/** An incident as one person sees it. */
export function cardOf(incident: Incident, reader: Person, people: Person[], host: Host): Reply {
  const { id, round, hazard, toldClear } = incident;
  const language = languageOf(reader);
  const key = `alert:${id}:${round}`;
  if (hazard === 'blind') return { key, text: t(language, toldClear ? 'alerts:back' : 'alerts:away') };
  const heading = t(language, toldClear ? 'alerts:card.cleared' : 'alerts:card.raised', {
    what: wordHazard(incident, language),
  });
  const text = [heading, ...detailsOf(incident, reader, people, host)].join('\n');
  const isOver = toldClear || incident.closedAt !== undefined;
  return { key, text, urgent: true, buttons: isOver ? undefined : buttonsOf(incident, reader, host) };
}

function detailsOf(incident: Incident, reader: Person, people: Person[], { home, rights }: Host): string[] {
  const { raisedAt, clearedAt, toldClear, count, repeats, takenBy, mutedBy, snoozed } = incident;
  const say = (key: string, values = {}): string => t(languageOf(reader), `alerts:card.${key}`, values);
  const time = (at: number): string => clockTimeOf(at, home.timeZone);
  const nameOf = (id: string): string => people.find((person) => person.id === id)?.name ?? say('someone');
  const sensor = home.entities.get(incident.entityId);
  const isNamed = reader.role === 'admin' || (sensor && rights.sight(reader)(sensor));
  const source = isNamed ? escapeMarkdown(incident.name) : say('a_sensor');
  return [
    say(toldClear ? 'lasted' : 'since', { source, from: time(raisedAt), to: time(clearedAt ?? 0) }),
    count > 1 && say(clearedAt === undefined || toldClear ? 'count' : 'count_clear', { times: count }),
    clearedAt === undefined && sensor?.state === 'unavailable' && say('silent'),
    takenBy && say(toldClear ? 'was_taken' : 'taken', { name: nameOf(takenBy) }),
    !toldClear && snoozed && say('snoozed', { name: nameOf(snoozed.by), until: time(snoozed.until) }),
    mutedBy && say('muted', { name: nameOf(mutedBy) }),
    repeats > 0 && !(takenBy || snoozed || mutedBy || toldClear) && say('untaken'),
  ].filter((line) => typeof line === 'string');
}

function buttonsOf({ id, hazard, takenBy }: Incident, reader: Person, { home, rights }: Host): Button[][] {
  const language = languageOf(reader);
  const button = (answer: string): Button => ({
    label: label(language, `alerts:button.${answer}`),
    data: `alert:${answer}:${id}`,
  });
  const remedies = valvesFor(hazard, home)
    .filter(rights.sight(reader))
    .map((valve) => [remedyButton('close', valve, language)]);
  return [
    takenBy ? [] : [button('take'), button('snooze')],
    ...remedies,
    reader.role === 'admin' ? [button('mute')] : [],
  ];
}
