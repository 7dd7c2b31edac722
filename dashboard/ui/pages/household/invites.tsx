import { Mail, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { roles } from '../../../../core/person.ts';
import { moment } from '../../lib/format.ts';
import { useRead, useWrite } from '../../lib/hooks.ts';
import { t } from '../../lib/i18n.ts';
import { CopyButton, optionsOf, RemoveButton } from '../../parts/controls.tsx';
import { Choice, Form, Input } from '../../parts/form.tsx';
import { Card, Dialog, Item } from '../../parts/layout.tsx';
import { Searchable } from '../../parts/searchable.tsx';
import { Empty, Loaded, Note, Problem } from '../../parts/states.tsx';
import { AccessFields, termsOf } from './fields.tsx';

export function Invites(): ReactNode {
  const [open, setOpen] = useState(false);
  const withdraw = useWrite('DELETE /invites/:id', 'GET /invites');
  return (
    <Card
      title={t('invite.title')}
      text={t('invite.text')}
      actions={
        <button type="button" className="primary" onClick={() => setOpen(true)}>
          <Plus /> {t('invite.new')}
        </button>
      }
    >
      <Problem error={withdraw.error} />
      <Loaded query={useRead('GET /invites', {}, { every: 10_000 })}>
        {({ invites }) => (
          <Searchable
            name="invite"
            rows={invites}
            textOf={({ text }) => text}
            empty={<Empty icon={Mail} title={t('invite.none')} />}
          >
            {({ id, text, expiresAt }) => (
              <Item key={id} title={text} text={t('expires', { time: moment(expiresAt) })}>
                <RemoveButton label={t('invite.withdraw')} onConfirm={() => withdraw.mutate({ id })} />
              </Item>
            )}
          </Searchable>
        )}
      </Loaded>
      {open && <InviteDialog onClose={() => setOpen(false)} />}
    </Card>
  );
}

function InviteDialog({ onClose }: { onClose(): void }): ReactNode {
  const create = useWrite('POST /invites', 'GET /invites');
  const invite = create.data;
  return (
    <Dialog title={t('invite.new')} text={invite?.text ?? t('invite.optional')} onClose={onClose}>
      {invite ? (
        <>
          <output className="invite-code">{invite.code}</output>
          <Note>{t('invite.once', { time: moment(invite.expiresAt) })}</Note>
          <div className="row">
            <CopyButton label={t('invite.copyCode')} text={invite.code} />
            {invite.link && <CopyButton label={t('invite.copyLink')} text={invite.link} />}
          </div>
        </>
      ) : (
        <Form
          submit={t('invite.create')}
          state={create}
          onSubmit={(values) => create.mutate({ body: termsOf<'createInvite'>(values) })}
        >
          <Input label={t('name')} name="name" />
          <Choice label={t('role')} name="role" defaultValue="guest" options={optionsOf('role', roles)} />
          <AccessFields required={false} />
        </Form>
      )}
    </Dialog>
  );
}
