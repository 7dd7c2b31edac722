import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { moment } from '../lib/format.ts';
import { useRead } from '../lib/hooks.ts';
import { t } from '../lib/i18n.ts';

/** Says so when what the page shows can no longer be kept up to date. The styles grey it meanwhile. */
export function StaleBanner(): ReactNode {
  const { data, error, dataUpdatedAt } = useRead('GET /status');
  const showsStates = useLocation()[0] === '/';
  const isHomeDown = data?.health.some(({ part, state }) => part === 'home' && state === 'down');
  if (!data || !(error || (showsStates && isHomeDown))) return null;
  return (
    <div className="banner" role="alert" data-stale={error ? 'all' : 'home'}>
      <span className="dot" />
      <p>{error ? t('error.stale', { time: moment(dataUpdatedAt) }) : t('error.homeDown')}</p>
    </div>
  );
}
