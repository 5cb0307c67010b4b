/** Pictures of a plan's facts. Each mark carries the place that states it. */

export interface Source {
  /** Counted from 1. */
  readonly line: number;
  /** Given for another file of a plan that has several; relative to the root. */
  readonly file?: string;
}

export interface GraphNode extends Source {
  readonly id: string;
  readonly label: string;
  readonly shape: 'actor' | 'subject';
  /** Why the node is marked as faulty. */
  readonly fault?: string;
}

export interface GraphEdge extends Source {
  readonly from: string;
  readonly to: string;
  /** Reads between the two labels: "owns", "comes before". */
  readonly verb: string;
  readonly style: 'strong' | 'plain' | 'dashed';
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

export interface Verdict extends Source {
  readonly allowed: boolean;
  readonly statement: string;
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
