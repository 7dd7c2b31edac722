import type { ReactNode } from 'react';
import { useRead } from '../../lib/hooks.ts';
import { TabbedPage } from '../../parts/tabs.tsx';
import { Actions } from './actions.tsx';
import { Alerts } from './alerts.tsx';
import { Approvals } from './approvals.tsx';
import { Automations } from './automations.tsx';
import { People } from './people.tsx';
import { Plans } from './plans.tsx';
import { Rules } from './rules.tsx';
import { Tokens } from './tokens.tsx';
import './household.css';

const views = {
  people: People,
  rules: Rules,
  approvals: Approvals,
  actions: Actions,
  plans: Plans,
  automations: Automations,
  alerts: Alerts,
  tokens: Tokens,
};

export default function Household({ tab }: { tab: string | undefined }): ReactNode {
  const { pendingApprovals: approvals, alarms } = useRead('GET /status').data ?? {};
  return (
    <TabbedPage section="household" views={views} tab={tab} waiting={{ approvals, alerts: alarms?.length }} />
  );
}
