import { ArrowLeft } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import type { TimedEvent } from '../../../../core/trace.ts';
import type { UnfinishedTurn } from '../../../contract/index.ts';
import { useLastAddress } from '../../lib/address.ts';
import { duration, moment } from '../../lib/format.ts';
import { useStream } from '../../lib/hooks.ts';
import { t } from '../../lib/i18n.ts';
import { Avatar, Badge, useTitle } from '../../parts/layout.tsx';
import { Note } from '../../parts/states.tsx';
import { Trace } from './trace.tsx';

export function LiveTurn({ turn, onEnd }: { turn: UnfinishedTurn; onEnd(): void }): ReactNode {
  const { id, personName, inputText, state } = turn;
  const [events, setEvents] = useState<TimedEvent[]>([]);
  const list = useLastAddress('/turns');
  useTitle(inputText.slice(0, 60) || t('nav.turns'));
  useStream(
    'GET /turns/:id/stream',
    { id },
    {
      onEvent: (step) =>
        step.type === 'ended' ? onEnd() : setEvents((all) => [...all.slice(0, step.index), step.event]),
    },
  );
  return (
    <div className="page wide">
      <header className="row">
        <Link href={list} className="button icon" aria-label={t('turn.all')}>
          <ArrowLeft />
        </Link>
        <h1>{personName}</h1>
        <span className="muted">
          {moment(turn.sentAt)} · {t(`channel.${turn.channel}`)} · {duration(turn.ageMs)}
        </span>
        <Badge tone="tool">{t(`unfinished.${state}`)}</Badge>
        <span className="dot pulse" />
      </header>
      <div className="card summary">
        <div className="exchange">
          <Avatar name={personName} />
          <p className="asked">{inputText || t(`input.${turn.kind}`)}</p>
        </div>
      </div>
      {events.length > 1 ? <Trace turn={{ id, events }} /> : <Note>{t('turn.notBegun')}</Note>}
    </div>
  );
}
