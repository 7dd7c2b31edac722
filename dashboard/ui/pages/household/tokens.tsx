import { KeyRound, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { moment } from '../../lib/format.ts';
import { useRead, useWrite } from '../../lib/hooks.ts';
import { t } from '../../lib/i18n.ts';
import { ROOT } from '../../lib/root.ts';
import { Code } from '../../parts/code.tsx';
import { CopyButton, namedOptions, RemoveButton } from '../../parts/controls.tsx';
import { Choice, Form, Input } from '../../parts/form.tsx';
import { Avatar, Card, Dialog, Item } from '../../parts/layout.tsx';
import { Searchable } from '../../parts/searchable.tsx';
import { Empty, Loaded, Note, Problem } from '../../parts/states.tsx';

export function Tokens(): ReactNode {
  const [open, setOpen] = useState(false);
  const revoke = useWrite('DELETE /tokens/:id', 'GET /tokens');
  return (
    <Card
      title={t('tab.tokens')}
      text={t('token.text')}
      actions={
        <button type="button" className="primary" onClick={() => setOpen(true)}>
          <Plus /> {t('token.new')}
        </button>
      }
    >
      <Problem error={revoke.error} />
      <Loaded query={useRead('GET /tokens', {}, { every: 10_000 })}>
        {({ tokens }) => (
          <Searchable
            rows={tokens}
            textOf={({ name, personName }) => `${name} ${personName}`}
            empty={<Empty icon={KeyRound} title={t('token.none')} />}
          >
            {({ id, name, personName, usedAt }) => (
              <Item
                key={id}
                lead={<Avatar name={personName} />}
                title={name}
                text={`${personName} · ${usedAt ? t('token.used', { time: moment(usedAt) }) : t('token.unused')}`}
              >
                <RemoveButton label={t('token.revoke')} onConfirm={() => revoke.mutate({ id })} />
              </Item>
            )}
          </Searchable>
        )}
      </Loaded>
      {open && <TokenDialog onClose={() => setOpen(false)} />}
    </Card>
  );
}

function TokenDialog({ onClose }: { onClose(): void }): ReactNode {
  const people = useRead('GET /people').data?.people;
  const create = useWrite('POST /tokens', 'GET /tokens');
  const token = create.data?.token;
  const url = `${location.origin}${ROOT}/mcp`;
  return (
    <Dialog title={t('token.new')} onClose={onClose}>
      {token ? (
        <>
          <Code value={{ url, headers: { Authorization: `Bearer ${token}` } }} />
          <Note>{t('token.once')}</Note>
          <div className="row">
            <CopyButton label={t('token.copy')} text={token} />
            <CopyButton label={t('token.copyUrl')} text={url} />
          </div>
        </>
      ) : (
        <Form
          submit={t('token.create')}
          state={create}
          onSubmit={({ name = '', personId = '' }) => create.mutate({ body: { name, personId } })}
        >
          <Input label={t('name')} name="name" required placeholder={t('token.nameHint')} />
          <Choice
            label={t('token.person')}
            name="personId"
            required
            options={[['', ''], ...namedOptions(people)]}
          />
        </Form>
      )}
    </Dialog>
  );
}
