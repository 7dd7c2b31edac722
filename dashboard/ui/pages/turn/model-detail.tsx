import type { ReactNode } from 'react';
import { useView } from '../../lib/address.ts';
import { cost, duration, number } from '../../lib/format.ts';
import { useRead } from '../../lib/hooks.ts';
import { t, wordFor } from '../../lib/i18n.ts';
import { pretty, unwrapped } from '../../lib/json.ts';
import { Code } from '../../parts/code.tsx';
import { CopyButton, optionsOf, Segmented } from '../../parts/controls.tsx';
import { Badge, Facts } from '../../parts/layout.tsx';
import { Problem } from '../../parts/states.tsx';
import { NotRecorded, Section } from './section.tsx';
import type { ModelCall } from './spans.ts';
import { answerIn, promptIn, toolsIn, type WireMessage } from './wire.ts';

export function ModelDetail({ turnId, call }: { turnId: string; call: ModelCall }): ReactNode {
  const { sent, ended } = call;
  const received = ended?.type === 'llm_response_received' ? ended : undefined;
  return (
    <>
      <Facts
        facts={[
          [t('fact.time'), ended && duration(ended.ms)],
          [t('fact.input'), received && number(received.usage.input)],
          [t('fact.cached'), received && number(received.usage.cached)],
          [t('fact.output'), received && number(received.usage.output)],
          [t('fact.cost'), received && cost(received.cost)],
          [t('fact.bytes'), number(sent.bytes)],
        ]}
      />
      <Problem error={ended?.type === 'llm_failed' ? new Error(ended.error) : null} />
      {received?.thinking && (
        <Section title={t('model.thinking')}>
          <Code value={received.thinking} />
        </Section>
      )}
      {sent.wire === undefined ? <NotRecorded /> : <Traffic turnId={turnId} call={call} />}
      <code className="muted">POST {sent.url}</code>
    </>
  );
}

function Traffic({ turnId, call: { sent, ended } }: { turnId: string; call: ModelCall }): ReactNode {
  const [view, setView] = useView('traffic', ['readable', 'raw']);
  const curl = useRead('GET /turns/:id/curl', { id: turnId, query: { call: sent.id } });
  const answer = answerIn(ended?.wire);
  const prompt = promptIn(sent.wire);
  const lastAsked = prompt.findLastIndex(({ role }) => role === 'user');
  return (
    <>
      <div className="row spread">
        <Segmented
          label={t('model.view')}
          options={optionsOf('view', ['readable', 'raw'])}
          value={view}
          onChange={setView}
        />
        <CopyButton label={t('model.curl')} text={curl.data?.command} />
      </div>
      {ended?.wire !== undefined && (
        <Section
          title={t('model.response')}
          actions={view === 'raw' && <CopyButton label={t('copy')} text={pretty(ended.wire)} />}
        >
          {view === 'readable' && answer ? <Message message={answer} open /> : <Code value={ended.wire} />}
        </Section>
      )}
      <Section
        title={t('model.request')}
        actions={view === 'raw' && <CopyButton label={t('copy')} text={pretty(sent.wire)} />}
      >
        {view === 'raw' ? (
          <Code value={sent.wire} />
        ) : (
          <>
            {prompt.map((message, place) => (
              <Message key={place} message={message} open={place >= lastAsked} />
            ))}
            <div className="row">
              <span className="muted fine">{t('model.offered')}</span>
              {toolsIn(sent.wire).map((tool) => (
                <Badge key={tool} tone="tool">
                  {tool}
                </Badge>
              ))}
            </div>
          </>
        )}
      </Section>
    </>
  );
}

function Message({
  message: { role, text, calls },
  open,
}: {
  message: WireMessage;
  open: boolean;
}): ReactNode {
  return (
    <details className="wire-message" open={open}>
      <summary>
        <strong>{wordFor('speaker', role)}</strong>
        <span className="clip muted">{text.slice(0, 200) || calls.map(({ name }) => name).join(', ')}</span>
      </summary>
      {text && (role === 'tool' ? <Code value={unwrapped(text)} /> : <p>{text}</p>)}
      {calls.map(({ name, args }, place) => (
        <div key={place}>
          <Badge tone="tool">{name}</Badge>
          <Code value={unwrapped(args)} />
        </div>
      ))}
    </details>
  );
}
