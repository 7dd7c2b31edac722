import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useRead } from '../../lib/hooks.ts';
import { t } from '../../lib/i18n.ts';
import { Badge, Page } from '../../parts/layout.tsx';
import { Actions } from './actions.tsx';
import { Approvals } from './approvals.tsx';
import { People } from './people.tsx';
import { Plans } from './plans.tsx';
import { Rules } from './rules.tsx';
import './household.css';

const views = { people: People, rules: Rules, approvals: Approvals, actions: Actions, plans: Plans };
const tabs = Object.keys(views) as (keyof typeof views)[];

export default function Household({ tab }: { tab: string | undefined }): ReactNode {
  const current = tabs.find((name) => name === tab) ?? 'people';
  const View = views[current];
  const waiting = useRead('GET /status').data?.pendingApprovals ?? 0;
  return (
    <Page title={t('nav.household')} text={t('household.text')}>
      <nav className="tabs" aria-label={t('nav.household')}>
        {tabs.map((name) => (
          <Link key={name} href={`/household/${name}`} aria-current={name === current ? 'page' : undefined}>
            {t(`tab.${name}`)}
            {name === 'approvals' && waiting > 0 && <Badge tone="warn">{waiting}</Badge>}
          </Link>
        ))}
      </nav>
      <View />
    </Page>
  );
}
