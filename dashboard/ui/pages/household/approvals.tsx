import { ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PendingApproval } from '../../../contract/index.ts';
import { risky } from '../../lib/click-guard.ts';
import { moment } from '../../lib/format.ts';
import { useRead, useSteadyRows, useWrite } from '../../lib/hooks.ts';
import { t } from '../../lib/i18n.ts';
import { Avatar, Badge, Card, Item } from '../../parts/layout.tsx';
import { ActionBadge, Outcome } from '../../parts/outcome.tsx';
import { Empty, Loaded } from '../../parts/states.tsx';

export function Approvals(): ReactNode {
  return (
    <Card title={t('tab.approvals')} text={t('approval.text')}>
      <Loaded query={useRead('GET /approvals', {}, { every: 5000 })}>
        {({ approvals }) => <Requests waiting={approvals.toReversed()} />}
      </Loaded>
    </Card>
  );
}

function Requests({ waiting }: { waiting: PendingApproval[] }): ReactNode {
  return (
    <>
      <ul className="approvals">
        {useSteadyRows(waiting).map(({ row, gone }) => (
          <Request key={row.id} approval={row} gone={gone} />
        ))}
      </ul>
      {waiting.length === 0 && <Empty icon={ShieldCheck} title={t('approval.none')} />}
    </>
  );
}

/** An answered request stays where it was, and says there what came of it. */
function Request({ approval, gone }: { approval: PendingApproval; gone: boolean }): ReactNode {
  const { id, personName, text, expiresAt, canAnswer } = approval;
  const { data, error, isPending, mutate } = useWrite('POST /approvals/:id', 'GET /approvals', 'GET /status');

  function state(): ReactNode {
    if (data) return <Outcome {...data} badge={<ActionBadge status={data.status} />} />;
    if (isPending) return t('chat.working');
    if (error) return <span className="refusal">{error.message}</span>;
    return gone ? t('approval.gone') : t('expires', { time: moment(expiresAt) });
  }

  return (
    <Item
      lead={<Avatar name={personName} />}
      title={text}
      text={
        <>
          {personName} · <span role="status">{state()}</span>
        </>
      }
    >
      {canAnswer
        ? (['deny', 'approve'] as const).map((answer) => (
            <button
              key={answer}
              {...risky}
              type="button"
              className={answer === 'approve' ? 'primary' : undefined}
              hidden={gone || data !== undefined}
              disabled={isPending}
              onClick={() => mutate({ id, body: { answer } })}
            >
              {t(`approval.${answer}`)}
            </button>
          ))
        : !gone && <Badge>{t('approval.theirs')}</Badge>}
    </Item>
  );
}
