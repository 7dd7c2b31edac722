import { type InfiniteData, keepPreviousData, useInfiniteQuery } from '@tanstack/react-query';
import { ListTree, Pause, Play, SearchX } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { Link } from 'wouter';
import { MINUTE } from '../../../../core/clock.ts';
import type { QueryOf, TurnSummary } from '../../../contract/index.ts';
import { useAddress } from '../../lib/address.ts';
import { type Answer, api, queryClient } from '../../lib/api.ts';
import { useRead, useSettled, useStream } from '../../lib/hooks.ts';
import { t } from '../../lib/i18n.ts';
import { IconButton } from '../../parts/controls.tsx';
import { Page } from '../../parts/layout.tsx';
import { Empty, Loaded, Older } from '../../parts/states.tsx';
import { Filters } from './filters.tsx';
import { TurnList, UnfinishedList } from './list.tsx';
import { periodOf } from './periods.ts';
import './turns.css';

type Pages = InfiniteData<Answer<'GET /turns'>>;
type TurnFilter = QueryOf<'streamTurns'>;

const UNFINISHED_EVERY_MS = 2000;

function filterOf(search: string): TurnFilter {
  const { when, from, to, ...rest } = Object.fromEntries(new URLSearchParams(search));
  const custom = {
    from: Date.parse(from ?? '') || undefined,
    to: Date.parse(to ?? '') + MINUTE - 1 || undefined,
  };
  return { ...rest, ...(when === 'custom' ? custom : periodOf(when, Date.now())) };
}

function withTurn(data: Pages, turn: TurnSummary): Pages {
  const pages = data.pages.map((page, place) => {
    const others = page.turns.filter(({ id }) => id !== turn.id);
    const turns = place === 0 ? [turn, ...others].sort((a, b) => b.startedAt - a.startedAt) : others;
    return { ...page, turns };
  });
  return { ...data, pages };
}

export default function Turns(): ReactNode {
  const [params, change] = useAddress();
  const [live, setLive] = useState(true);
  const search = useSettled(new URLSearchParams(params as Record<string, string>).toString());
  const filter = useMemo(() => filterOf(search), [search]);
  const queryKey = ['GET /turns', filter];
  const query = useInfiniteQuery({
    queryKey,
    queryFn: ({ pageParam }) => api('GET /turns', { query: { ...filter, cursor: pageParam } }),
    initialPageParam: '',
    getNextPageParam: ({ next }) => next,
    placeholderData: keepPreviousData,
    refetchOnWindowFocus: false,
  });
  const connected = useStream('GET /turns/stream', live ? { query: filter } : undefined, {
    onEvent: (turn) => queryClient.setQueryData<Pages>(queryKey, (data) => data && withTurn(data, turn)),
    onOpen: () => void query.refetch(),
  });
  const liveness = live ? (connected ? 'live' : 'connecting') : 'paused';
  return (
    <Page
      title={t('nav.turns')}
      text={t('turns.text')}
      actions={
        <>
          <span className={connected ? 'dot good pulse' : 'dot plain'} />
          <span className="muted">{t(`turns.${liveness}`)}</span>
          <IconButton
            icon={live ? Pause : Play}
            label={t(live ? 'turns.pause' : 'turns.resume')}
            onClick={() => setLive(!live)}
          />
        </>
      }
    >
      <Filters params={params} change={change} />
      <div className="card flush" aria-busy={query.isPlaceholderData}>
        <Loaded query={query}>
          {({ pages }) => <Rows ended={pages.flatMap(({ turns }) => turns)} filter={filter} live={live} />}
        </Loaded>
      </div>
      <Older query={query} />
    </Page>
  );
}

function Rows({
  ended,
  filter,
  live,
}: {
  ended: TurnSummary[];
  filter: TurnFilter;
  live: boolean;
}): ReactNode {
  const { turns = [], total = 0 } =
    useRead('GET /turns/unfinished', { query: filter }, { every: UNFINISHED_EVERY_MS, enabled: live }).data ??
    {};
  // The stream tells of an end before the next reading does.
  const unfinished = turns.filter(({ id }) => !ended.some((turn) => turn.id === id));
  if (unfinished.length + ended.length === 0) return <NoTurns filtered={Object.keys(filter).length > 0} />;
  return (
    <>
      {unfinished.length > 0 && (
        <UnfinishedList turns={unfinished} more={total - turns.length} words={filter.q} />
      )}
      <TurnList turns={ended} words={filter.q} />
    </>
  );
}

function NoTurns({ filtered }: { filtered: boolean }): ReactNode {
  const days = useRead('GET /setup').data?.traceDays;
  return filtered ? (
    <Empty
      icon={SearchX}
      title={t('turns.noMatch')}
      text={days ? t('turns.kept', { count: days }) : undefined}
    />
  ) : (
    <Empty icon={ListTree} title={t('turns.none')} text={t('turns.noneText')}>
      <Link href="/" className="button">
        {t('turns.sayHello')}
      </Link>
    </Empty>
  );
}
