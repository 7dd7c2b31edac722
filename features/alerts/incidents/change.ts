import type { Person } from '../../../core/person.ts';
import { isAdult } from '../../../core/person.ts';
import { type Incident, Incidents } from '../../../db/incidents.ts';
import { People } from '../../../db/people.ts';
import type { Host } from '../../host.ts';
import { posting } from '../post.ts';
import { cardOf } from './card.ts';
import { dueAt, type Transition } from './course.ts';

type Change = (
  latest: Incident | undefined,
  store: Incidents,
) => Promise<Transition | undefined> | Transition | undefined;

/** Moves a sensor's incident on and writes its messages, in one transaction under the sensor's lock. */
export function changeIncident(host: Host, entityId: string, change: Change): Promise<void> {
  return posting(host, async (sql, post) => {
    const store = new Incidents(sql);
    const transition = await change(await store.lock(entityId), store);
    if (!transition) return;
    const { show } = transition;
    const people = show ? await new People(sql).reachable(host.clock.now()) : [];
    const readers = people.filter((person) => hears(transition, person));
    const incident = {
      ...transition.incident,
      ...(show === 'send' && { told: readers.map(({ id }) => id) }),
    };
    await store.save(incident, dueAt(incident));
    for (const reader of readers) await post(reader.id, cardOf(incident, reader, people, host));
  });
}

/** The admins first. Once it has gone untaken, the adult members too. */
function hears({ incident, show }: Transition, { id, role }: Person): boolean {
  if (!isAdult({ role })) return false;
  if (incident.told.includes(id)) return true;
  return show === 'send' && !incident.toldClear && (role === 'admin' || incident.repeats > 0);
}
