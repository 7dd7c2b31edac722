import { carryOut } from '../../../agent/carry-out.ts';
import type { Candidate, Glance } from '../../../agent/feature.ts';
import { paragraphs } from '../../../agent/reply/lists.ts';
import { DAY } from '../../../core/clock.ts';
import type { Person } from '../../../core/person.ts';
import { isAdult } from '../../../core/person.ts';
import type { Reply } from '../../../core/reply.ts';
import { t } from '../../../core/translate.ts';
import { type Hazard, hazards, type Incident, Incidents } from '../../../db/incidents.ts';
import { People } from '../../../db/people.ts';
import type { Utterance } from '../../../language/utterance.ts';
import type { Host } from '../../host.ts';
import { wordHazard } from '../wording.ts';
import { alertWords, matches } from '../words.ts';
import { cardOf } from './card.ts';

const MAX_INCIDENTS = 5;

/** "On it", typed instead of tapped, and "where's the leak?". */
export async function readAboutAlert(said: Utterance, { turn }: Glance, host: Host): Promise<Candidate[]> {
  const { person, language } = turn;
  const says = (kind: 'on_it' | 'harmless' | 'recap'): boolean => matches(kind, said.gist).length > 0;
  const named = says('recap') ? hazardsIn(said.gist) : [];

  if (!isAdult(person) || said.isConditional || !(named.length > 0 || says('on_it') || says('harmless')))
    return [];
  const recent = await new Incidents(host.storage.db).recent(host.clock.now() - DAY, MAX_INCIDENTS);
  const meant = recent.filter(({ hazard }) => named.includes(hazard));
  if (meant.length > 0)
    return [{ unread: [], onlyReads: true, run: () => recap(meant, { ...person, language }, host) }];
  const [only, another] = recent.filter(isUntaken);
  if (!only || another || named.length > 0) return [];
  // Taking an alert stops its repeats, so anything but the button's own words is asked about.
  const question = t(language, 'alerts:take', { what: wordHazard(only, language) });
  const guess = says('on_it') && said.clauses.length === 1 ? undefined : { question };
  const action = { name: 'answer_alert', args: { id: only.id, answer: 'take' } };
  return [{ unread: [], guess, run: (scope) => carryOut(scope, action) }];
}

function hazardsIn(text: string): Hazard[] {
  return hazards.filter((hazard) => alertWords.some((words) => words.hazards[hazard]?.test(text)));
}

function isUntaken({ hazard, takenBy, toldClear, closedAt }: Incident): boolean {
  return hazard !== 'blind' && !takenBy && !toldClear && closedAt === undefined;
}

/** Worded as for a member, because an answer joins the history that the model reads. */
async function recap(incidents: Incident[], reader: Person, host: Host): Promise<Reply> {
  const people = await new People(host.storage.db).list();
  const cards = incidents.map((incident) => cardOf(incident, { ...reader, role: 'member' }, people, host));
  return { text: paragraphs(...cards.map(({ text }) => text)), private: true };
}
