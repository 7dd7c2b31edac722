import { Fragment, type ReactNode } from 'react';
import { Link } from 'wouter';
import type { TurnSummary, UnfinishedTurn } from '../../../contract/index.ts';
import { clock, compact, day, duration } from '../../lib/format.ts';
import { t } from '../../lib/i18n.ts';
import { Avatar, Badge } from '../../parts/layout.tsx';
import { RouteBadge, StatusBadge, turnPath } from '../../parts/turn-badges.tsx';

export function TurnList({ turns, words = '' }: { turns: TurnSummary[]; words?: string }): ReactNode {
  const days = turns.map(({ startedAt }) => day(startedAt));
  return turns.map((turn, place) => (
    <Fragment key={turn.id}>
      {days[place] !== days[place - 1] && <h2 className="turn-day">{days[place]}</h2>}
      <Row turn={turn} words={words} />
    </Fragment>
  ));
}

function Row({ turn, words }: { turn: TurnSummary; words: string }): ReactNode {
  const tokens = turn.inputTokens + turn.outputTokens;
  return (
    <Link href={turnPath(turn.id)} className="turn-row">
      <time className="muted">{clock(turn.startedAt)}</time>
      <Writer name={turn.personName} />
      <span className="turn-words">
        <span className="clip">
          <Marked text={turn.inputText || t(`input.${turn.kind}`)} words={words} />
        </span>
        <span className="clip muted">
          <Marked text={turn.replyText || t('turn.noReply')} words={words} />
        </span>
      </span>
      <span className="turn-route">
        <span className="row">
          {turn.status !== 'completed' && <StatusBadge status={turn.status} />}
          <RouteBadge route={turn.route} />
        </span>
        {turn.tools.length > 0 && <code className="clip muted">{turn.tools.join(', ')}</code>}
      </span>
      <span className="turn-figures">
        <span>{duration(turn.ms)}</span>
        {tokens > 0 && <span className="muted fine">{t('tokenCount', { tokens: compact(tokens) })}</span>}
      </span>
    </Link>
  );
}

export function UnfinishedList({
  turns,
  more,
  words = '',
}: {
  turns: UnfinishedTurn[];
  more: number;
  words?: string;
}): ReactNode {
  return (
    <section aria-label={t('unfinished.title')}>
      <h2 className="turn-day">
        {t('unfinished.title')} {more > 0 && t('unfinished.more', { count: more })}
      </h2>
      {turns.map((turn) => (
        <UnfinishedRow key={turn.id} turn={turn} words={words} />
      ))}
    </section>
  );
}

function UnfinishedRow({ turn, words }: { turn: UnfinishedTurn; words: string }): ReactNode {
  const { state, attempts, lane } = turn;
  return (
    <Link href={turnPath(turn.id)} className="turn-row">
      <time className="muted">{clock(turn.sentAt)}</time>
      <Writer name={turn.personName} />
      <span className="turn-words">
        <span className="clip">
          <Marked text={turn.inputText || t(`input.${turn.kind}`)} words={words} />
        </span>
      </span>
      <span className="turn-route">
        <span className="row">
          <Badge tone={state === 'running' ? 'tool' : 'plain'}>{t(`unfinished.${state}`)}</Badge>
          {lane !== 'chat' && <Badge>{t(`lane.${lane}`)}</Badge>}
          {attempts > 1 && <Badge tone="warn">{t('unfinished.attempt', { attempts })}</Badge>}
        </span>
      </span>
      <span className="turn-figures">{duration(turn.ageMs)}</span>
    </Link>
  );
}

function Writer({ name }: { name: string }): ReactNode {
  return (
    <span className="turn-person">
      <Avatar name={name} />
      <span className="clip">{name}</span>
    </span>
  );
}

function Marked({ text, words }: { text: string; words: string }): ReactNode {
  const terms = words.match(/[\p{L}\p{N}]+/gu);
  if (!terms) return text;
  return text
    .split(new RegExp(`(${terms.join('|')})`, 'iu'))
    .map((piece, place) => (place % 2 ? <mark key={place}>{piece}</mark> : piece));
}
