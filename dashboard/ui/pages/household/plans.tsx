import { AlarmClock } from 'lucide-react';
import type { ReactNode } from 'react';
import { moment } from '../../lib/format.ts';
import { useRead, useWrite } from '../../lib/hooks.ts';
import { t, wordFor } from '../../lib/i18n.ts';
import { RemoveButton } from '../../parts/controls.tsx';
import { Avatar, Badge, Card, Item } from '../../parts/layout.tsx';
import { Empty, Loaded, Problem } from '../../parts/states.tsx';

export function Plans(): ReactNode {
  const cancel = useWrite('DELETE /plans/:id', 'GET /plans');
  return (
    <Card title={t('plans.title')} text={t('plans.text')}>
      <Problem error={cancel.error} />
      <Loaded query={useRead('GET /plans', {}, { every: 10_000 })}>
        {({ plans }) =>
          plans.length === 0 ? (
            <Empty icon={AlarmClock} title={t('plans.none')} text={t('plans.noneText')} />
          ) : (
            <ul>
              {plans.map(({ id, kind, personName, text, nextAt }) => (
                <Item
                  key={id}
                  lead={<Avatar name={personName} />}
                  title={text}
                  text={nextAt ? `${personName} · ${t('plans.next', { time: moment(nextAt) })}` : personName}
                >
                  <Badge>{wordFor('plan', kind)}</Badge>
                  <RemoveButton label={t('plans.cancel')} onConfirm={() => cancel.mutate({ id })} />
                </Item>
              ))}
            </ul>
          )
        }
      </Loaded>
    </Card>
  );
}
