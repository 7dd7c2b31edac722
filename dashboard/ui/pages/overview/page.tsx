import { ChartNoAxesColumn, ExternalLink } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Figures } from '../../../contract/index.ts';
import { useView } from '../../lib/address.ts';
import { compact, cost, duration, number, percent } from '../../lib/format.ts';
import { useRead } from '../../lib/hooks.ts';
import { t } from '../../lib/i18n.ts';
import { ROOT } from '../../lib/root.ts';
import { optionsOf, Segmented } from '../../parts/controls.tsx';
import { type Fact, Facts, Page } from '../../parts/layout.tsx';
import { Empty, Loaded } from '../../parts/states.tsx';
import { Charts } from './charts.tsx';
import { Budgets, Usage, useUsage } from './spending.tsx';
import { Health, Processes } from './status.tsx';
import './overview.css';

const ranges = ['1h', '24h', '7d', '30d'] as const;
const usageDays = { '1h': 1, '24h': 1, '7d': 7, '30d': 30 };

function toReview(count: number): ReactNode {
  return count ? <Link href="/review">{number(count)} →</Link> : 0;
}

/** Spending is that of the table below, which counts whole days. */
function Headline({ totals, days }: { totals: Figures; days: number }): ReactNode {
  const usage = useUsage(days).data?.usage ?? [];
  const tokens = usage.reduce((sum, spent) => sum + spent.inputTokens + spent.outputTokens, 0);
  const paid = usage.reduce((sum, spent) => sum + spent.cost, 0);
  const facts: Fact[] = [
    [t('overview.turns'), number(totals.turns)],
    [t('overview.withoutModel'), percent(totals.withoutModel, totals.turns)],
    [t('overview.p50'), duration(totals.p50Ms)],
    [t('overview.p95'), duration(totals.p95Ms)],
    [t(days === 1 ? 'overview.tokensToday' : 'fact.tokens'), compact(tokens)],
    [t(days === 1 ? 'overview.costToday' : 'fact.cost'), paid ? cost(paid) : undefined],
    [t('reason.not_understood'), toReview(totals.notUnderstood)],
    [t('reason.failed'), toReview(totals.failed)],
  ];
  return <Facts className="headline card" facts={facts} />;
}

export default function Overview(): ReactNode {
  const [range, setRange] = useView('range', ['24h', ...ranges]);
  const overview = useRead('GET /overview', { query: { range } }, { every: 15_000, keep: true });
  const queuesUrl = useRead('GET /setup').data?.queuesUrl;
  return (
    <Page
      title={t('nav.overview')}
      text={t('overview.text')}
      actions={
        <Segmented
          label={t('filter.when')}
          options={optionsOf('range', ranges)}
          value={range}
          onChange={setRange}
        />
      }
    >
      <Health />
      <Loaded query={overview}>
        {(data) =>
          data.totals.turns === 0 ? (
            <div className="card">
              <Empty icon={ChartNoAxesColumn} title={t('overview.none')} text={t('overview.noneText')} />
            </div>
          ) : (
            <>
              <Headline totals={data.totals} days={usageDays[range]} />
              <Charts overview={data} />
            </>
          )
        }
      </Loaded>
      <div className="columns">
        <Usage days={usageDays[range]} />
        <Budgets />
      </div>
      <Processes
        actions={
          <a className="button small" href={ROOT + queuesUrl} target="_blank" rel="noreferrer">
            {t('queues.raw')} <ExternalLink />
          </a>
        }
      />
    </Page>
  );
}
