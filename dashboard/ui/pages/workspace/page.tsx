import { type ReactNode, useState } from 'react';
import { ROOT_NODE } from '../../../contract/constants.ts';
import { useAddress, useRead } from '../../lib/hooks.ts';
import { t } from '../../lib/i18n.ts';
import { optionsOf, Segmented } from '../../parts/controls.tsx';
import { useTitle } from '../../parts/layout.tsx';
import { Chat } from './chat.tsx';
import { HomePane } from './home-pane.tsx';
import './workspace.css';
import './chat.css';

export default function Workspace(): ReactNode {
  useTitle(t('nav.workspace'));
  const [{ node = ROOT_NODE }, change] = useAddress();
  const [pane, setPane] = useState<'chat' | 'home'>('chat');
  const [detached, setDetached] = useState<string>();
  const detail = useRead('GET /ontology/node', { query: { node } }, { keep: true, every: 10_000 }).data;
  const isContext = detail && detail.kind !== 'group' && detail.id !== detached;
  return (
    <div className="workspace" data-pane={pane}>
      <h1 className="unseen">{t('nav.workspace')}</h1>
      <Segmented
        label={t('nav.workspace')}
        options={optionsOf('pane', ['chat', 'home'])}
        value={pane}
        onChange={setPane}
      />
      <HomePane
        node={node}
        detail={detail}
        onSelect={(id) => {
          setDetached(undefined);
          change({ node: id === ROOT_NODE ? undefined : id }, { replace: false });
        }}
      />
      <Chat
        selection={
          isContext ? { kind: detail.kind, id: detail.ref, name: detail.name.slice(0, 200) } : undefined
        }
        onDetach={() => setDetached(node)}
      />
    </div>
  );
}
