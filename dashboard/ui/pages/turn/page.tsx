import { ArrowLeft, ChevronLeft, ChevronRight, SearchX } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { Link, useLocation } from 'wouter';
import type { TurnDetail } from '../../../contract/index.ts';
import { useAddress, useLastAddress } from '../../lib/address.ts';
import { hasStatus } from '../../lib/api.ts';
import { moment } from '../../lib/format.ts';
import { useRead } from '../../lib/hooks.ts';
import { t } from '../../lib/i18n.ts';
import { IconButton } from '../../parts/controls.tsx';
import { Badge, useTitle } from '../../parts/layout.tsx';
import { Empty, Loaded, Note } from '../../parts/states.tsx';
import { RouteBadge, StatusBadge, turnPath } from '../../parts/turn-badges.tsx';
import { Actions, conversationPath, Retried } from './actions.tsx';
import { Compare } from './compare.tsx';
import { Detail } from './detail.tsx';
import { findingsOf } from './findings.ts';
import { linesOf, type Span, spansOf } from './spans.ts';
import { Summary } from './summary.tsx';
import { Waterfall } from './waterfall.tsx';
import './turn.css';

export default function Turn({ id }: { id: string }): ReactNode {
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
  const list = useLastAddress('/turns');
  const neighbour = (id: string | null): { disabled: boolean; onClick(): void } => ({
    disabled: !id,
    onClick: () => id && navigate(turnPath(id)),
  });
  return (
    <header className="heading">
      <div className="row">
        <Link href={list} className="button icon" aria-label={t('turn.all')}>
          <ArrowLeft />
        </Link>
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

function Trace({ turn }: { turn: TurnDetail }): ReactNode {
  const [params, change] = useAddress();
  const lines = useMemo(() => linesOf(spansOf(turn.events)), [turn.events]);
  const spans = lines.map(({ span }) => span);
  const findings = spans.flatMap(findingsOf);
  const selected =
    spans.find(({ id }) => String(id) === params.step) ??
    (findings.find(({ tone }) => tone === 'bad') ?? findings[0])?.span ??
    spans.find(({ kind }) => kind === 'model' || kind === 'tool') ??
    spans[0];
  if (!selected) return <Note>{t('turn.noSteps')}</Note>;

  const select = ({ id }: Span): void => {
    change({ step: String(id) });
    // Where the detail is below the steps, a tap would otherwise seem to do nothing.
    if (matchMedia('(width <= 1000px) and (pointer: coarse)').matches) {
      requestAnimationFrame(() => document.querySelector('.detail')?.scrollIntoView({ behavior: 'smooth' }));
    }
  };
  return (
    <div className="trace">
      <div className="stack steps">
        {findings.length > 0 && (
          <section className="card flush findings" aria-label={t('turn.findings')}>
            <h2>{t('turn.findings')}</h2>
            {findings.map(({ span, tone, label, text }) => (
              <button key={`${span.id} ${label}`} type="button" title={text} onClick={() => select(span)}>
                <Badge tone={tone}>{label}</Badge>
                <span className="clip">{text}</span>
              </button>
            ))}
          </section>
        )}
        <Waterfall lines={lines} selected={selected} onSelect={select} />
      </div>
      <Detail key={selected.id} turnId={turn.id} span={selected} />
    </div>
  );
}
