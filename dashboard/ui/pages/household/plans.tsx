import { AlarmClock } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { ListedPlan } from '../../../contract/index.ts';
import { useAddress } from '../../lib/address.ts';
import { moment } from '../../lib/format.ts';
import { useRead, useSteadyRows, useWrite } from '../../lib/hooks.ts';
import { t, wordFor } from '../../lib/i18n.ts';
import { RemoveButton } from '../../parts/controls.tsx';
import { Avatar, Badge, Card, Item } from '../../parts/layout.tsx';
import { Searchable } from '../../parts/searchable.tsx';
import { Empty, Loaded } from '../../parts/states.tsx';

/** The most that the API gives. */
const ALL = 100_000;

/** The soonest plans, and all of them once someone searches or asks for more. */
export function Plans(): ReactNode {
  const [{ q }] = useAddress();
  const [all, setAll] = useState(false);
  if (q && !all) setAll(true);
  const query = useRead(
    'GET /plans',
    { query: all ? { limit: ALL } : {} },
    { every: 10_000, fresh: true, keep: true },
  );
  return (
    <Card title={t('plans.title')} text={t('plans.text')}>
      <Loaded query={query}>
        {({ plans, total }) => (
          <>
            <List plans={plans} isWhole={plans.length === total} />
            {plans.length < total && (
              <div className="older">
                <button type="button" onClick={() => setAll(true)}>
                  {t('plans.all', { total })}
                </button>
              </div>
            )}
          </>
        )}
      </Loaded>
    </Card>
  );
}

/** A plan that leaves a part of the list may only have moved down it. */
function List({ plans, isWhole }: { plans: ListedPlan[]; isWhole: boolean }): ReactNode {
  return (
    <Searchable
      rows={useSteadyRows(plans)}
      textOf={({ row }) => `${row.text} ${row.personName}`}
      empty={<Empty icon={AlarmClock} title={t('plans.none')} text={t('plans.noneText')} />}
    >
      {({ row, gone }) => <Plan key={row.id} plan={row} gone={gone && isWhole} />}
    </Searchable>
  );
}

/** A cancelled plan stays where it was and says so, since one that has run leaves the list too. */
function Plan({ plan, gone }: { plan: ListedPlan; gone: boolean }): ReactNode {
  const { id, kind, personName, text, nextAt, isEnd } = plan;
  const cancel = useWrite('DELETE /plans/:id', 'GET /plans');

  function state(): ReactNode {
    if (cancel.isSuccess) return t(isEnd ? 'plans.ended' : 'plans.cancelled');
    if (cancel.error) return <span className="refusal">{cancel.error.message}</span>;
    if (gone) return t('plans.gone');
    return nextAt ? t('plans.next', { time: moment(nextAt) }) : wordFor('plan', kind);
  }

  return (
    <Item
      lead={<Avatar name={personName} />}
      title={gone && !isEnd && cancel.isSuccess ? <s>{text}</s> : text}
      text={
        <>
          {personName} · <span role="status">{state()}</span>
        </>
      }
    >
      {nextAt && <Badge>{wordFor('plan', kind)}</Badge>}
      {!gone && !cancel.isSuccess && (
        <RemoveButton
          label={t(isEnd ? 'plans.end' : 'plans.cancel')}
          onConfirm={() => cancel.mutate({ id })}
        />
      )}
    </Item>
  );
}
