import * as vscode from 'vscode';
import type { OutlineNode } from '../../../../shared/methods/step/authoring/language/outline';
import { MARKDOWN, rangeOfSpan, refOf } from '../../core/documents';
import type { Host } from '../../core/host';
import { mayBeStepPlan } from '../places';

const SYMBOL_KINDS = { step: vscode.SymbolKind.Event, prose: vscode.SymbolKind.String, list: vscode.SymbolKind.Array };

export function registerOutline(host: Host): void {
  /** Undefined rather than empty: a folding provider that answers at all turns off folding by indentation. */
  const outline = async (document: vscode.TextDocument): Promise<OutlineNode[] | undefined> =>
    mayBeStepPlan(document) ? host.worker.call('stepOutline', refOf(document)) : undefined;
  host.own(
    vscode.languages.registerDocumentSymbolProvider(
      MARKDOWN,
      {
        provideDocumentSymbols: async (document) => (await outline(document))?.map((node) => toSymbol(document, node)),
      },
      { label: 'Steps' },
    ),
    vscode.languages.registerFoldingRangeProvider(MARKDOWN, {
      provideFoldingRanges: async (document) => (await outline(document))?.flatMap((node) => toFolds(document, node)),
    }),
  );
}

function toSymbol(document: vscode.TextDocument, node: OutlineNode): vscode.DocumentSymbol {
  const [range, anchor] = [rangeOfSpan(document, node.span), rangeOfSpan(document, node.anchor)];
  const symbol = new vscode.DocumentSymbol(node.name, node.detail, SYMBOL_KINDS[node.kind], range, anchor);
  symbol.children = node.children.map((child) => toSymbol(document, child));
  return symbol;
}

function toFolds(document: vscode.TextDocument, { span, children }: OutlineNode): vscode.FoldingRange[] {
  const { start, end } = rangeOfSpan(document, span);
  const own = start.line < end.line ? [new vscode.FoldingRange(start.line, end.line)] : [];
  return [...own, ...children.flatMap((child) => toFolds(document, child))];
}
