import { MessageSquareQuote, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useRead, useWrite } from '../../lib/hooks.ts';
import { t } from '../../lib/i18n.ts';
import { RemoveButton } from '../../parts/controls.tsx';
import { Badge, Card, Dialog, Item } from '../../parts/layout.tsx';
import { Searchable } from '../../parts/searchable.tsx';
import { Empty, Loaded, Problem } from '../../parts/states.tsx';
import { TeachPhrase } from './teach.tsx';

export function Phrases(): ReactNode {
  const [open, setOpen] = useState(false);
  const forget = useWrite('DELETE /ontology/names', 'GET /ontology/phrases');
  const close = (): void => setOpen(false);
  return (
    <Card
      title={t('tab.phrases')}
      text={t('phrase.text')}
      actions={
        <button type="button" className="primary" onClick={() => setOpen(true)}>
          <Plus /> {t('phrase.new')}
        </button>
      }
    >
      <Problem error={forget.error} />
      <Loaded query={useRead('GET /ontology/phrases', {}, { every: 10_000 })}>
        {({ phrases }) => (
          <Searchable
            rows={phrases}
            textOf={({ phrase, means }) => `${phrase} ${means}`}
            empty={<Empty icon={MessageSquareQuote} title={t('phrase.none')} />}
          >
            {({ phrase, means, room }) => (
              <Item key={phrase} title={t('quoted', { text: phrase })} text={means ?? t('phrase.gone')}>
                {room && <Badge>{room}</Badge>}
                <RemoveButton
                  label={t('phrase.forget')}
                  onConfirm={() => forget.mutate({ query: { name: phrase } })}
                />
              </Item>
            )}
          </Searchable>
        )}
      </Loaded>
      {open && (
        <Dialog title={t('phrase.new')} onClose={close}>
          <TeachPhrase submit={t('add')} onDone={close} />
        </Dialog>
      )}
    </Card>
  );
}
