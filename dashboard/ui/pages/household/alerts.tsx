import { Pencil, Siren } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { AlertSettingsView, IncidentRow } from '../../../contract/index.ts';
import { risky } from '../../lib/click-guard.ts';
import { moment } from '../../lib/format.ts';
import { useRead, useWrite } from '../../lib/hooks.ts';
import { t } from '../../lib/i18n.ts';
import { IconButton } from '../../parts/controls.tsx';
import { Check, Form, Input, type Values } from '../../parts/form.tsx';
import { Avatar, Badge, Card, Dialog, Item, type Tone } from '../../parts/layout.tsx';
import { Searchable } from '../../parts/searchable.tsx';
import { Empty, Loaded, Problem } from '../../parts/states.tsx';
import { incidentTitle } from '../../shell/alarms.tsx';

type Listener = AlertSettingsView['people'][number];
type Nudge = keyof Listener['nudges'];

const tones: Record<IncidentRow['status'], Tone> = {
  untaken: 'bad',
  taken: 'warn',
  snoozed: 'warn',
  muted: 'plain',
  cleared: 'good',
};

export function Alerts(): ReactNode {
  return (
    <div className="columns">
      <Incidents />
      <div className="stack">
        <Loaded query={useRead('GET /alerts/settings', {}, { every: 10_000 })}>
          {(settings) => (
            <>
              {settings.muted.length > 0 && <Muted sensors={settings.muted} />}
              <Settings settings={settings} />
            </>
          )}
        </Loaded>
      </div>
    </div>
  );
}

function storyOf({ raisedAt, clearedAt, count, by }: IncidentRow): string {
  const times = count > 1 && t('attention.times', { count });
  const end = clearedAt && t('incident.clearedAt', { time: moment(clearedAt) });
  return [moment(raisedAt), times, by && t('incident.by', { name: by }), end].filter(Boolean).join(' · ');
}

function Incidents(): ReactNode {
  return (
    <Card title={t('incident.title')} text={t('incident.text')}>
      <Loaded query={useRead('GET /alerts/incidents', { query: { limit: 200 } }, { every: 5000 })}>
        {({ incidents }) => (
          <Searchable
            rows={incidents}
            textOf={incidentTitle}
            empty={<Empty icon={Siren} title={t('incident.none')} />}
          >
            {(incident) => (
              <Item key={incident.id} title={incidentTitle(incident)} text={storyOf(incident)}>
                <Badge tone={tones[incident.status]}>{t(`incident.${incident.status}`)}</Badge>
              </Item>
            )}
          </Searchable>
        )}
      </Loaded>
    </Card>
  );
}

function Muted({ sensors }: { sensors: AlertSettingsView['muted'] }): ReactNode {
  const unmute = useWrite('DELETE /alerts/muted', 'GET /alerts/settings', 'GET /alerts/incidents');
  return (
    <Card title={t('muted.title')} text={t('muted.text')}>
      <Problem error={unmute.error} />
      <ul>
        {sensors.map(({ entityId, name }) => (
          <Item key={entityId} title={name}>
            <button {...risky} type="button" onClick={() => unmute.mutate({ query: { entityId } })}>
              {t('muted.unmute')}
            </button>
          </Item>
        ))}
      </ul>
    </Card>
  );
}

function choicesOf({ quiet, nudges }: Listener): string {
  const chosen = (Object.keys(nudges) as Nudge[])
    .filter((kind) => nudges[kind])
    .map((kind) => t(`nudge.${kind}`));
  return [quiet ? t('quiet.hours', quiet) : t('quiet.none'), ...chosen].join(' · ');
}

function Settings({ settings }: { settings: AlertSettingsView }): ReactNode {
  const [edited, setEdited] = useState<Listener>();
  const guests = useWrite('PUT /alerts/guests', 'GET /alerts/settings');
  return (
    <Card title={t('alerts.title')} text={t('alerts.text')}>
      <ul>
        {settings.people.map((person) => (
          <Item
            key={person.id}
            lead={<Avatar name={person.name} />}
            title={person.name}
            text={choicesOf(person)}
          >
            <IconButton
              icon={Pencil}
              label={t('people.edit', { name: person.name })}
              onClick={() => setEdited(person)}
            />
          </Item>
        ))}
      </ul>
      <Check
        label={t('alerts.guests')}
        checked={guests.isPending ? guests.variables.body?.maySend : settings.guestsMaySend}
        onChange={({ target }) => guests.mutate({ body: { maySend: target.checked } })}
      />
      <Problem error={guests.error} />
      {edited && <SettingsDialog person={edited} onClose={() => setEdited(undefined)} />}
    </Card>
  );
}

function SettingsDialog({ person, onClose }: { person: Listener; onClose(): void }): ReactNode {
  const save = useWrite('PUT /alerts/people/:id', 'GET /alerts/settings');
  const kinds = Object.keys(person.nudges) as Nudge[];
  const [hours, setHours] = useState({ after: '', before: '', ...person.quiet });
  const onSubmit = (values: Values): void => {
    const nudges = Object.fromEntries(kinds.map((kind) => [kind, kind in values])) as Listener['nudges'];
    save.mutate(
      { id: person.id, body: { quiet: hours.after ? hours : null, nudges } },
      { onSuccess: onClose },
    );
  };
  return (
    <Dialog title={t('people.edit', { name: person.name })} text={t('alerts.text')} onClose={onClose}>
      <Form submit={t('save')} state={save} onSubmit={onSubmit}>
        {(['after', 'before'] as const).map((end) => (
          <Input
            key={end}
            label={t(`quiet.${end}`)}
            type="time"
            required={Boolean(hours.after || hours.before)}
            value={hours[end]}
            onChange={({ target }) => setHours({ ...hours, [end]: target.value })}
          />
        ))}
        {kinds.map((kind) => (
          <Check key={kind} label={t(`nudge.${kind}`)} name={kind} defaultChecked={person.nudges[kind]} />
        ))}
      </Form>
    </Dialog>
  );
}
