import { MINUTE, SECOND } from '../../../core/clock.ts';
import type { Job } from '../../../core/job.ts';
import type { Person } from '../../../core/person.ts';
import type { Button, Reply } from '../../../core/reply.ts';
import { label, t } from '../../../core/translate.ts';
import { AlertSettings } from '../../../db/alert-settings.ts';
import { People } from '../../../db/people.ts';
import { wordSpan } from '../../../language/time/wording.ts';
import type { Host } from '../../host.ts';
import { isQuiet, languageOf, posting } from '../post.ts';
import { remedyButton } from '../remedies.ts';
import { doorsAndWindows, LongRuns, type Occasion } from './occasions.ts';

/** The first nudge of a kind is an offer to the admins. Only those who take it up hear of the next. */
export function nudging(host: Host): Job {
  const { home, clock, storage } = host;
  const longRuns = new LongRuns(home);
  let lookedAt = 0;
  return {
    what: 'look for things left open or on',
    everyMs: SECOND,
    async run() {
      const now = clock.now();
      if (!home.connected || Math.abs(now - lookedAt) < MINUTE) return;
      lookedAt = now;
      const people = await new People(storage.db).reachable(now);
      if (people.length === 0) return;
      for (const occasion of doorsAndWindows(home, now)) await nudge(occasion, people, host);
      for (const occasion of await longRuns.occasions(now)) await nudge(occasion, people, host);
    },
  };
}

function nudge(occasion: Occasion, people: Person[], host: Host): Promise<void> {
  const { kind, entity, involves } = occasion;
  return posting(host, async (sql, post) => {
    const store = new AlertSettings(sql);
    const settings = await store.all();
    for (const person of people) {
      const own = settings.get(person.id);
      const isOffer = own?.[kind] === undefined && person.role === 'admin';
      const isWanted =
        (isOffer || own?.[kind] === 'on') && !isQuiet(own, host) && involves.every(host.rights.sight(person));
      if (
        !isWanted ||
        !(await store.claimNudge(person.id, `${kind} ${entity.id} ${entity.changedAt}`, host.clock.now()))
      )
        continue;
      if (isOffer) await store.change(person.id, { [kind]: 'offered' });
      await post(person.id, wordNudge(occasion, isOffer, languageOf(person), host.clock.now()));
    }
  });
}

function wordNudge(
  { kind, why, entity, involves, remedy, usualMs = 0 }: Occasion,
  isOffer: boolean,
  language: string,
  now: number,
): Reply {
  const span = (ms: number): string => wordSpan(Math.max(Math.round(ms / MINUTE), 1) * 60, language);
  const values = {
    name: entity.name,
    other: involves[1]?.name ?? '',
    span: span(now - entity.changedAt),
    usual: span(usualMs),
  };
  const choice = (key: string, to: string): Button => ({
    label: label(language, `alerts:nudge.${key}`),
    data: `alerts:${kind}:${to}`,
  });
  return {
    text: [
      t(language, `alerts:nudge.${why}`, values),
      ...(isOffer ? [t(language, 'alerts:nudge.offer')] : []),
    ].join('\n\n'),
    buttons: [
      remedy ? [remedyButton(remedy.remedy, remedy.entity, language)] : [],
      isOffer ? [choice('yes', 'on'), choice('no', 'off')] : [choice('stop', 'off')],
    ],
  };
}
