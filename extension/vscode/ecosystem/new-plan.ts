import path from 'node:path';
import * as vscode from 'vscode';
import { type Question, SCOPE_QUESTIONS } from '../../../shared/workflows/ecosystem/questions';
import { refOf } from '../core/documents';
import { showDraft } from '../core/editors';
import type { Host } from '../core/host';
import { withoutIcons } from './documents';

interface LessonItem extends vscode.QuickPickItem {
  readonly choice?: vscode.Uri | 'template' | 'browse';
}

const stepTitle = (step: number): string => `New Ecosystem Plan (${step}/${SCOPE_QUESTIONS.length + 1})`;

export function registerNewEcosystemPlan(host: Host): void {
  host.command('planwarden.newEcosystemPlan', async (given: unknown) => {
    const lesson = given instanceof vscode.Uri ? given : await askForLesson(host);
    if (lesson === 'template') {
      await showDraft(host, await host.worker.call('lessonTemplate', undefined));
      void vscode.window.showInformationMessage(
        'Fill this in and save it with "lesson" in its name. Then run New Ecosystem Plan again.',
      );
      return;
    }
    if (!lesson) return;
    const document = await vscode.workspace.openTextDocument(lesson);
    const decisions: string[] = [];
    for (const question of SCOPE_QUESTIONS) {
      const decision = await ask(question, stepTitle(decisions.length + 2));
      if (decision === undefined) return;
      decisions.push(decision);
    }
    await showDraft(host, await host.worker.call('newEcosystemPlan', { lesson: refOf(document), decisions }));
  });
}

async function askForLesson(host: Host): Promise<vscode.Uri | 'template' | undefined> {
  const placeHolder = 'Which retrospective does the plan start from?';
  const choice = (
    await vscode.window.showQuickPick(lessonItems(host), { title: stepTitle(1), placeHolder, matchOnDescription: true })
  )?.choice;
  if (choice !== 'browse') return choice;
  return (
    await vscode.window.showOpenDialog({ title: placeHolder, filters: { Markdown: ['md', 'markdown', 'txt'] } })
  )?.[0];
}

async function lessonItems(host: Host): Promise<LessonItem[]> {
  // The other two choices still work in a workspace that is too large to list.
  const files = await host.worker
    .call('findLessons', undefined)
    .catch((error: unknown) => (host.logFailure(error), []));
  return [
    ...files.map((file) => ({
      label: withoutIcons(path.basename(file)),
      description: withoutIcons(vscode.workspace.asRelativePath(file)),
      choice: vscode.Uri.file(file),
    })),
    { label: '', kind: vscode.QuickPickItemKind.Separator },
    { label: '$(new-file) Write a retrospective first', description: 'from a template', choice: 'template' },
    { label: '$(folder-opened) Choose another file…', choice: 'browse' },
  ];
}

async function ask(asked: Question, title: string): Promise<string | undefined> {
  const { question, answers } = asked;
  const items = [
    ...answers.map(({ label, decision }, index) => ({
      label,
      description: index === 0 ? '(Recommended)' : '',
      detail: decision,
    })),
    { label: 'Something else…', detail: undefined },
  ];
  const picked = await vscode.window.showQuickPick(items, { title, placeHolder: question, ignoreFocusOut: true });
  if (!picked || picked.detail) return picked?.detail;
  const typed = await vscode.window.showInputBox({
    title,
    prompt: question,
    placeHolder: 'The decision, in one sentence',
    ignoreFocusOut: true,
  });
  return typed?.trim() || ask(asked, title);
}
