import { type ReactNode, useState } from 'react';
import type { TimedEvent } from '../../../../core/trace.ts';
import type { UnfinishedTurn } from '../../../contract/index.ts';
import { duration, moment } from '../../lib/format.ts';
import { useNow, useStream } from '../../lib/hooks.ts';
import { t } from '../../lib/i18n.ts';
import { Avatar, Badge, useTitle } from '../../parts/layout.tsx';
import { Note } from '../../parts/states.tsx';
import { Back } from './back.tsx';
import { Trace } from './trace.tsx';

export function LiveTurn({ turn, onEnd }: { turn: UnfinishedTurn; onEnd(): void }): ReactNode {
  const { id, personName, inputText, state } = turn;
  const [events, setEvents] = useState<TimedEvent[]>([]);
  const now = useNow(250);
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
        <Back />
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
      {events.length > 1 ? <Trace turn={{ id, events }} now={now} /> : <Note>{t('turn.notBegun')}</Note>}
    </div>
  );
}
