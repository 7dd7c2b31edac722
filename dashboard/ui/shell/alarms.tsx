import { Siren } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { IncidentRow } from '../../contract/index.ts';
import { useRead } from '../lib/hooks.ts';
import { t } from '../lib/i18n.ts';

/** More would push the page out of sight. */
const MOST_SHOWN = 3;

export function incidentTitle({ hazard, room, name }: IncidentRow): string {
  return [t(`hazard.${hazard}`), hazard !== 'blind' && name, room].filter(Boolean).join(' · ');
}

/** On every page, for as long as a hazard lasts. Those that nobody has answered come first. */
export function AlarmBanners(): ReactNode {
  const alarms = useRead('GET /status').data?.alarms ?? [];
  return [...alarms]
    .sort((a, b) => Number(b.status === 'untaken') - Number(a.status === 'untaken'))
    .slice(0, MOST_SHOWN)
    .map((alarm) => (
      <div key={alarm.id} className={alarm.status === 'taken' ? 'banner' : 'banner alarm'} role="alert">
        <Siren />
        <p>
          <strong>{incidentTitle(alarm)}</strong> · {t(`incident.${alarm.status}`)}
        </p>
        <Link className="banner-link" href="/household/alerts">
          {t('tab.alerts')}
        </Link>
      </div>
    ));
}
