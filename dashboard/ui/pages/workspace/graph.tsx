import {
  Background,
  Controls,
  type Edge,
  Handle,
  type Node,
  type NodeProps,
  Position,
  ReactFlow,
  useReactFlow,
  useViewportStore,
} from '@xyflow/react';
import { createContext, type ReactNode, use, useEffect, useMemo } from 'react';
import type { GraphNode } from '../../../contract/index.ts';
import { t } from '../../lib/i18n.ts';
import { Pill } from './pill.tsx';
import { NODE_SIZE, type Placed } from './placement.ts';
import '@xyflow/react/base.css';

type PillNode = Node<{ node: GraphNode; label: string; isCentre: boolean }, 'pill'>;

const SelectNode = createContext<(id: string) => void>(() => {});
const FIT = { padding: '16px', minZoom: 0.6, maxZoom: 1 } as const;
const sides = [Position.Left, Position.Right];

function LinkedPill({ data }: NodeProps<PillNode>): ReactNode {
  const select = use(SelectNode);
  return (
    <>
      <Pill {...data} onSelect={select} />
      {sides.map((side) => (
        <span key={side}>
          <Handle id={side} type="source" position={side} isConnectable={false} />
          <Handle id={side} type="target" position={side} isConnectable={false} />
        </span>
      ))}
    </>
  );
}

const nodeTypes = { pill: LinkedPill };

/** Beside "Living Room", "Living Room Curtain" is just "Curtain". */
function shortName({ name }: GraphNode, parent: GraphNode | undefined): string {
  return parent?.kind === 'area' && name.startsWith(`${parent.name} `)
    ? name.slice(parent.name.length + 1)
    : name;
}

function nodeOf({ node, x, y, link }: Placed): PillNode {
  const data = { node, label: shortName(node, link?.from), isCentre: !link };
  return {
    id: node.id,
    type: 'pill',
    position: { x, y },
    data,
    ...NODE_SIZE,
    style: { pointerEvents: 'all' },
  };
}

function edgesOf({ node, link }: Placed): Edge[] {
  if (!link) return [];
  const [sourceHandle, targetHandle] = link.side === 1 ? sides.toReversed() : sides;
  const className = link.relation;
  return [
    {
      id: `${link.from.id} ${node.id}`,
      source: link.from.id,
      target: node.id,
      sourceHandle,
      targetHandle,
      className,
    },
  ];
}

/** Fits the view when the shape of the graph or the size of its pane changes, but not when a state does. */
function Fit({ shape }: { shape: string }): ReactNode {
  const { fitView } = useReactFlow();
  const size = useViewportStore(({ width, height }) => `${width} ${height}`);
  useEffect(() => {
    if (shape && size) void fitView(FIT);
  }, [shape, size, fitView]);
  return null;
}

export default function Graph({
  placed,
  onSelect,
}: {
  placed: Placed[];
  onSelect(id: string): void;
}): ReactNode {
  const nodes = useMemo(() => placed.map(nodeOf), [placed]);
  const edges = useMemo(() => placed.flatMap(edgesOf), [placed]);
  return (
    <SelectNode value={onSelect}>
      <ReactFlow
        nodes={nodes}
        edges={edges}
        nodeTypes={nodeTypes}
        nodesDraggable={false}
        nodesConnectable={false}
        nodesFocusable={false}
        edgesFocusable={false}
        elementsSelectable={false}
        minZoom={0.3}
        attributionPosition="top-left"
        fitView
        fitViewOptions={FIT}
        ariaLabelConfig={{
          'controls.zoomIn.ariaLabel': t('graph.zoomIn'),
          'controls.zoomOut.ariaLabel': t('graph.zoomOut'),
          'controls.fitView.ariaLabel': t('graph.fit'),
        }}
      >
        <Background gap={22} />
        <Controls showInteractive={false} fitViewOptions={FIT} />
        <Fit shape={nodes.map(({ id }) => id).join()} />
      </ReactFlow>
    </SelectNode>
  );
}
