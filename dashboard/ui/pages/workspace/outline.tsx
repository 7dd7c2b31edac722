import type { ReactNode } from 'react';
import { Pill } from './pill.tsx';
import type { Placed } from './placement.ts';

/** The graph as a list, for a screen too narrow to draw it at a size that can be read. */
export function Outline({ placed, onSelect }: { placed: Placed[]; onSelect(id: string): void }): ReactNode {
  return (
    <ul className="outline">
      {placed.map(({ node, link }) => (
        <li key={node.id}>
          <Pill node={node} label={node.name} isCentre={!link} onSelect={onSelect} />
        </li>
      ))}
    </ul>
  );
}
