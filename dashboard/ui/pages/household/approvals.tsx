import { ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { moment } from '../../lib/format.ts';
import { useRead, useWrite } from '../../lib/hooks.ts';
import { t } from '../../lib/i18n.ts';
import { Avatar, Badge, Card, Item } from '../../parts/layout.tsx';
import { Empty, Loaded, Note, Problem } from '../../parts/states.tsx';
import { turnPath } from '../../parts/turn-badges.tsx';

export function Approvals(): ReactNode {
  const decide = useWrite('POST /approvals/:id', 'GET /approvals', 'GET /status');
  return (
    <Card title={t('tab.approvals')} text={t('approval.text')}>
      <Problem error={decide.error} />
      {decide.data && (
        <Note>
          {decide.data.text} <Link href={turnPath(decide.data.turnId)}>{t('chat.trace')}</Link>
        </Note>
      )}
      <Loaded query={useRead('GET /approvals', {}, { every: 5000 })}>
        {({ approvals }) =>
          approvals.length === 0 ? (
            <Empty icon={ShieldCheck} title={t('approval.none')} />
          ) : (
            <ul>
              {approvals.map(({ id, personName, text, expiresAt, canAnswer }) => (
                <Item
                  key={id}
                  lead={<Avatar name={personName} />}
                  title={text}
                  text={`${personName} · ${t('expires', { time: moment(expiresAt) })}`}
                >
                  {canAnswer ? (
                    (['deny', 'approve'] as const).map((answer) => (
                      <button
                        key={answer}
                        type="button"
                        className={answer === 'approve' ? 'primary' : undefined}
                        disabled={decide.isPending}
                        onClick={() => decide.mutate({ id, body: { answer } })}
                      >
                        {t(`approval.${answer}`)}
                      </button>
                    ))
                  ) : (
                    <Badge>{t('approval.theirs')}</Badge>
                  )}
                </Item>
              ))}
            </ul>
          )
        }
      </Loaded>
    </Card>
  );
}
