import { Download, GitCompareArrows, RotateCw } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import type { TurnDetail } from '../../../contract/index.ts';
import { urlOf } from '../../lib/api.ts';
import { useAddress, useRead, useWrite } from '../../lib/hooks.ts';
import { t } from '../../lib/i18n.ts';
import { Choice, Form } from '../../parts/form.tsx';
import { Dialog } from '../../parts/layout.tsx';
import { Note } from '../../parts/states.tsx';

interface DialogProps {
  turn: TurnDetail;
  onClose(): void;
}

export function conversationPath({ conversationId }: TurnDetail): string {
  return `/turns?${new URLSearchParams({ conversation: conversationId })}`;
}

export function Actions({ turn }: { turn: TurnDetail }): ReactNode {
  const [open, setOpen] = useState<'retry' | 'replay'>();
  const onClose = (): void => setOpen(undefined);
  return (
    <div className="row">
      {turn.canRetry && (
        <button type="button" onClick={() => setOpen('retry')}>
          <RotateCw /> {t('retry.title')}
        </button>
      )}
      {turn.canReplay && (
        <button type="button" onClick={() => setOpen('replay')}>
          <GitCompareArrows /> {t('replay.title')}
        </button>
      )}
      <a className="button" href={urlOf('GET /turns/:id/export', { id: turn.id })} download>
        <Download /> {t('turn.export')}
      </a>
      {open === 'retry' && <Retry turn={turn} onClose={onClose} />}
      {open === 'replay' && <Replay turn={turn} onClose={onClose} />}
    </div>
  );
}

function Retry({ turn, onClose }: DialogProps): ReactNode {
  const retry = useWrite('POST /turns/:id/retry');
  const [, navigate] = useLocation();
  return (
    <Dialog title={t('retry.title')} onClose={onClose}>
      <Form
        submit={t('retry.submit')}
        state={retry}
        onSubmit={() => retry.mutate({ id: turn.id }, { onSuccess: () => navigate(conversationPath(turn)) })}
      >
        <Note>{t('retry.text', { name: turn.personName })}</Note>
      </Form>
    </Dialog>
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
