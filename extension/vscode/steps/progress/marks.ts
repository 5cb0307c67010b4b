/** Progress in the text editor, where the boxes themselves stay empty: code lenses on steps, and notes on criteria. */

import * as vscode from 'vscode';
import { describeState, tallyOf } from '../../../../shared/records/ticks/ticks';
import type { CriterionState } from '../../../../shared/records/ticks/types';
import type { StepMark } from '../../../worker/services/steps/execution';
import { MARKDOWN, rangeOfSpan, refOf } from '../../core/documents';
import type { Host } from '../../core/host';
import { foldersOnDisk } from '../../core/workspace';
import { mayHaveCriteria } from '../places';
import { progressStore } from './store';

const NOTES: Readonly<Record<Exclude<CriterionState, 'open'>, { text: string; color: string }>> = {
  verified: { text: '✓ verified', color: 'charts.green' },
  stale: { text: '✓ stale', color: 'editorWarning.foreground' },
  ticked: { text: '✓ ticked by hand', color: 'descriptionForeground' },
  failed: { text: '✗ failed', color: 'errorForeground' },
};

export async function marksOf(host: Host, document: vscode.TextDocument): Promise<StepMark[]> {
  if (!mayHaveCriteria(document)) return [];
  const [stored, tree] = await Promise.all([progressStore.read(document.uri), progressStore.tree(document.uri)]);
  return host.worker.call('stepMarks', { document: refOf(document), stored, tree });
}

export function registerMarks(host: Host): void {
  const lensesChanged = new vscode.EventEmitter<void>();
  const decoration = vscode.window.createTextEditorDecorationType({ after: { margin: '0 0 0 1.5em' } });
  const decorate = async (editor: vscode.TextEditor): Promise<void> => {
    const { document } = editor;
    const { version } = document;
    const marks = await marksOf(host, document);
    if (document.version === version) editor.setDecorations(decoration, notesFor(document, marks));
  };
  const refresh = (uri?: vscode.Uri): void => {
    const editors = vscode.window.visibleTextEditors.filter(
      ({ document }) => document.languageId === 'markdown' && (!uri || document.uri.toString() === uri.toString()),
    );
    for (const editor of editors) decorate(editor).catch(host.logFailure);
    if (editors.length > 0) lensesChanged.fire();
  };
  host.own(
    lensesChanged,
    decoration,
    vscode.languages.registerCodeLensProvider(MARKDOWN, {
      onDidChangeCodeLenses: lensesChanged.event,
      async provideCodeLenses(document) {
        if (!vscode.workspace.getConfiguration('planwarden', document).get('steps.codeLens')) return [];
        const marks = await marksOf(host, document);
        return marks.flatMap((mark, index) => lensesFor(document, mark, marks[index + 1]));
      },
    }),
    progressStore.onDidChange(refresh),
    host.analyses.onDidChange(refresh),
    vscode.window.onDidChangeVisibleTextEditors(() => refresh()),
    vscode.workspace.onDidChangeConfiguration((event) => event.affectsConfiguration('planwarden.steps') && refresh()),
  );
}

function lensesFor(document: vscode.TextDocument, step: StepMark, next: StepMark | undefined): vscode.CodeLens[] {
  if (step.id === '') return [];
  const { range } = document.lineAt(document.positionAt(step.span.start));
  const lens = (title: string, command = ''): vscode.CodeLens =>
    new vscode.CodeLens(range, { title, command, arguments: [document.uri, step.id] });
  const states = step.criteria.map(({ state }) => state);
  const canRun = vscode.workspace.isTrusted && document.uri.scheme === 'file' && foldersOnDisk().length > 0;
  const canCommit =
    canRun && !next?.done && states.length > 0 && states.every((state) => state === 'verified' || state === 'ticked');
  const tally = states.some((state) => state !== 'open') ? [tallyOf(states)] : [];
  const status = [...(step.done ? [step.finishedByCvm ? 'Finished by CVM' : 'Done'] : []), ...tally].join(': ');
  return [
    ...(canRun ? [lens(step.isTask ? 'Verify Task' : 'Verify Step', 'planwarden.verifyStep')] : []),
    lens('Copy for an Agent', 'planwarden.copyStep'),
    ...(canCommit ? [lens('Prepare Commit', 'planwarden.prepareCommit')] : []),
    ...(status ? [lens(status)] : []),
    ...(step.provesNothing ? [lens('Proves nothing: all held before the work')] : []),
  ];
}

function notesFor(document: vscode.TextDocument, marks: readonly StepMark[]): vscode.DecorationOptions[] {
  return marks
    .flatMap(({ criteria }) => criteria)
    .flatMap((criterion) => {
      const { span, state, tick } = criterion;
      if (state === 'open' || !tick) return [];
      const { text, color } = NOTES[state];
      const cause = state === 'failed' ? tick.evidence?.runs.at(-1)?.result : undefined;
      return {
        range: rangeOfSpan(document, span),
        hoverMessage: new vscode.MarkdownString().appendText(describeState(criterion)),
        renderOptions: {
          after: { contentText: cause ? `${text}: ${cause}` : text, color: new vscode.ThemeColor(color) },
        },
      };
    });
}
