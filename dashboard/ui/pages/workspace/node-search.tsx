import { Search } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../lib/api.ts';
import { useRead, useSettled } from '../../lib/hooks.ts';
import { t } from '../../lib/i18n.ts';
import { Loaded } from '../../parts/states.tsx';
import { NodeIcon } from './node-icon.tsx';

export function NodeSearch({ onSelect }: { onSelect(id: string): void }): ReactNode {
  const [text, setText] = useState('');
  const q = useSettled(text.trim());
  const found = useRead(
    'GET /ontology/search',
    { query: { q, limit: 8 } },
    { enabled: q !== '', keep: true },
  );
  const choose = (id: string | undefined): void => {
    if (!id) return;
    setText('');
    onSelect(id);
  };
  /** The list may still be that of earlier words. */
  const chooseBest = async (): Promise<void> => {
    if (!text.trim()) return;
    const best = await api('GET /ontology/search', { query: { q: text.trim(), limit: 1 } }).catch(
      () => undefined,
    );
    choose(best?.nodes[0]?.id);
  };
  return (
    <search className="node-search">
      <label className="search">
        <Search />
        <input
          type="search"
          maxLength={200}
          aria-label={t('graph.search')}
          placeholder={t('graph.search')}
          value={text}
          onChange={({ target }) => setText(target.value)}
          onKeyDown={({ key, nativeEvent }) =>
            key === 'Enter' && !nativeEvent.isComposing && void chooseBest()
          }
        />
      </label>
      {text && q && (
        <div className="menu">
          <Loaded query={found}>
            {({ nodes }) =>
              nodes.length === 0 ? (
                <p className="muted">{t('graph.noMatch')}</p>
              ) : (
                nodes.map((node) => (
                  <button key={node.id} type="button" className="quiet" onClick={() => choose(node.id)}>
                    <NodeIcon node={node} />
                    <span className="clip">{node.name}</span>
                    <small>{t(`kind.${node.kind}`)}</small>
                  </button>
                ))
              )
            }
          </Loaded>
        </div>
      )}
    </search>
  );
}
