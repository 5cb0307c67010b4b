import * as vscode from 'vscode';
import { isCheckable, MARKDOWN, rangeOfSpan, refOf } from '../core/documents';
import type { Host } from '../core/host';

export function registerCitationLinks(host: Host): void {
  const provider: vscode.DocumentLinkProvider = {
    provideDocumentLinks: (document) => linksIn(host, document).catch((error) => void host.logFailure(error)),
  };
  host.own(vscode.languages.registerDocumentLinkProvider(MARKDOWN, provider));
}

async function linksIn(host: Host, document: vscode.TextDocument): Promise<vscode.DocumentLink[]> {
  if (!isCheckable(document) || (await host.analyses.current(document)).result.kind === 'none') return [];
  const citations = await host.worker.call('citationLinks', refOf(document));
  return citations.map(({ file, line, ...span }) => {
    const target = vscode.Uri.file(file);
    const link = new vscode.DocumentLink(
      rangeOfSpan(document, span),
      target.with({ fragment: line ? `L${line}` : '' }),
    );
    link.tooltip = `Open ${vscode.workspace.asRelativePath(target)}${line ? ` at line ${line}` : ''}`;
    return link;
  });
}
