import path from 'node:path';
import * as v from 'valibot';
import * as vscode from 'vscode';
import type { ChecklistData, Review } from '../../../shared/view/protocol/checklist';
import { kindLabel } from '../../../shared/view/protocol/words';
import { problemsIn } from '../core/diagnostics';
import { refOf } from '../core/documents';
import { cursorAt, showProblems } from '../core/editors';
import type { Host } from '../core/host';
import type { PageCommands } from '../views/commands';
import { PlanPage } from '../views/plan-page';
import { registerWork, workCommands } from '../work';
import { WorkWatch } from '../work/watch';
import { FollowedPlan } from './followed-plan';
import { PlanList } from './plan-list';
import { problemsOf } from './summaries';
import { type ArgumentOf, COMMANDS } from '../../../shared/view/protocol/commands';

const PREFERENCES_KEY = 'checklist.preferences.v1';

/** The host's side of the checklist. It follows the plans from activation on, so that it knows the last one. */
export class ChecklistPanel implements vscode.WebviewViewProvider, vscode.Disposable {
  private readonly followed: FollowedPlan;
  private readonly plans: PlanList;
  private readonly work: WorkWatch;
  private readonly subscription: vscode.Disposable;
  private page: PlanPage | undefined;
  private isVisible = false;
  private review: Review | undefined;
  private turn = 0;

  constructor(private readonly host: Host) {
    this.followed = new FollowedPlan(
      host,
      () => this.isVisible,
      () => this.showPlan(),
    );
    this.plans = new PlanList(host, () => this.publish());
    this.work = new WorkWatch(host, () => this.publish());
    registerWork(host, this.work, (plan) => this.reveal(plan));
    const isFollowed = (uri: vscode.Uri): boolean => uri.toString() === this.followed.document?.uri.toString();
    this.subscription = vscode.Disposable.from(
      host.analyses.onDidChange((uri) => isFollowed(uri) && this.reviewPlan().catch(host.logFailure)),
      vscode.languages.onDidChangeDiagnostics(({ uris }) =>
        uris.filter(isFollowed).forEach((uri) => this.recount(uri)),
      ),
    );
  }

  resolveWebviewView(view: vscode.WebviewView): void {
    this.page = new PlanPage(this.host, view, {
      bundle: 'checklist',
      title: 'Checklist',
      savesTicks: (document) =>
        vscode.workspace.getConfiguration('planwarden', document).get('checklist.saveOnTick', true),
      commands: this.commands(),
    });
    view.onDidChangeVisibility(() => this.setVisible(view.visible));
    view.onDidDispose(() => this.setVisible(false));
    this.publish();
    this.setVisible(view.visible);
  }

  dispose(): void {
    for (const part of [this.followed, this.plans, this.work, this.subscription]) part.dispose();
  }

  private async reveal(plan: vscode.Uri): Promise<void> {
    await vscode.commands.executeCommand('planwarden.checklist.focus');
    await this.followed.show(plan);
  }

  private setVisible(isVisible: boolean): void {
    this.isVisible = isVisible;
    this.plans.setVisible(isVisible);
    this.followed.update();
    this.showPlan();
  }

  private showPlan(): void {
    this.page?.show(this.followed.document);
    this.work.follow(this.followed.document, this.isVisible);
    this.reviewPlan().catch(this.host.logFailure);
  }

  private async reviewPlan(): Promise<void> {
    const turn = ++this.turn;
    const { document } = this.followed;
    if (!this.isVisible) return;
    const checked = document && this.host.analyses.latest(document.uri);
    let review: Review | undefined;
    try {
      if (!checked || checked.refusal) return;
      const answers = await this.host.worker.call('readiness', refOf(document));
      const problems = problemsOf(problemsIn(document.uri), checked.result.skipped);
      review = { uri: document.uri.toString(), kind: kindLabel(checked.result), problems, answers };
    } finally {
      // After a failure there is no review, since the old one would pass for current.
      if (turn === this.turn) {
        this.review = review;
        this.publish();
      }
    }
  }

  /** Check Plan Against Code changes the count without a new check of the plan. */
  private recount(uri: vscode.Uri): void {
    const problems = problemsOf(problemsIn(uri), this.host.analyses.latest(uri)?.result.skipped ?? []);
    if (this.review?.uri !== uri.toString() || this.review.problems.words === problems.words) return;
    this.review = { ...this.review, problems };
    this.publish();
  }

  private publish(): void {
    const data: ChecklistData = {
      preferences: this.preferences,
      review: this.review,
      listing: this.plans.listing,
      work: this.work.view,
    };
    this.page?.setChecklist(data);
  }

  private get preferences(): ChecklistData['preferences'] {
    const stored = this.host.context.workspaceState.get<unknown>(PREFERENCES_KEY);
    return v.is(COMMANDS.prefer, stored) ? stored : {};
  }

  private commands(): PageCommands {
    const { executeCommand } = vscode.commands;
    return {
      prefer: async (chosen) => {
        await this.host.context.workspaceState.update(PREFERENCES_KEY, { ...this.preferences, ...chosen });
        this.publish();
      },
      openPlan: ({ uri }) => this.openListed(uri),
      revealInPart: (place, { document }) => document && this.revealInPart(place, document),
      runOnPlan: (name, { document }) => document && executeCommand(`planwarden.${name}`, document.uri),
      newPlan: () => executeCommand('planwarden.newPlan'),
      openSample: () => executeCommand('planwarden.openSample'),
      showProblems,
      ...workCommands(this.work),
      rescan: () => this.plans.rescan(),
      stopSearch: () => this.plans.cancel(),
    };
  }

  /** The page can have no file opened but one that the host has named to it. */
  private async openListed(uri: string): Promise<void> {
    const listed = this.plans.listing.plans.flatMap((plan) => [plan, ...plan.parts]);
    if (listed.some((plan) => plan.uri === uri))
      await vscode.commands.executeCommand('vscode.open', vscode.Uri.parse(uri));
  }

  private async revealInPart({ file, line }: ArgumentOf<'revealInPart'>, shown: vscode.TextDocument): Promise<void> {
    const root = this.host.analyses.latest(shown.uri)?.root;
    const obstacles = this.review?.answers.flatMap((answer) => answer.obstacles) ?? [];
    if (root === undefined || !obstacles.some((named) => named.file === file && named.line === line)) return;
    await vscode.window.showTextDocument(vscode.Uri.file(path.join(root, file)), { selection: cursorAt(line) });
  }
}
