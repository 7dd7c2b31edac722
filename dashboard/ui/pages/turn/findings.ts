import { number } from '../../lib/format.ts';
import { t } from '../../lib/i18n.ts';
import type { Tone } from '../../parts/layout.tsx';
import { compareArguments, isNotable } from './differences.ts';
import type { Span, ToolCall } from './spans.ts';

export interface Finding {
  span: Span;
  tone: Tone;
  label: string;
  text: string;
}

type Found = Omit<Finding, 'span'> | false | undefined;

function ofRuling({ requested, decided }: ToolCall): Found[] {
  const tool = requested?.tool;
  const changed = compareArguments(requested?.raw, requested?.args).filter(isNotable);
  return [
    decided?.verdict === 'refuse' && {
      tone: 'bad',
      label: t('verdict.refuse'),
      text: `${tool}: ${decided.rule}`,
    },
    decided?.verdict === 'ask' && { tone: 'warn', label: t('verdict.ask'), text: `${tool}: ${decided.rule}` },
    changed.length > 0 && {
      tone: 'warn',
      label: t('finding.sanitised'),
      text: `${tool}: ${changed.map(({ path }) => path).join(', ')}`,
    },
  ];
}

function ofResult({ completed, decided }: ToolCall): Found[] {
  if (!completed) return [];
  const { tool, failure, error, chars, shownChars } = completed;
  const sizes = { tool, shown: number(shownChars), whole: number(chars) };
  return [
    failure &&
      decided?.verdict !== 'refuse' && {
        tone: 'bad',
        label: t(`failure.${failure}`),
        text: `${tool}: ${error ?? ''}`,
      },
    shownChars < chars && { tone: 'plain', label: t('finding.pruned'), text: t('finding.prunedText', sizes) },
  ];
}

function found(span: Span): Found[] {
  switch (span.kind) {
    case 'policy':
      return ofRuling(span.call);
    case 'tool':
      return ofResult(span.call);
    case 'model': {
      const { ended } = span.call;
      return [
        ended?.type === 'llm_failed' && { tone: 'bad', label: t('finding.modelFailed'), text: ended.error },
      ];
    }
    default: {
      const { event } = span;
      return [
        event.type === 'session_failed' && { tone: 'bad', label: t('status.failed'), text: event.error },
        event.type === 'warning' && { tone: 'warn', label: t('step.warning'), text: event.message },
        event.type === 'reflexion' &&
          !event.callId && {
            tone: 'warn',
            label: t('finding.corrected'),
            text: `${event.cause}: ${event.advice}`,
          },
        event.type === 'session_started' && {
          tone: 'warn',
          label: t('step.session_started'),
          text: t('finding.attempt', { attempt: event.attempt }),
        },
      ];
    }
  }
}

/** What was out of the ordinary in a step: where to look first. */
export function findingsOf(span: Span): Finding[] {
  return found(span).flatMap((finding) => (finding ? [{ ...finding, span }] : []));
}
