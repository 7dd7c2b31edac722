import { Search } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import type { GraphNode, QueryOf } from '../../contract/index.ts';
import { api } from '../lib/api.ts';
import { useRead, useSettled } from '../lib/hooks.ts';
import { t } from '../lib/i18n.ts';
import { NodeIcon } from './node-icon.tsx';
import { Loaded } from './states.tsx';

interface Props {
  label: string;
  kind?: QueryOf<'searchNodes'>['kind'];
  onSelect(node: GraphNode): void;
}

export function NodeSearch({ label, kind, onSelect }: Props): ReactNode {
  const [text, setText] = useState('');
  const input = useRef<HTMLInputElement>(null);
  const q = useSettled(text.trim());
  const found = useRead(
    'GET /ontology/search',
    { query: { q, kind, limit: 8 } },
    { enabled: q !== '', keep: true },
  );
  const choose = (node: GraphNode | undefined): void => {
    if (!node) return;
    setText('');
    onSelect(node);
  };
  /** The list may still be that of earlier words. */
  const chooseBest = async (): Promise<void> => {
    if (!text.trim()) return;
    const best = await api('GET /ontology/search', { query: { q: text.trim(), kind, limit: 1 } }).catch(
      () => undefined,
    );
    choose(best?.nodes[0]);
  };
  return (
    <search className="node-search">
      <label className="search">
        <Search />
        <input
          ref={input}
          type="search"
          maxLength={200}
          aria-label={label}
          placeholder={label}
          value={text}
          onChange={({ target }) => setText(target.value)}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
            // It must not also submit a form around it.
            event.preventDefault();
            void chooseBest();
          }}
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
                  <button
                    key={node.id}
                    type="button"
                    className="quiet"
                    onClick={({ detail }) => {
                      // The button goes with its list. After a tap, the focus would bring up a keyboard.
                      if (detail === 0) input.current?.focus();
                      choose(node);
                    }}
                  >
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
