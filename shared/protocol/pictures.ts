/** Pictures of a plan's facts. Each mark carries the line that states it, counted from 1. */

export interface GraphNode {
  readonly id: string;
  readonly label: string;
  readonly shape: 'actor' | 'subject';
  readonly line: number;
  /** Why the node is marked as faulty. */
  readonly fault?: string;
}

export interface GraphEdge {
  readonly from: string;
  readonly to: string;
  /** Reads between the two labels: "owns", "comes before". */
  readonly verb: string;
  readonly style: 'strong' | 'plain' | 'dashed';
  readonly line: number;
  readonly fault?: string;
}

export interface Graph {
  readonly type: 'graph';
  readonly title: string;
  /** Whether the verbs differ enough to be written on the arrows. */
  readonly labelled: boolean;
  readonly nodes: readonly GraphNode[];
  readonly edges: readonly GraphEdge[];
}

export interface Verdict {
  readonly allowed: boolean;
  readonly line: number;
}

export interface GridCell {
  readonly verdicts: readonly Verdict[];
  readonly clash: boolean;
}

/** Signals against actions. */
export interface Grid {
  readonly type: 'grid';
  readonly title: string;
  readonly columns: readonly string[];
  readonly rows: readonly { readonly label: string; readonly cells: readonly GridCell[] }[];
}

export type Picture = Graph | Grid;
