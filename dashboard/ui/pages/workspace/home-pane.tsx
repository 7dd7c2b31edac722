import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { ROOT_NODE } from '../../../contract/constants.ts';
import type { GraphNode, NodeDetail } from '../../../contract/index.ts';
import { api } from '../../lib/api.ts';
import { useRead } from '../../lib/hooks.ts';
import { t } from '../../lib/i18n.ts';
import { IconButton } from '../../parts/controls.tsx';
import { Badge } from '../../parts/layout.tsx';
import { NodeSearch } from '../../parts/node-search.tsx';
import { Loaded, Loading } from '../../parts/states.tsx';
import { Names } from './names.tsx';
import { Outline } from './outline.tsx';
import { type Placed, place } from './placement.ts';

const Graph = lazy(() => import('./graph.tsx'));
const PAGE = 22;
/** The first view also opens the floors, if their rooms fit. */
const MAX_FLOORS = 4;
const MAX_ROOMS = 18;

function isWide(): boolean {
  return innerWidth > 640;
}

async function roomsOf(floors: GraphNode[]): Promise<Map<string, GraphNode[]>> {
  const pages = await Promise.all(
    floors.map(({ id }) => api('GET /ontology/graph', { query: { node: id } })),
  );
  const fit = pages.reduce((rooms, { total }) => rooms + total, 0) <= MAX_ROOMS;
  return new Map(fit ? pages.map(({ node, nodes }) => [node.id, nodes]) : []);
}

async function readGraph(node: string, offset: number): Promise<{ placed: Placed[]; total: number }> {
  const page = await api('GET /ontology/graph', { query: { node, offset, limit: PAGE } });
  const floors = page.nodes.filter(({ kind }) => kind === 'floor');
  const rooms = await roomsOf(isWide() && node === ROOT_NODE && floors.length <= MAX_FLOORS ? floors : []);
  const branches = page.nodes.map((child) => ({
    node: child,
    relation: page.edges.find(({ source, target }) => source === child.id || target === child.id)?.relation,
    twigs: rooms.get(child.id) ?? [],
  }));
  return { placed: place(page.node, branches), total: page.total };
}

interface Props {
  node: string;
  detail: NodeDetail | undefined;
  onSelect(id: string): void;
}

export function HomePane({ node, detail, onSelect }: Props): ReactNode {
  const [paged, setPaged] = useState({ node, offset: 0 });
  const offset = paged.node === node ? paged.offset : 0;
  const graph = useQuery({
    queryKey: ['GET /ontology/graph', node, offset],
    queryFn: () => readGraph(node, offset),
    placeholderData: keepPreviousData,
    refetchInterval: 10_000,
  });
  const View = isWide() ? Graph : Outline;
  const total = graph.data?.total ?? 0;
  const simulated = useRead('GET /setup').data?.home.simulated;
  const turnTo = (next: number) => (): void => setPaged({ node, offset: next });
  return (
    <section className="home-pane" aria-label={t('pane.home')}>
      <header className="pane-head">
        <nav className="crumbs" aria-label={t('graph.path')}>
          {[
            { id: ROOT_NODE, name: t('pane.home') },
            ...(detail ? [...detail.path, detail].slice(1) : []),
          ].map(({ id, name }) => (
            <button key={id} type="button" className="quiet" onClick={() => onSelect(id)}>
              <span className="clip">{name}</span>
            </button>
          ))}
          {simulated && <Badge tone="warn">{t('graph.simulated')}</Badge>}
        </nav>
        <NodeSearch label={t('graph.search')} onSelect={({ id }) => onSelect(id)} />
      </header>
      <div className="canvas">
        <Suspense fallback={<Loading />}>
          <Loaded query={graph}>{({ placed }) => <View placed={placed} onSelect={onSelect} />}</Loaded>
        </Suspense>
        {total > PAGE && (
          <div className="pager row">
            <IconButton
              icon={ChevronLeft}
              label={t('graph.previous')}
              disabled={offset === 0}
              onClick={turnTo(offset - PAGE)}
            />
            {t('graph.page', { from: offset + 1, to: Math.min(offset + PAGE, total), total })}
            <IconButton
              icon={ChevronRight}
              label={t('graph.next')}
              disabled={offset + PAGE >= total}
              onClick={turnTo(offset + PAGE)}
            />
          </div>
        )}
      </div>
      <footer className="inspector">
        {detail && detail.kind !== 'group' ? (
          <Names key={detail.id} node={detail} kind={detail.kind} />
        ) : (
          <p className="muted">{t('graph.hint')}</p>
        )}
      </footer>
    </section>
  );
}
