import { isDeepStrictEqual } from 'node:util';
import * as vscode from 'vscode';
import type { Definition } from '../../../shared/core/facts';
import type { ViewFacts } from '../../../shared/view/protocol/facts';
import type { HostMessage } from '../../../shared/view/protocol/messages';
import { placeFacts } from '../../sync/place-facts';
import type { Host } from '../core/host';
import type { Shown } from '../views/commands';
import { type DocumentFacts, PAUSE_MS, readFacts } from './read';

/** Sends a page its facts after its snapshots, so that no edit and no first paint waits for them. */
export class FactFeed implements vscode.Disposable {
  private sent: { readonly view: ViewFacts; readonly locate: DocumentFacts['locate'] } | undefined;
  private timer: NodeJS.Timeout | undefined;
  private readonly subscription: vscode.Disposable;

  constructor(
    private readonly host: Host,
    private readonly shown: () => Shown | undefined,
    private readonly post: (message: HostMessage) => void,
  ) {
    // A source file may change what a name means, and no finding.
    this.subscription = host.analyses.onDidChange((uri) => {
      if (uri.toString() === shown()?.document?.uri.toString()) this.refresh();
    });
  }

  /** The page has loaded anew, and has none. */
  reset(): void {
    this.sent = undefined;
  }

  refresh(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.send().catch(this.host.logFailure), this.sent ? PAUSE_MS : 0);
  }

  /** A page can have no file opened but one that it has been told of. */
  async open(definition: Definition): Promise<void> {
    if (!this.sent) return;
    const { facts, touched } = this.sent.view;
    const files = [...facts.flatMap((fact) => fact.definitions), ...touched.map(({ path }) => ({ file: path }))];
    if (!files.some(({ file }) => file === definition.file)) return;
    const { uri, range } = this.sent.locate(definition);
    await vscode.commands.executeCommand('vscode.open', uri, {
      viewColumn: vscode.ViewColumn.Beside,
      selection: range,
    });
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.subscription.dispose();
  }

  private async send(): Promise<void> {
    const document = this.shown()?.document;
    const found = document && (await readFacts(this.host, document));
    const plan = this.shown()?.plan;
    // Otherwise another snapshot is on its way, and asks again.
    if (!found || found.version !== plan?.version) return;
    const view = placeFacts(plan, found);
    if (!isDeepStrictEqual(view, this.sent?.view)) this.post({ type: 'facts', facts: view });
    this.sent = { view, locate: found.locate };
  }
}
