import { AlertSettings, nudgeKinds, type PersonalAlerts } from '../../db/alert-settings.ts';
import { type Incident, Incidents } from '../../db/incidents.ts';
import { acceptNotice } from '../../db/notices.ts';
import { People } from '../../db/people.ts';
import type { ProcessContext } from '../context.ts';
import type { alertRoutes } from '../contract/alerts.ts';
import type { IncidentRow } from '../contract/index.ts';
import { ApiError, invalid, notFound, sentence } from '../errors.ts';
import type { Handlers } from '../handlers.ts';

export function alertHandlers({ storage, clock }: ProcessContext): Handlers<keyof typeof alertRoutes> {
  const people = new People(storage.db);
  const incidents = new Incidents(storage.db);
  const settings = new AlertSettings(storage.db);
  return {
    async notify({ body }) {
      const result = await acceptNotice(storage, body, clock.now());
      if (result.kind === 'unknown')
        throw result.known.length > 0
          ? invalid('to', 'no_recipient', { name: result.name, known: result.known.join(', ') })
          : invalid('to', 'nobody_paired');
      if (result.kind !== 'flood')
        return { id: result.id, to: result.to, duplicate: result.kind === 'duplicate' };
      const { seconds } = result;
      throw new ApiError(429, 'too_many_notices', sentence('too_many_notices', { seconds }), {
        'retry-after': String(seconds),
      });
    },
    async listIncidents({ query }) {
      return { incidents: await incidentRows(await incidents.recent(0, query.limit), people) };
    },
    async getAlertSettings() {
      const chosen = await settings.all();
      const rows = (await people.reachable(clock.now())).map(({ id, name, role }) => {
        const { quiet = null, unlocked, window, long_on } = chosen.get(id) ?? {};
        return {
          id,
          name,
          role,
          quiet,
          nudges: { unlocked: unlocked === 'on', window: window === 'on', long_on: long_on === 'on' },
        };
      });
      return { people: rows, muted: await incidents.muted(), guestsMaySend: await settings.guestsMaySend() };
    },
    async setPersonalAlerts({ id, body: { quiet, nudges } }) {
      if (!(await people.find(id))) throw notFound('person');
      const before = await settings.of(id);
      const changes: PersonalAlerts = { quiet };
      // One that was never turned on is still to be offered.
      for (const kind of nudgeKinds)
        if (nudges[kind] || before[kind] === 'on') changes[kind] = nudges[kind] ? 'on' : 'off';
      await settings.change(id, changes);
      return { ok: true };
    },
    async setGuestMessages({ body }) {
      await settings.letGuestsSend(body.maySend);
      return { ok: true };
    },
    async unmuteSensor({ query }) {
      await incidents.unmute(query.entityId);
      return { ok: true };
    },
  };
}

export async function incidentRows(incidents: Incident[], people: People): Promise<IncidentRow[]> {
  const names = incidents.length > 0 ? await people.names() : undefined;
  return incidents.map((incident) => {
    const { id, hazard, entityId, name, room, count, raisedAt, clearedAt, mutedBy, takenBy, snoozed } =
      incident;
    const by = names?.get(mutedBy ?? takenBy ?? snoozed?.by ?? '');
    return { id, hazard, entityId, name, room, count, raisedAt, clearedAt, by, status: statusOf(incident) };
  });
}

function statusOf({ mutedBy, clearedAt, closedAt, takenBy, snoozed }: Incident): IncidentRow['status'] {
  if (mutedBy) return 'muted';
  if (clearedAt !== undefined || closedAt !== undefined) return 'cleared';
  return takenBy ? 'taken' : snoozed ? 'snoozed' : 'untaken';
}
