import { Fragment, type ReactNode } from 'react';
import { Link } from 'wouter';
import type { TurnSummary } from '../../../contract/index.ts';
import { clock, compact, day, duration } from '../../lib/format.ts';
import { t } from '../../lib/i18n.ts';
import { Avatar } from '../../parts/layout.tsx';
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
      <span className="turn-person">
        <Avatar name={turn.personName} />
        <span className="clip">{turn.personName}</span>
      </span>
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

function Marked({ text, words }: { text: string; words: string }): ReactNode {
  const terms = words.match(/[\p{L}\p{N}]+/gu);
  if (!terms) return text;
  return text
    .split(new RegExp(`(${terms.join('|')})`, 'iu'))
    .map((piece, place) => (place % 2 ? <mark key={place}>{piece}</mark> : piece));
}
