import type { ReactNode } from 'react';
import type { TimedEvent } from '../../../../core/trace.ts';
import { duration } from '../../lib/format.ts';
import { t, wordFor } from '../../lib/i18n.ts';
import { Code } from '../../parts/code.tsx';
import { Badge, Facts } from '../../parts/layout.tsx';
import { ModelDetail } from './model-detail.tsx';
import type { Span } from './spans.ts';
import { ToolDetail } from './tool-detail.tsx';
import { titleOf } from './waterfall.tsx';

const tones = { node: 'plain', note: 'plain', model: 'model', tool: 'tool', policy: 'tool' } as const;

export function Detail({ turnId, span }: { turnId: string; span: Span }): ReactNode {
  return (
    <section className="card stack detail" aria-label={t('turn.detail')}>
      <header className="row">
        <h2>{titleOf(span)}</h2>
        <Badge tone={tones[span.kind]}>{t(`span.${span.kind}`)}</Badge>
      </header>
      {span.kind === 'model' && <ModelDetail turnId={turnId} call={span.call} />}
      {(span.kind === 'tool' || span.kind === 'policy') && <ToolDetail call={span.call} />}
      {(span.kind === 'node' || span.kind === 'note') && <StepDetail span={span} event={span.event} />}
    </section>
  );
}

function StepDetail({ span, event }: { span: Span; event: TimedEvent }): ReactNode {
  const fields = Object.entries(event).filter(
    ([name]) => !['type', 'at', 'ms', 'node', 'step'].includes(name),
  );
  const purpose = wordFor('purpose', span.name);
  return (
    <>
      {purpose !== span.name && <p className="muted">{purpose}</p>}
      {span.ms > 0 && <Facts facts={[[t('fact.time'), duration(span.ms)]]} />}
      {fields.length > 0 && <Code value={Object.fromEntries(fields)} />}
    </>
  );
}
