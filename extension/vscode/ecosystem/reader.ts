import * as vscode from 'vscode';

/** Also a language in contributes.json, which has no links, no preview and no checks. */
const SCHEME = 'planwarden-text';

/** Shows briefs and replies beside the plan, as text that can be read and copied and does nothing. */
class Reader implements vscode.TextDocumentContentProvider, vscode.Disposable {
  private readonly texts = new Map<string, string>();
  private readonly registration = vscode.workspace.registerTextDocumentContentProvider(SCHEME, this);

  provideTextDocumentContent(uri: vscode.Uri): string {
    return this.texts.get(uri.toString()) ?? 'This text was kept only until the window was reloaded.';
  }

  async show(title: string, text: string): Promise<void> {
    const uri = vscode.Uri.from({
      scheme: SCHEME,
      path: `/${title.replace(/[\\/]/g, ' ')}`,
      query: String(this.texts.size),
    });
    const key = uri.toString();
    this.texts.set(key, text);
    const document = await vscode.languages.setTextDocumentLanguage(
      await vscode.workspace.openTextDocument(uri),
      SCHEME,
    );
    await vscode.window.showTextDocument(document, {
      viewColumn: vscode.ViewColumn.Beside,
      preview: false,
      preserveFocus: true,
    });
  }

  dispose(): void {
    this.registration.dispose();
  }
}

export const reader = new Reader();
