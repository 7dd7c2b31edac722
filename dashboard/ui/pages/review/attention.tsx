import { CircleCheck } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import type { AttentionRow } from '../../../contract/index.ts';
import { useView } from '../../lib/address.ts';
import { risky } from '../../lib/click-guard.ts';
import { moment } from '../../lib/format.ts';
import { useRead, useSteadyRows, useWrite } from '../../lib/hooks.ts';
import { t } from '../../lib/i18n.ts';
import { SaveCase } from '../../parts/case-dialog.tsx';
import { optionsOf, Segmented } from '../../parts/controls.tsx';
import { Badge, Card } from '../../parts/layout.tsx';
import { Searchable } from '../../parts/searchable.tsx';
import { Empty, Loaded, Problem } from '../../parts/states.tsx';
import { turnPath } from '../../parts/turn-badges.tsx';
import { Preview, TeachDialog } from './teach.tsx';

const lists = ['open', 'dismissed'] as const;

export function Attention(): ReactNode {
  const [list, setList] = useView('list', lists);
  return (
    <Card
      title={t('tab.attention')}
      text={t('attention.text')}
      actions={
        <Segmented
          label={t('tab.attention')}
          options={optionsOf('attention.list', lists)}
          value={list}
          onChange={setList}
        />
      }
    >
      <List key={list} list={list} />
    </Card>
  );
}

function List({ list }: { list: (typeof lists)[number] }): ReactNode {
  const query = useRead('GET /attention', { query: { list } }, { every: 10_000, fresh: true });
  return (
    <Loaded query={query}>
      {({ groups }) => <Groups groups={groups} ofDismissed={list === 'dismissed'} />}
    </Loaded>
  );
}

function Groups({ groups, ofDismissed }: { groups: AttentionRow[]; ofDismissed: boolean }): ReactNode {
  const rows = useSteadyRows(groups.map((group) => ({ ...group, id: `${group.reason} ${group.likeness}` })));
  return (
    <Searchable
      rows={rows}
      textOf={({ row }) =>
        [row.inputText, row.replyText, row.personName, t(`reason.${row.reason}`)].join(' ')
      }
      empty={
        ofDismissed ? (
          <Empty icon={CircleCheck} title={t('attention.noneDismissed')} />
        ) : (
          <Empty icon={CircleCheck} title={t('attention.none')} text={t('attention.noneText')} />
        )
      }
    >
      {({ row, gone }) => <Group key={row.id} group={row} gone={gone} isDismissed={gone !== ofDismissed} />}
    </Searchable>
  );
}

/** A group that leaves its list stays where it was until the page is left, so that a slip can be taken back. */
function Group({
  group,
  gone,
  isDismissed,
}: {
  group: AttentionRow;
  gone: boolean;
  isDismissed: boolean;
}): ReactNode {
  const { reason, likeness, firstAt, lastAt, count, turnId, canPreview } = group;
  const [teaching, setTeaching] = useState(false);
  const preview = useWrite('POST /turns/:id/preview');
  const dismiss = useWrite('PUT /attention', 'GET /attention');
  const showPreview = (): void => preview.mutate({ id: turnId });
  const listed = { reason, likeness, firstAt, lastAt };
  return (
    <li className="item attention" data-gone={gone}>
      <div className="item-text">
        <div className="row">
          <Badge tone={reason === 'failed' ? 'bad' : 'warn'}>{t(`reason.${reason}`)}</Badge>
          {count > 1 && <Badge>{t('attention.times', { count })}</Badge>}
          <span className="muted">
            {group.personName} · {moment(lastAt)}
          </span>
        </div>
        <Link href={turnPath(turnId)}>
          {canPreview ? group.inputText : group.replyText || t('turn.noReply')}
        </Link>
        {canPreview && <p className="muted">{group.replyText}</p>}
        <Preview preview={preview} />
        <Problem error={dismiss.error} />
      </div>
      <div className="row">
        {canPreview && (
          <>
            <button type="button" onClick={() => setTeaching(true)}>
              {t('teach.title')}
            </button>
            <button {...risky} type="button" onClick={showPreview}>
              {t('preview.try')}
            </button>
            <SaveCase turnId={turnId} text={group.inputText} />
          </>
        )}
        <button
          {...risky}
          type="button"
          onClick={() =>
            dismiss.mutate({
              body: { ...(gone ? (dismiss.variables?.body ?? listed) : listed), dismissed: !isDismissed },
            })
          }
        >
          {t(isDismissed ? 'attention.restore' : 'attention.dismiss')}
        </button>
      </div>
      {teaching && (
        <TeachDialog
          text={group.inputText}
          unread={group.unread}
          onTaught={showPreview}
          onClose={() => setTeaching(false)}
        />
      )}
    </li>
  );
}
