import type { ReactNode } from 'react';
import { useView } from '../../lib/address.ts';
import { duration, NONE, number } from '../../lib/format.ts';
import { t } from '../../lib/i18n.ts';
import { pretty, unwrapped } from '../../lib/json.ts';
import { Code } from '../../parts/code.tsx';
import { CopyButton, optionsOf, Segmented } from '../../parts/controls.tsx';
import { Badge, Facts, Table } from '../../parts/layout.tsx';
import { Note, Problem } from '../../parts/states.tsx';
import { compareArguments, isChanged } from './differences.ts';
import { NotRecorded, Section } from './section.tsx';
import type { EventOf, ToolCall } from './spans.ts';

const verdictTones = { allow: 'good', ask: 'warn', refuse: 'bad' } as const;

export function ToolDetail({ call: { requested, decided, completed } }: { call: ToolCall }): ReactNode {
  return (
    <>
      <Facts
        facts={[
          [t('fact.server'), requested?.server || undefined],
          [t('fact.time'), completed && duration(completed.ms)],
          [t('fact.cache'), completed && t(completed.cached ? 'tool.cacheHit' : 'tool.cacheMiss')],
          [t('fact.chars'), completed && number(completed.chars)],
          [t('fact.shown'), completed && number(completed.shownChars)],
          [t('fact.handle'), completed?.handle],
        ]}
      />
      {requested && <Arguments requested={requested} />}
      {decided && (
        <Section title={t('tool.policy')}>
          <p className="row">
            <Badge tone={verdictTones[decided.verdict]}>{t(`verdict.${decided.verdict}`)}</Badge>
            <code>{decided.rule}</code>
          </p>
        </Section>
      )}
      {completed ? <Result completed={completed} /> : <Note>{t('tool.notRun')}</Note>}
    </>
  );
}

function Arguments({ requested }: { requested: EventOf<'mcp_call_requested'> }): ReactNode {
  const rows = compareArguments(requested.raw, requested.args);
  const count = rows.filter(isChanged).length;
  const verdict = count
    ? t('tool.changed', { count })
    : t(rows.length ? 'tool.unchanged' : 'tool.noArguments');
  return (
    <Section title={t('tool.arguments')} actions={<span className="muted fine">{verdict}</span>}>
      {rows.length > 0 && (
        <div className="differences">
          <Table columns={[t('tool.field'), t('tool.before'), t('tool.after')]}>
            {rows.map((row) => (
              <tr key={row.path}>
                <td>{row.path || NONE}</td>
                <td>{isChanged(row) && row.before ? <del>{row.before}</del> : (row.before ?? NONE)}</td>
                <td>{isChanged(row) && row.after ? <ins>{row.after}</ins> : (row.after ?? NONE)}</td>
              </tr>
            ))}
          </Table>
        </div>
      )}
    </Section>
  );
}

function Result({ completed }: { completed: EventOf<'mcp_call_completed'> }): ReactNode {
  const [chosen, setView] = useView('result', ['shown', 'whole']);
  const { wire, failure, error } = completed;
  const view = wire?.whole === undefined ? 'shown' : chosen;
  return (
    <Section
      title={t('tool.result')}
      actions={failure && <Badge tone="bad">{t(`failure.${failure}`)}</Badge>}
    >
      <Problem error={error ? new Error(error) : null} />
      {wire ? (
        <>
          <div className="row spread">
            {wire.whole !== undefined && (
              <Segmented
                label={t('tool.result')}
                options={optionsOf('view', ['shown', 'whole'])}
                value={view}
                onChange={setView}
              />
            )}
            <CopyButton label={t('copy')} text={pretty(wire[view])} />
          </div>
          <Code key={view} value={unwrapped(wire[view])} />
        </>
      ) : (
        <NotRecorded />
      )}
    </Section>
  );
}
