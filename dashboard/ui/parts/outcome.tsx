import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Decided } from '../../contract/index.ts';
import { t } from '../lib/i18n.ts';
import { Badge } from './layout.tsx';
import { turnPath } from './turn-badges.tsx';

const tones = { done: 'good', partly: 'warn', failed: 'bad', unknown: 'warn', denied: 'plain' } as const;

export function ActionBadge({ status }: { status: Decided['status'] }): ReactNode {
  return <Badge tone={tones[status]}>{t(`record.${status}`)}</Badge>;
}

/** What really came of an action, in the server's words, with the turn that did it. */
export function Outcome({
  badge,
  text,
  turnId,
}: {
  badge: ReactNode;
  text: string;
  turnId: string;
}): ReactNode {
  return (
    <span className="outcome">
      {badge} {text} <Link href={turnPath(turnId)}>{t('chat.trace')}</Link>
    </span>
  );
}
