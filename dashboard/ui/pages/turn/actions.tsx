import { Download, GitCompareArrows, RotateCw } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { TurnDetail } from '../../../contract/index.ts';
import { useAddress } from '../../lib/address.ts';
import { urlOf } from '../../lib/api.ts';
import { moment } from '../../lib/format.ts';
import { useRead, useWrite } from '../../lib/hooks.ts';
import { t } from '../../lib/i18n.ts';
import { SaveCase } from '../../parts/case-dialog.tsx';
import { Choice, Form } from '../../parts/form.tsx';
import { Dialog } from '../../parts/layout.tsx';
import { Outcome } from '../../parts/outcome.tsx';
import { Note } from '../../parts/states.tsx';
import { StatusBadge } from '../../parts/turn-badges.tsx';

interface DialogProps {
  turn: TurnDetail;
  onClose(): void;
}

export function conversationPath({ conversationId }: TurnDetail): string {
  return `/turns?${new URLSearchParams({ conversation: conversationId })}`;
}

export function Actions({ turn }: { turn: TurnDetail }): ReactNode {
  const [open, setOpen] = useState<'retry' | 'replay'>();
  const hasModel = Boolean(useRead('GET /setup').data?.models.length);
  const onClose = (): void => setOpen(undefined);
  return (
    <div className="row">
      {turn.canRetry && (
        <button type="button" onClick={() => setOpen('retry')}>
          <RotateCw /> {t('retry.title')}
        </button>
      )}
      {turn.canReplay && hasModel && (
        <button type="button" onClick={() => setOpen('replay')}>
          <GitCompareArrows /> {t('replay.title')}
        </button>
      )}
      {turn.canReplay && <SaveCase turnId={turn.id} text={turn.inputText} />}
      <a className="button" href={urlOf('GET /turns/:id/export', { id: turn.id })} download>
        <Download /> {t('turn.export')}
      </a>
      {open === 'retry' && <Retry turn={turn} onClose={onClose} />}
      {open === 'replay' && <Replay turn={turn} onClose={onClose} />}
    </div>
  );
}

function Retry({ turn, onClose }: DialogProps): ReactNode {
  const retry = useWrite('POST /turns/:id/retry', 'GET /turns/:id');
  return (
    <Dialog title={t('retry.title')} onClose={onClose}>
      <Form
        submit={t('retry.submit')}
        state={retry}
        onSubmit={() => retry.mutate({ id: turn.id }, { onSuccess: onClose })}
      >
        <Note>{t('retry.text', { name: turn.personName })}</Note>
      </Form>
    </Dialog>
  );
}

/** What came of the latest retry. */
export function Retried({
  retry: { id, waiting, turn },
}: {
  retry: NonNullable<TurnDetail['retry']>;
}): ReactNode {
  if (!turn) return <Note>{t(waiting ? 'retry.waiting' : 'retry.stopped')}</Note>;
  return (
    <section className="card" aria-label={t('retry.title')}>
      <h2>{t('retry.done', { time: moment(turn.startedAt) })}</h2>
      <Outcome badge={<StatusBadge status={turn.status} />} text={turn.replyText} turnId={id} />
    </section>
  );
}

function Replay({ turn, onClose }: DialogProps): ReactNode {
  const models = useRead('GET /setup').data?.models ?? [];
  const replay = useWrite('POST /turns/:id/replay', 'GET /turns/:id');
  const [, change] = useAddress();
  const onSuccess = ({ id }: TurnDetail): void => {
    change({ compare: id });
    onClose();
  };
  return (
    <Dialog title={t('replay.title')} text={t('replay.text')} onClose={onClose}>
      <Form
        submit={t(replay.isPending ? 'replay.running' : 'replay.submit')}
        state={replay}
        onSubmit={({ model }) => replay.mutate({ id: turn.id, body: { model } }, { onSuccess })}
      >
        <Choice label={t('fact.model')} name="model" options={models.map((model) => [model, model])} />
      </Form>
    </Dialog>
  );
}
