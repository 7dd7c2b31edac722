import type { GraphEdge, GraphNode } from '../../../contract/index.ts';

export const NODE_SIZE = { width: 196, height: 36 };
const COLUMN = NODE_SIZE.width + 40;
const ROW = NODE_SIZE.height + 8;
/** More rows than this are split over both sides. */
const ROWS_A_SIDE = 10;

export interface Branch {
  node: GraphNode;
  relation?: GraphEdge['relation'];
  twigs: GraphNode[];
}

export interface Placed {
  node: GraphNode;
  x: number;
  y: number;
  link?: { from: GraphNode; side: 1 | -1; relation?: GraphEdge['relation'] };
}

function rowsOf({ twigs }: Branch): number {
  return Math.max(1, twigs.length);
}

function placeSide(centre: GraphNode, branches: Branch[], side: 1 | -1): Placed[] {
  let top = -branches.reduce((rows, branch) => rows + rowsOf(branch), 0) / 2;
  return branches.flatMap((branch) => {
    const { node, relation, twigs } = branch;
    const first = top + 0.5;
    top += rowsOf(branch);
    return [
      {
        node,
        x: side * COLUMN,
        y: (first + (rowsOf(branch) - 1) / 2) * ROW,
        link: { from: centre, side, relation },
      },
      ...twigs.map((twig, row) => ({
        node: twig,
        x: side * 2 * COLUMN,
        y: (first + row) * ROW,
        link: { from: node, side },
      })),
    ];
  });
}

/** A mind map: the centre, its branches beside it, and their twigs beyond. */
export function place(centre: GraphNode, branches: Branch[]): Placed[] {
  const splits = branches.length > ROWS_A_SIDE && branches.every(({ twigs }) => twigs.length === 0);
  const right = splits ? Math.ceil(branches.length / 2) : branches.length;
  return [
    { node: centre, x: 0, y: 0 },
    ...placeSide(centre, branches.slice(0, right), 1),
    ...placeSide(centre, branches.slice(right), -1),
  ];
}
