import { carryOut } from '../../../agent/carry-out.ts';
import type { Action, Handled, Scope } from '../../../agent/feature.ts';
import { bullets, paragraphs } from '../../../agent/reply/lists.ts';
import { derivedId } from '../../../core/ids.ts';
import { groupBy } from '../../../core/lists.ts';
import { isAdult } from '../../../core/person.ts';
import type { Button, Reply } from '../../../core/reply.ts';
import { capitalised, label, t } from '../../../core/translate.ts';
import { AlertSettings, nudgeKinds } from '../../../db/alert-settings.ts';
import { Incidents } from '../../../db/incidents.ts';
import type { Plan } from '../../../db/plan.ts';
import { clockTimeOf } from '../../../language/time/local.ts';
import type { Host } from '../../host.ts';
import { hazardOf } from '../incidents/hazards.ts';
import { wordHazard } from '../wording.ts';

const USUAL_QUIET = { quiet_from: '22:00', quiet_until: '07:00' };
const MAX_MUTED = 20;

/** A part of the page. */
interface Section {
  text: string;
  buttons?: Button[];
}

/** /alerts. `briefings` are the person's own, each with its wording. */
export async function alertsPage(
  briefings: { plan: Plan; text: string }[],
  host: Host,
  { turn }: Scope,
): Promise<Reply> {
  const { person, language } = turn;
  const store = new AlertSettings(host.storage.db);
  const [own, guestsSend] = await Promise.all([store.of(person.id), store.guestsMaySend()]);
  const say = (key: string, values = {}): string => t(language, `alerts:settings.${key}`, values);
  const button = (key: string, data: string, values = {}): Button => ({
    label: label(language, `alerts:settings.button.${key}`, values),
    data,
  });
  const titled = (key: string, body: string): string => `**${say(`heading.${key}`)}**\n${body}`;
  const nudges = nudgeKinds.map((kind) => ({ kind, on: own[kind] === 'on' }));
  const sections: Section[] = [
    ...(isAdult(person) ? [await hazardSection(host, turn)] : []),
    {
      text: titled('briefings', bullets(briefings.map(({ text }) => text)) || say('no_briefing')),
      buttons: briefings.map(({ plan }, at) =>
        button('stop_briefing', `plan:${plan.id}`, { number: briefings.length > 1 ? ` ${at + 1}` : '' }),
      ),
    },
    {
      text: titled(
        'nudges',
        bullets(
          nudges.map(({ kind, on }) =>
            say(on ? 'is_on' : 'is_off', { what: capitalised(say(`nudges.${kind}`)) }),
          ),
        ),
      ),
      buttons: nudges.map(({ kind, on }) =>
        button(on ? 'off' : 'on', `alerts:${kind}:${on ? 'off' : 'on'}`, { what: say(`short.${kind}`) }),
      ),
    },
    {
      text: titled('quiet', own.quiet ? say('quiet_set', own.quiet) : say('no_quiet')),
      buttons: [
        own.quiet ? button('no_quiet', 'alerts:quiet:off') : button('quiet', 'alerts:quiet:on', USUAL_QUIET),
      ],
    },
  ];
  if (person.role === 'admin') {
    const [now, next] = guestsSend ? ['on', 'off'] : ['off', 'on'];
    sections.push({
      text: say(`guests_${now}`),
      buttons: [button(`guests_${next}`, `alerts:guests:${next}`)],
    });
  }
  return {
    text: paragraphs(...sections.map(({ text }) => text)),
    buttons: sections.flatMap(({ buttons = [] }) => buttons.map((each) => [each])),
    private: true,
  };
}

async function hazardSection({ home, storage }: Host, { person, language }: Scope['turn']): Promise<Section> {
  const say = (key: string, values = {}): string => t(language, `alerts:settings.${key}`, values);
  const store = new Incidents(storage.db);
  const isAdmin = person.role === 'admin';
  const lasting = (await store.open()).filter(({ clearedAt }) => clearedAt === undefined);
  const muted = isAdmin ? (await store.muted()).slice(0, MAX_MUTED) : [];
  const hazards = [...home.entities.values()].flatMap((entity) => hazardOf(entity, home) ?? []);
  const watched = groupBy(hazards, (hazard) => hazard).map((alike) =>
    say(`watched.${alike[0]}`, { count: alike.length }),
  );
  const lines = [
    ...lasting.map((incident) =>
      say('lasting', {
        what: wordHazard(incident, language),
        from: clockTimeOf(incident.raisedAt, home.timeZone),
      }),
    ),
    ...(isAdmin ? watched : []),
    ...muted.map(({ name }) => say('muted', { name })),
  ];
  const lead = say(hazards.length === 0 ? 'no_sensors' : isAdmin ? 'hear_first' : 'hear_later');
  return {
    text: [`**${say('heading.hazards')}**`, lead, bullets(lines)].join('\n').trim(),
    buttons: muted.map(({ entityId, name }) => ({
      label: label(language, 'alerts:settings.button.unmute', { name }),
      data: `alerts:unmute:${derivedId(entityId)}`,
    })),
  };
}

/** A button of the page, or of a nudge. */
export async function changeSetting(data: string, host: Host, scope: Scope): Promise<Handled> {
  return carryOut(scope, await actionOf(data, host));
}

async function actionOf(data: string, host: Host): Promise<Action> {
  const [, what = '', value] = data.split(':');
  const on = value === 'on';
  if (what === 'guests') return { name: 'let_guests_send', args: { on } };
  if (what === 'quiet') return { name: 'set_alerts', args: on ? USUAL_QUIET : { no_quiet_hours: true } };
  if (what !== 'unmute') return { name: 'set_alerts', args: { nudge: what, on } };
  const sensor = (await new Incidents(host.storage.db).muted()).find(
    ({ entityId }) => derivedId(entityId) === value,
  );
  return { name: 'unmute_sensor', args: { entity_id: sensor?.entityId ?? '' } };
}
