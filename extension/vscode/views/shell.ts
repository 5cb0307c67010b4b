import { randomBytes } from 'node:crypto';
import * as vscode from 'vscode';

/** Loads one of our bundles into a webview, which can then run and fetch nothing else. It holds no plan text. */
export function loadPage(webview: vscode.Webview, extensionUri: vscode.Uri, bundle: string, title: string): void {
  const dist = vscode.Uri.joinPath(extensionUri, 'dist');
  const address = (extension: string): vscode.Uri =>
    webview.asWebviewUri(vscode.Uri.joinPath(dist, `${bundle}.${extension}`));
  // A module passes its nonce on to the bundles that it imports later.
  const nonce = randomBytes(16).toString('base64');
  // The toolkit reads this one from the page, to test whether the browser has `:focus-visible`.
  const styleNonce = randomBytes(16).toString('base64');
  const policy = [
    "default-src 'none'",
    `script-src 'nonce-${nonce}'`,
    `style-src 'nonce-${styleNonce}'`,
    // Diagrams are shown as images that the page has made itself.
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');

  webview.options = { enableScripts: true, enableForms: false, enableCommandUris: false, localResourceRoots: [dist] };
  webview.html = `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta http-equiv="Content-Security-Policy" content="${policy}" />
    <meta property="csp-nonce" content="${styleNonce}" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>${title}</title>
    <link nonce="${styleNonce}" rel="stylesheet" href="${address('css')}" />
  </head>
  <body>
    <div id="root"></div>
    <script type="module" nonce="${nonce}" src="${address('js')}"></script>
  </body>
</html>`;
}
