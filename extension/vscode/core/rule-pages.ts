import * as vscode from 'vscode';
import type { Host } from './host';

const EXPLAIN_RULE = 'planwarden.explainRule';

/** Rule pages ship with the extension, so the link works offline. */
export function rulePageLink(rule: string): vscode.Uri {
  return vscode.Uri.from({ scheme: 'command', path: EXPLAIN_RULE, query: JSON.stringify([rule]) });
}

export function registerRulePages(host: Host): void {
  host.command(EXPLAIN_RULE, (rule: unknown) => {
    const page = typeof rule === 'string' && /^[a-z-]+\/[a-z-]+$/.test(rule) ? rule : 'README';
    const uri = vscode.Uri.joinPath(host.context.extensionUri, 'docs', 'rules', `${page}.md`);
    return vscode.commands.executeCommand('markdown.showPreviewToSide', uri);
  });
}
