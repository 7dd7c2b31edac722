import type { ReactNode } from 'react';
import type { TurnSummary } from '../../contract/index.ts';
import { t, wordFor } from '../lib/i18n.ts';
import { Badge, type Tone } from './layout.tsx';

export const statusTones: Record<TurnSummary['status'], Tone> = {
  completed: 'good',
  waiting_clarification: 'warn',
  waiting_approval: 'warn',
  failed: 'bad',
  stopped: 'plain',
};

export function StatusBadge({ status }: Pick<TurnSummary, 'status'>): ReactNode {
  return <Badge tone={statusTones[status]}>{t(`status.${status}`)}</Badge>;
}

export function RouteBadge({ route }: Pick<TurnSummary, 'route'>): ReactNode {
  return route && <Badge tone={route === 'model' ? 'model' : 'plain'}>{wordFor('route', route)}</Badge>;
}

export function turnPath(id: string): string {
  return `/turns/${encodeURIComponent(id)}`;
}
