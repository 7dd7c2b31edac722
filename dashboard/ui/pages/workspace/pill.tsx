import type { ReactNode } from 'react';
import type { GraphNode } from '../../../contract/index.ts';
import { NodeIcon } from '../../parts/node-icon.tsx';

interface Props {
  node: GraphNode;
  label: string;
  isCentre: boolean;
  onSelect(id: string): void;
}

/** One node, in the graph or in its outline. */
export function Pill({ node, label, isCentre, onSelect }: Props): ReactNode {
  return (
    <button
      type="button"
      className="pill"
      aria-current={isCentre}
      title={node.name}
      onClick={() => onSelect(node.id)}
    >
      <NodeIcon node={node} />
      <span className="clip">{label}</span>
      <small className="clip">{node.state ?? (node.entities || '')}</small>
    </button>
  );
}
