import dagre from '@dagrejs/dagre';
import type { Graph, GraphEdge, GraphNode } from '../../../shared/core/pictures';

export const LINE_HEIGHT = 17;
const MAX_LINE_WIDTH = 190;
const MAX_LINES = 3;
const PADDING = { x: 14, y: 8 };

interface Point {
  readonly x: number;
  readonly y: number;
}

/** `x` and `y` are its centre. */
export interface Box extends Point {
  readonly node: GraphNode;
  readonly lines: readonly string[];
  readonly width: number;
  readonly height: number;
}

export interface Arrow {
  readonly edge: GraphEdge;
  readonly path: string;
  readonly labelAt: Point;
}

export interface Layout {
  readonly width: number;
  readonly height: number;
  readonly boxes: readonly Box[];
  readonly arrows: readonly Arrow[];
}

type Measure = (text: string) => number;

export function layOut(graph: Graph, measure: Measure): Layout {
  const model = new dagre.graphlib.Graph({ multigraph: true });
  // Who does what to which state reads across; an order of work reads down.
  const rankdir = graph.labelled ? 'LR' : 'TB';
  model.setGraph({ rankdir, nodesep: 22, edgesep: 14, ranksep: graph.labelled ? 110 : 36, marginx: 8, marginy: 8 });
  // The library keeps ids in plain objects, where a name such as `constructor` is not safe.
  const ids = new Map(graph.nodes.map(({ id }, index) => [id, `n${index}`]));
  const ends = (edge: GraphEdge, index: number): { v: string; w: string; name: string } => ({
    v: ids.get(edge.from) ?? '',
    w: ids.get(edge.to) ?? '',
    name: `e${index}`,
  });

  const wrapped = graph.nodes.map((node, index) => {
    const lines = wrap(node.label, measure);
    const size = {
      width: Math.max(...lines.map(measure)) + 2 * PADDING.x,
      height: lines.length * LINE_HEIGHT + 2 * PADDING.y,
    };
    model.setNode(`n${index}`, { ...size });
    return { node, lines, ...size };
  });
  graph.edges.forEach((edge, index) => {
    const label = graph.labelled ? { width: measure(edge.verb), height: LINE_HEIGHT, labelpos: 'c' } : {};
    model.setEdge(ends(edge, index), label);
  });
  dagre.layout(model);

  const boxes = wrapped.map((box, index): Box => {
    const { x = 0, y = 0 } = model.node(`n${index}`);
    return { ...box, x, y };
  });
  const arrows = graph.edges.map((edge, index): Arrow => {
    const { points = [], x = 0, y = 0 } = model.edge(ends(edge, index));
    return { edge, path: curveThrough(points), labelAt: { x, y } };
  });
  const { width = 0, height = 0 } = model.graph();
  return { width, height, boxes, arrows };
}

function wrap(label: string, measure: Measure): string[] {
  const lines: string[] = [];
  for (const word of label.slice(0, 200).split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && measure(longer) <= MAX_LINE_WIDTH) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines.length > MAX_LINES ? [...lines.slice(0, MAX_LINES - 1), `${lines[MAX_LINES - 1]}…`] : lines;
}

/** A smooth line through every point, so that an arrow passes under its own label. */
function curveThrough(points: readonly Point[]): string {
  const at = (index: number): Point => points[Math.max(0, Math.min(points.length - 1, index))] ?? { x: 0, y: 0 };
  const control = (index: number, sign: 1 | -1): string => {
    const [before, here, after] = [at(index - 1), at(index), at(index + 1)];
    return `${here.x + (sign * (after.x - before.x)) / 6},${here.y + (sign * (after.y - before.y)) / 6}`;
  };
  return points
    .map(({ x, y }, index) =>
      index === 0 ? `M${x},${y}` : `C${control(index - 1, 1)} ${control(index, -1)} ${x},${y}`,
    )
    .join('');
}
