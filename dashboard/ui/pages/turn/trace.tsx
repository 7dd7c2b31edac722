import { type ReactNode, useMemo } from 'react';
import type { TurnDetail } from '../../../contract/index.ts';
import { useAddress } from '../../lib/address.ts';
import { t } from '../../lib/i18n.ts';
import { Badge } from '../../parts/layout.tsx';
import { Note } from '../../parts/states.tsx';
import { Detail } from './detail.tsx';
import { findingsOf } from './findings.ts';
import { linesOf, type Span, spansOf } from './spans.ts';
import { Waterfall } from './waterfall.tsx';

/** `now` is given while the turn runs. */
export function Trace({ turn, now }: { turn: Pick<TurnDetail, 'id' | 'events'>; now?: number }): ReactNode {
  const [params, change] = useAddress();
  const lines = useMemo(() => linesOf(spansOf(turn.events, now)), [turn.events, now]);
  const spans = lines.map(({ span }) => span);
  const findings = spans.flatMap(findingsOf);
  const selected =
    spans.find(({ id }) => String(id) === params.step) ??
    (findings.find(({ tone }) => tone === 'bad') ?? findings[0])?.span ??
    spans.find(({ kind }) => kind === 'model' || kind === 'tool') ??
    spans[0];
  if (!selected) return <Note>{t('turn.noSteps')}</Note>;

  const select = ({ id }: Span): void => {
    change({ step: String(id) });
    // Where the detail is below the steps, a tap would otherwise seem to do nothing.
    if (matchMedia('(width <= 1000px) and (pointer: coarse)').matches) {
      requestAnimationFrame(() => document.querySelector('.detail')?.scrollIntoView({ behavior: 'smooth' }));
    }
  };
  return (
    <div className="trace">
      <div className="stack steps">
        {findings.length > 0 && (
          <section className="card flush findings" aria-label={t('turn.findings')}>
            <h2>{t('turn.findings')}</h2>
            {findings.map(({ span, tone, label, text }) => (
              <button key={`${span.id} ${label}`} type="button" title={text} onClick={() => select(span)}>
                <Badge tone={tone}>{label}</Badge>
                <span className="clip">{text}</span>
              </button>
            ))}
          </section>
        )}
        <Waterfall lines={lines} selected={selected} onSelect={select} />
      </div>
      <Detail key={selected.id} turnId={turn.id} span={selected} />
    </div>
  );
}
