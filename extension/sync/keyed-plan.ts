import type { Fix } from '../../shared/core/types';
import type { Span } from '../../shared/document/model';
import type { PlanSnapshot, RowOperation, ViewFinding } from '../../shared/view/protocol/messages';
import { expectedText } from '../../shared/view/protocol/overlay';
import type { ViewReview } from '../../shared/view/protocol/review';
import { ROOT, type Key, type Row, type Rows } from '../../shared/view/protocol/rows';
import type { PlacedFinding, PlacedRow, PlanView, RowChange } from '../../shared/view/types';

/** One version of a document, with a key for each row. Positions stay here; views get only the snapshot. */
export class KeyedPlan {
  readonly rows: Rows;
  readonly snapshot: PlanSnapshot;
  private readonly indexes: ReadonlyMap<Key, number>;
  private readonly findings = new Map<string, PlacedFinding>();

  constructor(
    readonly version: number,
    readonly text: string,
    readonly view: PlanView,
    keys: readonly Key[],
  ) {
    const keyOf = (index: number): Key => keys[index] ?? ROOT;
    const parents = new Map<number, Key>();
    const rows = view.rows.map(({ content, children }, index): Row => {
      for (const child of children) parents.set(child, keyOf(index));
      return { ...content, key: keyOf(index), parent: parents.get(index), children: children.map(keyOf) };
    });
    this.rows = new Map(rows.map((row) => [row.key, row]));
    this.indexes = new Map(keys.map((key, index) => [key, index]));

    const repeats = new Map<string, number>();
    const findings = view.findings.map((finding) => {
      const said = `${keyOf(finding.row)} ${finding.rule} ${finding.message}`;
      const repeat = repeats.get(said) ?? 0;
      repeats.set(said, repeat + 1);
      return this.enrol(`${repeat} ${said}`, finding, keyOf);
    });
    this.snapshot = {
      version,
      detection: view.detection,
      skipped: view.skipped,
      rows,
      findings,
      pictures: view.pictures,
      ...(view.review && { review: withKeys(view.review, keyOf) }),
    };
  }

  placedRow(key: Key): PlacedRow | undefined {
    return this.view.rows[this.indexes.get(key) ?? -1];
  }

  spanOfRow(key: Key): Span | undefined {
    return this.placedRow(key)?.span;
  }

  spanOfFinding(id: string): Span | undefined {
    return this.findings.get(id)?.span;
  }

  fix(finding: string, title: string): Fix | undefined {
    return this.findings.get(finding)?.fixes.find((fix) => fix.title === title);
  }

  /** Undefined if a row that the operation names is gone, or no longer says what the user saw. */
  resolve(operation: RowOperation): RowChange | undefined {
    const row = this.indexes.get(operation.key);
    if (row === undefined || expectedText(this.rows, operation.key, operation.op) !== operation.expect)
      return undefined;
    if (operation.op === 'insert' && this.indexes.has(operation.newKey)) return undefined;
    if (operation.op !== 'move') return { ...operation, row };
    const sibling = this.indexes.get(operation.sibling);
    return sibling === undefined ? undefined : { ...operation, row, sibling };
  }

  private enrol(id: string, finding: PlacedFinding, keyOf: (index: number) => Key): ViewFinding {
    this.findings.set(id, finding);
    const { rule, severity, message, line } = finding;
    const related = finding.related.flatMap((other, at) =>
      other.file === this.view.path
        ? { message: other.message, line: other.line, key: keyOf(finding.relatedRows[at] ?? 0) }
        : [],
    );
    return {
      id,
      key: keyOf(finding.row),
      rule,
      severity,
      message,
      line,
      related,
      fixes: finding.fixes.map((fix) => fix.title),
    };
  }
}

function withKeys({ threads, comparison, ...rest }: ViewReview<number>, keyOf: (index: number) => Key): ViewReview {
  const keyed = <T extends { row: number }>(each: T): Omit<T, 'row'> & { row: Key } => ({
    ...each,
    row: keyOf(each.row),
  });
  return {
    ...rest,
    threads: threads.map(keyed),
    comparison: comparison && { ...comparison, differences: comparison.differences.map(keyed) },
  };
}
