import * as vscode from 'vscode';
import type { Completion } from '../../../../shared/methods/step/authoring/language/completion';
import { MARKDOWN, rangeOfSpan } from '../../core/documents';
import type { Host } from '../../core/host';
import { at, mayBeStepPlan } from '../places';

const KINDS: Readonly<Record<Completion['kind'], vscode.CompletionItemKind>> = {
  tag: vscode.CompletionItemKind.Snippet,
  step: vscode.CompletionItemKind.Reference,
  script: vscode.CompletionItemKind.Function,
  folder: vscode.CompletionItemKind.Folder,
  file: vscode.CompletionItemKind.File,
};

export function registerCompletion(host: Host): void {
  const provider: vscode.CompletionItemProvider = {
    async provideCompletionItems(document, position, _token, { triggerCharacter: trigger }) {
      // Every space in every Markdown file comes here.
      const before = document.lineAt(position).text.slice(0, position.character);
      if (trigger === ' ' && !/`|(?:step|block) $/i.test(before)) return undefined;
      if (!mayBeStepPlan(document)) return undefined;
      const completions = await host.worker.call('stepCompletions', { ...at(document, position), trigger });
      return completions.map((completion, index) => toItem(document, completion, index));
    },
  };
  host.own(vscode.languages.registerCompletionItemProvider(MARKDOWN, provider, '<', '/', '`', ' '));
}

function toItem(document: vscode.TextDocument, completion: Completion, index: number): vscode.CompletionItem {
  const { kind, label, detail, snippet, span } = completion;
  const item = new vscode.CompletionItem({ label, description: kind === 'tag' ? undefined : detail }, KINDS[kind]);
  item.detail = detail;
  item.range = rangeOfSpan(document, span);
  item.sortText = String(index).padStart(6, '0');
  if (snippet) item.insertText = new vscode.SnippetString(snippet);
  return item;
}
