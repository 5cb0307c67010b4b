/** The document as the oracle knows it. Each row has a `uid` that no protocol decision reads. */

export interface Truth {
  uid: string;
  kind: 'root' | 'section' | 'item' | 'table' | 'tableRow' | 'cell';
  text: string;
  done?: boolean;
  children: Truth[];
}

/** What a gesture meant, whatever became of it. */
export interface Ghost {
  operation: any; // oxlint-disable-line typescript/no-explicit-any
  uid: string;
  siblingUid?: string;
  /** The text that the user saw in the row, and for a deletion in the rows inside it. */
  saw: string;
  /** The document version at which it took effect. */
  landed?: number;
  applied?: boolean;
  acknowledged?: boolean;
  vanished?: boolean;
}

export const preorder = (row: Truth): Truth[] => [row, ...row.children.flatMap(preorder)];
export const find = (root: Truth, uid?: string) => preorder(root).find((row) => row.uid === uid);
export const parentOf = (root: Truth, row: Truth) => preorder(root).find(({ children }) => children.includes(row))!;

export function print(row: Truth): string {
  const inner = row.children.map(print);
  switch (row.kind) {
    case 'root':
      return inner.join('\n');
    case 'section':
      return `## ${row.text}\n\n${inner.join('')}`;
    case 'item':
      return `- [${row.done ? 'x' : ' '}] ${row.text}\n`;
    case 'table':
      return `\n${inner.toSpliced(1, 0, '|---|---|\n').join('')}\n`;
    case 'tableRow':
      return `| ${inner.join(' | ')} |\n`;
    case 'cell':
      return row.text;
  }
}

/** The document as it should be after a gesture, or undefined if the row that it meant is gone. */
export function intended(before: Truth, { operation, uid, siblingUid }: Ghost): Truth | undefined {
  const root = structuredClone(before);
  const row = find(root, uid);
  if (!row) return undefined;
  const siblings = parentOf(root, row).children;
  if (operation.op === 'setDone') row.done = operation.done;
  if (operation.op === 'setText') row.text = operation.text;
  if (operation.op === 'remove' || operation.op === 'move') siblings.splice(siblings.indexOf(row), 1);
  if (operation.op === 'move') {
    const at = siblings.findIndex((sibling) => sibling.uid === siblingUid);
    if (at < 0) return undefined;
    siblings.splice(at + (operation.side === 'after' ? 1 : 0), 0, row);
  }
  if (operation.op === 'insert') siblings.splice(siblings.indexOf(row) + 1, 0, inserted(operation));
  return root;
}

function inserted({ kind, newKey, text }: Ghost['operation']): Truth {
  if (kind === 'task') return { uid: newKey, kind: 'item', text, done: false, children: [] };
  const cells = [text, ''].map((cell, at): Truth => ({
    uid: `${newKey}.${at}`,
    kind: 'cell',
    text: cell,
    children: [],
  }));
  return { uid: newKey, kind: 'tableRow', text: '', children: cells };
}
