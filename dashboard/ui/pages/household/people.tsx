import { Pencil } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type Role, roles } from '../../../../core/person.ts';
import type { Member, ResponseOf } from '../../../contract/index.ts';
import { localInput, moment } from '../../lib/format.ts';
import { useRead, useWrite } from '../../lib/hooks.ts';
import { t } from '../../lib/i18n.ts';
import { IconButton, namedOptions, optionsOf, RemoveButton } from '../../parts/controls.tsx';
import { Choice, Form, Input, type Values } from '../../parts/form.tsx';
import { Avatar, Badge, Card, Dialog, Item } from '../../parts/layout.tsx';
import { Searchable } from '../../parts/searchable.tsx';
import { Loaded, Note, Problem } from '../../parts/states.tsx';
import { Invites } from './invites.tsx';

type Known = ResponseOf<'listPeople'>;

function describe({ id, room, language, expiresAt }: Member, { rooms, languages }: Known): string {
  const end =
    expiresAt && t(expiresAt > Date.now() ? 'people.until' : 'people.ended', { time: moment(expiresAt) });
  const names = [rooms.find((known) => known.id === room), languages.find((known) => known.id === language)];
  return [id, ...names.map((named) => named?.name), end].filter(Boolean).join(' · ');
}

export function People(): ReactNode {
  const [edited, setEdited] = useState<Member>();
  const remove = useWrite('DELETE /people/:id', 'GET /people');
  return (
    <div className="columns">
      <Card title={t('tab.people')} text={t('people.text')}>
        <Problem error={remove.error} />
        <Loaded query={useRead('GET /people', {}, { every: 10_000 })}>
          {(known) => (
            <>
              <Searchable
                rows={known.people}
                textOf={(person) => `${person.name} ${t(`role.${person.role}`)} ${describe(person, known)}`}
              >
                {(person) => (
                  <Item
                    key={person.id}
                    lead={<Avatar name={person.name} />}
                    title={person.name}
                    text={describe(person, known)}
                  >
                    <Badge tone={person.role === 'admin' ? 'model' : 'plain'}>
                      {t(`role.${person.role}`)}
                    </Badge>
                    {!person.fixed && (
                      <RemoveButton
                        label={t('names.remove', { name: person.name })}
                        onConfirm={() => remove.mutate({ id: person.id })}
                      />
                    )}
                    <IconButton
                      icon={Pencil}
                      label={t('people.edit', { name: person.name })}
                      onClick={() => setEdited(person)}
                    />
                  </Item>
                )}
              </Searchable>
              {edited && <PersonDialog person={edited} known={known} onClose={() => setEdited(undefined)} />}
            </>
          )}
        </Loaded>
      </Card>
      <Invites />
    </div>
  );
}

function PersonDialog({
  person,
  known,
  onClose,
}: {
  person: Member;
  known: Known;
  onClose(): void;
}): ReactNode {
  const change = useWrite('PATCH /people/:id', 'GET /people');
  const [isPromoted, setPromoted] = useState(false);
  const onSubmit = ({ name, role, room, language, until }: Values): void => {
    const access = person.fixed ? {} : { role: role as Role, expiresAt: until ? Date.parse(until) : null };
    const body = { name, room: room ?? null, language: language ?? null, ...access };
    change.mutate({ id: person.id, body }, { onSuccess: onClose });
  };
  return (
    <Dialog title={t('people.edit', { name: person.name })} onClose={onClose}>
      <Form submit={t('save')} state={change} onSubmit={onSubmit}>
        <Input label={t('name')} name="name" required defaultValue={person.name} />
        <Choice
          label={t('role')}
          name="role"
          disabled={person.fixed}
          defaultValue={person.role}
          onChange={({ target }) => setPromoted(person.role === 'guest' && target.value !== 'guest')}
          options={optionsOf('role', roles)}
        />
        <Choice
          label={t('people.room')}
          name="room"
          defaultValue={person.room ?? ''}
          options={[['', t('notSet')], ...namedOptions(known.rooms)]}
        />
        <Choice
          label={t('nav.language')}
          name="language"
          defaultValue={person.language ?? ''}
          options={[['', t('notSet')], ...namedOptions(known.languages)]}
        />
        {person.fixed ? (
          <Note>{t('people.fixed')}</Note>
        ) : (
          <Input
            label={t('people.accessEnds')}
            name="until"
            type="datetime-local"
            // A guest's stay ends, but not that of someone who stops being a guest.
            key={String(isPromoted)}
            defaultValue={isPromoted ? '' : localInput(person.expiresAt)}
          />
        )}
      </Form>
    </Dialog>
  );
}
