import type { UseMutationResult } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { GraphNode } from '../../../contract/index.ts';
import type { Answer, Call } from '../../lib/api.ts';
import { useWrite } from '../../lib/hooks.ts';
import { t } from '../../lib/i18n.ts';
import { optionsOf, Segmented } from '../../parts/controls.tsx';
import { Form, Input } from '../../parts/form.tsx';
import { Badge, Dialog } from '../../parts/layout.tsx';
import { NodeIcon } from '../../parts/node-icon.tsx';
import { NodeSearch } from '../../parts/node-search.tsx';
import { Problem } from '../../parts/states.tsx';
import { statusTones } from '../../parts/turn-badges.tsx';

interface Props {
  /** The message that was missed. */
  text: string;
  /** The words in it that Hearth could not read. */
  unread: string | undefined;
  onTaught(): void;
  onClose(): void;
}

export function TeachDialog({ text, unread, onTaught, onClose }: Props): ReactNode {
  const [kind, setKind] = useState<'name' | 'phrase'>('name');
  const done = (): void => {
    onTaught();
    onClose();
  };
  return (
    <Dialog title={t('teach.title')} text={t('quoted', { text })} onClose={onClose}>
      <Segmented
        label={t('teach.title')}
        options={optionsOf('teach.kind', ['name', 'phrase'])}
        value={kind}
        onChange={setKind}
      />
      {kind === 'name' ? (
        <TeachName unread={unread} onDone={done} />
      ) : (
        <TeachPhrase phrase={text} submit={t('teach.submit')} onDone={done} />
      )}
    </Dialog>
  );
}

function TeachName({ unread, onDone }: { unread: string | undefined; onDone(): void }): ReactNode {
  const [node, setNode] = useState<GraphNode>();
  const [unpicked, setUnpicked] = useState<Error | null>(null);
  const teach = useWrite('POST /ontology/names');
  return (
    <Form
      submit={t('teach.submit')}
      state={{ ...teach, error: node ? teach.error : unpicked }}
      onSubmit={({ name = '' }) => {
        if (!node || node.kind === 'group') return setUnpicked(new Error(t('teach.pick')));
        teach.mutate({ body: { name, kind: node.kind, target: node.ref } }, { onSuccess: onDone });
      }}
    >
      <div className="whole stack">
        <Input label={t('teach.name')} name="name" required defaultValue={unread} />
        <NodeSearch label={t('teach.target')} onSelect={setNode} />
        <p className="row" role="status">
          {node && (
            <span className="chip taught">
              <NodeIcon node={node} />
              &nbsp;{node.name}
            </span>
          )}
        </p>
      </div>
    </Form>
  );
}

export function TeachPhrase({
  phrase,
  submit,
  onDone,
}: {
  phrase?: string;
  submit: string;
  onDone(): void;
}): ReactNode {
  const teach = useWrite('POST /ontology/phrases', 'GET /ontology/phrases');
  return (
    <Form
      submit={submit}
      state={teach}
      onSubmit={({ phrase = '', means = '' }) =>
        teach.mutate({ body: { phrase, means } }, { onSuccess: onDone })
      }
    >
      <div className="whole stack">
        <Input label={t('phrase.words')} name="phrase" required defaultValue={phrase} />
        <Input label={t('phrase.means')} name="means" required placeholder={t('phrase.meansHint')} />
      </div>
    </Form>
  );
}

type Previewing = UseMutationResult<
  Answer<'POST /turns/:id/preview'>,
  Error,
  Call<'POST /turns/:id/preview'>
>;

/** What a message would do now. */
export function Preview({ preview: { data, error, isPending } }: { preview: Previewing }): ReactNode {
  return (
    <div role="status">
      {isPending && <p className="muted">{t('chat.working')}</p>}
      {data && (
        <p className="note">
          <Badge tone={data.needsModel ? 'warn' : statusTones[data.status]}>{t('preview.now')}</Badge>
          <span>{data.text}</span>
        </p>
      )}
      <Problem error={error} />
    </div>
  );
}
