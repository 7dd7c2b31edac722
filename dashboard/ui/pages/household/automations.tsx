import { Workflow } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ListedChange } from '../../../contract/index.ts';
import { useAddress } from '../../lib/address.ts';
import { moment } from '../../lib/format.ts';
import { useRead } from '../../lib/hooks.ts';
import { t } from '../../lib/i18n.ts';
import { Badge, Card, Item } from '../../parts/layout.tsx';
import { Markdown } from '../../parts/markdown.tsx';
import { Searchable } from '../../parts/searchable.tsx';
import { Empty, Loaded } from '../../parts/states.tsx';

const tones = { created: 'good', changed: 'plain', deleted: 'bad' } as const;

export function Automations(): ReactNode {
  return (
    <Card title={t('change.title')} text={t('change.text')}>
      <Loaded query={useRead('GET /automations/changes', {}, { every: 10_000 })}>
        {({ changes }) => (
          <Searchable
            rows={changes}
            textOf={({ name, personName }) => `${name} ${personName ?? ''}`}
            empty={<Empty icon={Workflow} title={t('change.none')} />}
          >
            {(change) => <Change key={change.id} change={change} />}
          </Searchable>
        )}
      </Loaded>
    </Card>
  );
}

function Change({ change: { id, name, kind, personName, at } }: { change: ListedChange }): ReactNode {
  const [params, setParams] = useAddress();
  const isOpen = params.change === id;
  return (
    <Item
      title={name}
      text={[personName, moment(at)].filter(Boolean).join(' · ')}
      below={isOpen && <Versions id={id} />}
    >
      <Badge tone={tones[kind]}>{t(`change.${kind}`)}</Badge>
      <button
        type="button"
        aria-expanded={isOpen}
        onClick={() => setParams({ change: isOpen ? undefined : id })}
      >
        {t('change.versions')}
      </button>
    </Item>
  );
}

function Versions({ id }: { id: string }): ReactNode {
  return (
    <div className="columns versions">
      <Loaded query={useRead('GET /automations/changes/:id', { id })}>
        {(versions) =>
          (['before', 'after'] as const).map((side) => (
            <section key={side} aria-label={t(`change.${side}`)}>
              <h3>{t(`change.${side}`)}</h3>
              <Markdown text={versions[side] ?? t('change.absent')} />
            </section>
          ))
        }
      </Loaded>
    </div>
  );
}
