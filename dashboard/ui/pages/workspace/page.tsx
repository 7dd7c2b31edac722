import type { ReactNode } from 'react';
import { ROOT_NODE } from '../../../contract/constants.ts';
import { useAddress, useView } from '../../lib/address.ts';
import { useRead } from '../../lib/hooks.ts';
import { t } from '../../lib/i18n.ts';
import { kept, useKept } from '../../lib/kept.ts';
import { optionsOf, Segmented } from '../../parts/controls.tsx';
import { useTitle } from '../../parts/layout.tsx';
import { Chat } from './chat.tsx';
import { HomePane } from './home-pane.tsx';
import './workspace.css';
import './chat.css';

/** Picking a node again makes it the subject again, after the conversation has moved on. */
const pickedAt = kept('picked-at', 0, 'tab');

export default function Workspace(): ReactNode {
  useTitle(t('nav.workspace'));
  const [{ node = ROOT_NODE, detached }, change] = useAddress();
  const [pane, setPane] = useView('pane', ['chat', 'home']);
  const at = useKept(pickedAt);
  const detail = useRead('GET /ontology/node', { query: { node } }, { keep: true, every: 10_000 }).data;
  const isContext = detail && detail.kind !== 'group' && detail.id === node && !detached;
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
          pickedAt.set(Date.now());
          change({ node: id === ROOT_NODE ? undefined : id, detached: undefined }, { replace: false });
        }}
      />
      <Chat
        selection={
          isContext ? { kind: detail.kind, id: detail.ref, name: detail.name.slice(0, 200), at } : undefined
        }
        onDetach={() => change({ detached: '1' })}
      />
    </div>
  );
}
