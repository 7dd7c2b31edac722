import type { ReactNode } from 'react';
import {
  Bar,
  CartesianGrid,
  ComposedChart,
  Line,
  ResponsiveContainer,
  Tooltip,
  XAxis,
  YAxis,
} from 'recharts';
import { DAY } from '../../../../core/clock.ts';
import type { Overview } from '../../../contract/index.ts';
import { clock, compact, date, duration, moment, number } from '../../lib/format.ts';
import { t } from '../../lib/i18n.ts';
import { Card } from '../../parts/layout.tsx';

type Bucket = Overview['series'][number];

interface Series {
  name: string;
  tone: string;
  value(bucket: Bucket): number | null;
}

export function Charts({ overview }: { overview: Overview }): ReactNode {
  return (
    <div className="charts">
      <Chart
        overview={overview}
        title={t('overview.turns')}
        format={number}
        series={[
          {
            name: t('overview.byCode'),
            tone: 'tool',
            value: (at) => at.turns - at.answeredByModel - at.notUnderstood - at.failed,
          },
          { name: t('overview.byModel'), tone: 'model', value: (at) => at.answeredByModel },
          { name: t('reason.not_understood'), tone: 'warn', value: (at) => at.notUnderstood },
          { name: t('status.failed'), tone: 'bad', value: (at) => at.failed },
        ]}
      />
      <Chart
        overview={overview}
        title={t('overview.latency')}
        format={duration}
        asLines
        series={[
          { name: t('overview.p50'), tone: 'tool', value: (at) => at.p50Ms },
          { name: t('overview.p95'), tone: 'accent', value: (at) => at.p95Ms },
        ]}
      />
      <Chart
        overview={overview}
        title={t('fact.tokens')}
        format={compact}
        series={[{ name: t('overview.inAndOut'), tone: 'model', value: (at) => at.tokens }]}
      />
    </div>
  );
}

interface ChartProps {
  overview: Overview;
  title: string;
  series: Series[];
  format(value: number): string;
  asLines?: boolean;
}

function Chart({ overview, title, series, format, asLines }: ChartProps): ReactNode {
  const spansDays = overview.bucketMs * overview.series.length > 2 * DAY;
  const axis = { axisLine: false, tickLine: false, tick: { fill: 'var(--muted)', fontSize: 11 } };
  return (
    <Card title={title}>
      <ResponsiveContainer height={170}>
        <ComposedChart data={overview.series} margin={{ top: 6, right: 8, bottom: 0, left: 0 }}>
          <CartesianGrid vertical={false} stroke="var(--line)" />
          <XAxis
            {...axis}
            dataKey="at"
            minTickGap={36}
            tickFormatter={(at) => (spansDays ? date(at, { month: 'short', day: 'numeric' }) : clock(at))}
          />
          <YAxis
            {...axis}
            width="auto"
            allowDecimals={false}
            tickFormatter={(value) => format(value).replace(' ', '\u00a0')}
          />
          <Tooltip
            labelFormatter={(at) => moment(Number(at))}
            formatter={(value) => format(Number(value))}
            cursor={{ stroke: 'var(--edge)' }}
            contentStyle={{ background: 'var(--surface)', border: '1px solid var(--line)', borderRadius: 8 }}
          />
          {series.map(({ name, tone, value }) => {
            const shared = { name, dataKey: value, fill: `var(--${tone})`, isAnimationActive: false };
            return asLines ? (
              <Line
                key={name}
                {...shared}
                stroke={shared.fill}
                strokeWidth={2}
                dot={{ r: 1.5 }}
                connectNulls
              />
            ) : (
              <Bar key={name} {...shared} stackId="all" fillOpacity={0.8} />
            );
          })}
        </ComposedChart>
      </ResponsiveContainer>
      <div className="legend">
        {series.map(({ name, tone }) => (
          <span key={name}>
            <span className={`dot ${tone}`} /> {name}
          </span>
        ))}
      </div>
    </Card>
  );
}
