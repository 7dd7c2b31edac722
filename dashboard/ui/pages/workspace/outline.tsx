import type { ReactNode } from 'react';
import { NodeIcon } from '../../parts/node-icon.tsx';
import type { Placed } from './placement.ts';

/** The graph as a list, for a screen too narrow to draw it at a size that can be read. */
export function Outline({ placed, onSelect }: { placed: Placed[]; onSelect(id: string): void }): ReactNode {
  return (
    <ul className="outline">
      {placed.map(({ node, link }) => (
        <li key={node.id}>
          <button type="button" className="pill" aria-current={!link} onClick={() => onSelect(node.id)}>
            <NodeIcon node={node} />
            <span className="clip">{node.name}</span>
            <small className="clip">{node.state ?? (node.entities || '')}</small>
          </button>
        </li>
      ))}
    </ul>
  );
}
