import { Box, Dot, type LucideIcon, ShieldCheck, Sparkles, Wrench } from 'lucide-react';
import type { KeyboardEvent, ReactNode } from 'react';
import { useView } from '../../lib/address.ts';
import { compact, duration } from '../../lib/format.ts';
import { t, wordFor } from '../../lib/i18n.ts';
import { optionsOf, Segmented } from '../../parts/controls.tsx';
import { Badge } from '../../parts/layout.tsx';
import { findingsOf } from './findings.ts';
import type { Line, Span } from './spans.ts';

const icons: Record<Span['kind'], LucideIcon> = {
  node: Box,
  model: Sparkles,
  policy: ShieldCheck,
  tool: Wrench,
  note: Dot,
};

export function titleOf(span: Span): string {
  return span.kind === 'note' ? wordFor('step', span.name) : span.name;
}

function badgeOf(span: Span): ReactNode {
  const [finding] = span.kind === 'note' ? [] : findingsOf(span);
  if (finding) return <Badge tone={finding.tone}>{finding.label}</Badge>;
  if (span.kind === 'policy' && span.call.decided)
    return <small>{t(`verdict.${span.call.decided.verdict}`)}</small>;
  if (span.kind !== 'model' || span.call.ended?.type !== 'llm_response_received') return null;
  const { input, output } = span.call.ended.usage;
  return <small>{`${compact(input)} → ${compact(output)}`}</small>;
}

interface Props {
  lines: Line[];
  selected: Span | undefined;
  onSelect(span: Span): void;
}

function isCall({ span }: Line): boolean {
  return span.kind === 'model' || span.kind === 'tool' || findingsOf(span).length > 0;
}

/** Brings the step that was chosen for the reader into view, without moving the page. */
function revealSelected(tree: HTMLElement | null): void {
  const row = tree?.querySelector<HTMLElement>('[aria-selected="true"]');
  if (tree && row && row.offsetTop > tree.clientHeight)
    tree.scrollTop = row.offsetTop - tree.clientHeight / 3;
}

export function Waterfall({ lines: all, selected, onSelect }: Props): ReactNode {
  const [view, setView] = useView('steps', ['steps', 'calls']);
  const calls = all.filter((line) => isCall(line) || line.span === selected);
  const lines = view === 'steps' ? all : calls.map(({ span }) => ({ span, depth: 0 }));
  const start = Math.min(...all.map(({ span }) => span.start));
  const total = Math.max(1, ...all.map(({ span }) => span.start + span.ms - start));
  const share = (ms: number): string => `${(ms / total) * 100}%`;

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    const at = lines.findIndex(({ span }) => span === selected);
    const to = { ArrowDown: at + 1, j: at + 1, ArrowUp: at - 1, k: at - 1, Home: 0, End: lines.length - 1 }[
      event.key
    ];
    const line = to === undefined ? undefined : lines[to];
    if (!line) return;
    event.preventDefault();
    onSelect(line.span);
    event.currentTarget.querySelector<HTMLElement>(`[data-step="${line.span.id}"]`)?.focus();
  }

  return (
    <div className="card flush waterfall">
      <div className="span axis">
        <Segmented
          label={t('model.view')}
          options={optionsOf('view', ['steps', 'calls'])}
          value={view}
          onChange={setView}
        />
        <span className="ticks">
          <span>0</span>
          <span>{duration(total)}</span>
        </span>
      </div>
      <div ref={revealSelected} role="tree" aria-label={t('turn.steps')} onKeyDown={onKeyDown}>
        {lines.map(({ span, depth }) => {
          const Icon = icons[span.kind];
          const failed = findingsOf(span).some(({ tone }) => tone === 'bad');
          return (
            <button
              key={span.id}
              type="button"
              role="treeitem"
              data-step={span.id}
              aria-level={depth + 1}
              aria-selected={span === selected}
              tabIndex={span === selected ? 0 : -1}
              className={`span is-${span.kind} ${failed ? 'is-failed' : ''}`}
              onClick={() => onSelect(span)}
            >
              <span className="span-name" style={{ paddingInlineStart: depth * 16 }}>
                <Icon />
                <span className="clip">{titleOf(span)}</span>
                {span.kind === 'tool' && span.call.completed?.cached && (
                  <Badge tone="tool">{t('tool.cacheHit')}</Badge>
                )}
                {badgeOf(span)}
              </span>
              <span className="track">
                <span style={{ left: share(span.start - start), width: share(span.ms) }} />
              </span>
              <span className="span-time">{span.ms > 0 && duration(span.ms)}</span>
            </button>
          );
        })}
      </div>
    </div>
  );
}
