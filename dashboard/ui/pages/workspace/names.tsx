import { Plus, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { BodyOf, NodeDetail } from '../../../contract/index.ts';
import { risky } from '../../lib/click-guard.ts';
import { useWrite } from '../../lib/hooks.ts';
import { t } from '../../lib/i18n.ts';
import { Code } from '../../parts/code.tsx';
import { IconButton } from '../../parts/controls.tsx';
import { Badge } from '../../parts/layout.tsx';
import { NodeIcon } from '../../parts/node-icon.tsx';
import { Problem } from '../../parts/states.tsx';

/** The selected node, and what the household may call it. */
export function Names({ node, kind }: { node: NodeDetail; kind: BodyOf<'teachName'>['kind'] }): ReactNode {
  const [name, setName] = useState('');
  const teach = useWrite('POST /ontology/names', 'GET /ontology/node', 'GET /ontology/search');
  const forget = useWrite('DELETE /ontology/names', 'GET /ontology/node', 'GET /ontology/search');
  const add = t(kind === 'class' || kind === 'attribute' ? 'names.addSynonym' : 'names.addAlias');
  return (
    <div className="stack">
      <div className="row">
        <NodeIcon node={node} />
        <h2>{node.name}</h2>
        <Badge>{node.state ?? t(`kind.${kind}`)}</Badge>
        <code className="muted">{node.ref}</code>
      </div>
      <div className="row">
        <form
          className="add-name"
          onSubmit={(event) => {
            event.preventDefault();
            teach.mutate({ body: { name, kind, target: node.ref } }, { onSuccess: () => setName('') });
          }}
        >
          <input
            required
            aria-label={add}
            placeholder={add}
            value={name}
            onChange={({ target }) => setName(target.value)}
          />
          <IconButton {...risky} type="submit" icon={Plus} label={t('add')} disabled={teach.isPending} />
        </form>
        {node.taught.map((taught) => (
          <span key={taught} className="chip taught">
            {taught}
            <IconButton
              {...risky}
              icon={X}
              label={t('names.remove', { name: taught })}
              onClick={() => forget.mutate({ query: { name: taught } })}
            />
          </span>
        ))}
        {node.builtIn.map((known) => (
          <span key={known} className="chip" title={t('names.builtIn')}>
            {known}
          </span>
        ))}
      </div>
      <Problem error={teach.error ?? forget.error} />
      {node.attributes && (
        <details>
          <summary className="muted">{t('names.attributes')}</summary>
          <Code value={node.attributes} />
        </details>
      )}
    </div>
  );
}
