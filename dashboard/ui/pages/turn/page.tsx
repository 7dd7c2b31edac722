import { ChevronLeft, ChevronRight, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import type { TurnDetail } from '../../../contract/index.ts';
import { hasStatus } from '../../lib/api.ts';
import { moment } from '../../lib/format.ts';
import { useRead } from '../../lib/hooks.ts';
import { t } from '../../lib/i18n.ts';
import { IconButton } from '../../parts/controls.tsx';
import { useTitle } from '../../parts/layout.tsx';
import { Empty, Loaded, Note } from '../../parts/states.tsx';
import { RouteBadge, StatusBadge, turnPath } from '../../parts/turn-badges.tsx';
import { Actions, conversationPath, Retried } from './actions.tsx';
import { Back } from './back.tsx';
import { Compare } from './compare.tsx';
import { LiveTurn } from './live.tsx';
import { Summary } from './summary.tsx';
import { Trace } from './trace.tsx';
import './turn.css';

/** A trace is stored when its turn ends. Until then the turn is followed as it runs. */
export default function Turn({ id }: { id: string }): ReactNode {
  const every = (found?: { total: number }): number | false => (found?.total ? 2000 : false);
  const unfinished = useRead('GET /turns/unfinished', { query: { q: id } }, { every });
  return (
    <Loaded query={unfinished}>
      {({ turns }) => {
        const running = turns.find((turn) => turn.id === id);
        return running ? <LiveTurn turn={running} onEnd={unfinished.refetch} /> : <Finished id={id} />;
      }}
    </Loaded>
  );
}

function Finished({ id }: { id: string }): ReactNode {
  const query = useRead('GET /turns/:id', { id }, { every: (turn) => (turn?.retry?.waiting ? 1000 : false) });
  useTitle(query.data?.inputText.slice(0, 60) || t('nav.turns'));
  if (hasStatus(query.error, 404)) {
    return (
      <Empty icon={SearchX} title={t('turn.missing')} text={t('turn.missingText')}>
        <Link href="/turns">{t('turn.all')}</Link>
      </Empty>
    );
  }
  return (
    <Loaded query={query}>
      {(turn) => (
        <div className="page wide">
          <Heading turn={turn} />
          {turn.replayOf && (
            <Note>
              {t('replay.isOne')}{' '}
              <Link href={`${turnPath(turn.replayOf)}?compare=${turn.id}`}>{t('replay.original')}</Link>
            </Note>
          )}
          {turn.retry && <Retried retry={turn.retry} />}
          <Summary turn={turn} />
          {turn.replays.length > 0 && <Compare turn={turn} />}
          <Trace turn={turn} />
        </div>
      )}
    </Loaded>
  );
}

function Heading({ turn }: { turn: TurnDetail }): ReactNode {
  const [, navigate] = useLocation();
  const neighbour = (id: string | null): { disabled: boolean; onClick(): void } => ({
    disabled: !id,
    onClick: () => id && navigate(turnPath(id)),
  });
  return (
    <header className="heading">
      <div className="row">
        <Back />
        <h1>{turn.personName}</h1>
        <span className="muted">
          {moment(turn.startedAt)} · {t(`channel.${turn.channel}`)}
        </span>
        <StatusBadge status={turn.status} />
        <RouteBadge route={turn.route} />
      </div>
      <div className="row">
        <IconButton icon={ChevronLeft} label={t('turn.previous')} {...neighbour(turn.previousId)} />
        <Link href={conversationPath(turn)}>{t('turn.conversation')}</Link>
        <IconButton icon={ChevronRight} label={t('turn.next')} {...neighbour(turn.nextId)} />
        <Actions turn={turn} />
      </div>
    </header>
  );
}
