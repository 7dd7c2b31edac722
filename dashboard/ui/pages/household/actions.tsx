import { useInfiniteQuery } from '@tanstack/react-query';
import { Download, History, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { RecordedAction } from '../../../contract/index.ts';
import { useAddress } from '../../lib/address.ts';
import { api, urlOf } from '../../lib/api.ts';
import { moment } from '../../lib/format.ts';
import { useRead } from '../../lib/hooks.ts';
import { t } from '../../lib/i18n.ts';
import { Filter, namedOptions } from '../../parts/controls.tsx';
import { Avatar, Badge, Card, Item } from '../../parts/layout.tsx';
import { NodeSearch } from '../../parts/node-search.tsx';
import { ActionBadge } from '../../parts/outcome.tsx';
import { Empty, Loaded, Older } from '../../parts/states.tsx';
import { turnPath } from '../../parts/turn-badges.tsx';

export function Actions(): ReactNode {
  const [{ person, entity }, change] = useAddress();
  const people = useRead('GET /people').data?.people;
  const query = useInfiniteQuery({
    queryKey: ['GET /actions', person, entity],
    queryFn: ({ pageParam }) => api('GET /actions', { query: { person, entity, cursor: pageParam } }),
    refetchInterval: 10_000,
    initialPageParam: '',
    getNextPageParam: ({ next }) => next,
    select: ({ pages }) => pages.flatMap(({ actions }) => actions),
  });
  const device = useRead(
    'GET /ontology/search',
    { query: { q: entity ?? '', kind: 'entity' } },
    { enabled: Boolean(entity) },
  ).data?.nodes.find(({ ref }) => ref === entity);
  return (
    <Card
      title={t('record.title')}
      text={t('record.text')}
      actions={
        <>
          <Filter
            label={t('filter.person')}
            options={namedOptions(people)}
            value={person}
            onChange={(id) => change({ person: id })}
          />
          {entity ? (
            <button type="button" className="filter set" onClick={() => change({ entity: undefined })}>
              <span className="clip">{device?.name ?? entity}</span> <X />
            </button>
          ) : (
            <NodeSearch
              label={t('kind.entity')}
              kind="entity"
              onSelect={({ ref }) => change({ entity: ref })}
            />
          )}
          <a className="button" href={urlOf('GET /actions.csv', { query: { person, entity } })} download>
            <Download /> CSV
          </a>
        </>
      }
    >
      <Loaded query={query}>
        {(actions) =>
          actions.length === 0 ? (
            <Empty icon={History} title={t('record.none')} />
          ) : (
            <ul>
              {actions.map((action) => (
                <Action key={`${action.turnId} ${action.callId}`} action={action} />
              ))}
            </ul>
          )
        }
      </Loaded>
      <Older query={query} />
    </Card>
  );
}

function Action({ action }: { action: RecordedAction }): ReactNode {
  const { personName, approvedBy, deniedBy, text, at, devices, status, undone, turnId } = action;
  const [only] = devices.length === 1 ? devices : [];
  const details = [
    personName,
    moment(at),
    approvedBy && t('record.approvedBy', { name: approvedBy }),
    deniedBy && t('record.deniedBy', { name: deniedBy }),
    only?.change,
  ];
  return (
    <Item lead={<Avatar name={personName} />} title={text} text={details.filter(Boolean).join(' · ')}>
      {undone && <Badge>{t('record.undone')}</Badge>}
      <ActionBadge status={status} />
      <Link href={turnPath(turnId)}>{t('chat.trace')}</Link>
    </Item>
  );
}
