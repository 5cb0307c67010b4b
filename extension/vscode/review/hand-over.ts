/** Plans that agents wait on. Approving is no command, since agents and other extensions can run those. */

import { randomUUID } from 'node:crypto';
import path from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import * as vscode from 'vscode';
import { counted } from '../../../shared/base/quote';
import { threadText } from '../../../shared/workflows/review/feedback';
import { isInside, isReallyInside, realLocation } from '../../node/disk/paths';
import { readTextFile } from '../../node/disk/text-file';
import { openDoor, type Visitor } from '../../node/review/socket';
import { activeDocument, onDidChangeActiveDocument, openDocument, rootsOfPlans } from '../core/documents';
import { type Host, inert } from '../core/host';
import { foldersOnDisk } from '../core/workspace';
import { fileOf } from '../views/outside-changes';
import { reviewStore } from './store';

const PLAN_EDITOR = 'planwarden.planEditor';
/** A tab that moves, or turns into another kind of editor, is closed for a moment. */
const TAB_PATIENCE_MS = 700;

interface Waiting {
  readonly id: string;
  readonly uri: vscode.Uri;
  readonly visitor: Visitor;
  /** The file's text when it came. */
  readonly presented: string;
  isShown: boolean;
}

const waiting = new Map<string, Waiting>();
const changes = new vscode.EventEmitter<void>();

const nameOf = (uri: vscode.Uri): string => inert(path.posix.basename(uri.path));

export const waitingAgent = ({ uri }: vscode.TextDocument): Visitor | undefined => waiting.get(uri.toString())?.visitor;

export function registerHandOver(host: Host): void {
  const admit = (visitor: Visitor): void =>
    void receive(host, visitor).catch((error: Error) => {
      host.logFailure(error);
      return visitor.answer({ type: 'undecided', reason: `the plan could not be opened (${error.message})` });
    });
  const open = async (): Promise<void> => {
    const door = await openDoor(admit);
    const announce = (): void => door.announce(foldersOnDisk().map(({ uri }) => uri.fsPath));
    host.own(
      door,
      vscode.workspace.onDidChangeWorkspaceFolders(announce),
      vscode.window.onDidChangeWindowState(({ focused }) => focused && announce()),
    );
    announce();
  };
  open().catch(host.logFailure);

  const item = vscode.window.createStatusBarItem('planwarden.waiting', vscode.StatusBarAlignment.Left);
  item.name = 'Planwarden: Waiting Agents';
  item.backgroundColor = new vscode.ThemeColor('statusBarItem.warningBackground');
  const showCount = (): void => {
    const [first] = waiting.values();
    if (!first) return item.hide();
    item.text = `$(comment-discussion) ${counted(waiting.size, 'plan')} to review`;
    item.tooltip = `${first.visitor.agent} is waiting on ${nameOf(first.uri)}`;
    item.command = { title: 'Open', command: 'vscode.openWith', arguments: [first.uri, PLAN_EDITOR] };
    item.show();
  };
  host.own(
    item,
    changes.event(showCount),
    vscode.window.tabGroups.onDidChangeTabs(({ closed }) => {
      if (closed.length > 0 && waiting.size > 0) setTimeout(releaseClosed, TAB_PATIENCE_MS);
    }),
    onDidChangeActiveDocument(() => {
      const document = activeDocument();
      if (document && waitingAgent(document)) catchUp(host, document).catch(host.logFailure);
    }),
  );
}

async function receive(host: Host, visitor: Visitor): Promise<void> {
  const uri = vscode.Uri.file(asInWindow(visitor.file));
  const key = uri.toString();
  const earlier = waiting.get(key)?.visitor;
  if (earlier && (earlier.session !== visitor.session || earlier.agent !== visitor.agent))
    return void visitor.answer({ type: 'undecided', reason: 'another agent is waiting on the same file' });
  void earlier?.answer({ type: 'undecided', reason: 'the plan was presented again' });

  // A plan that opened over another would take the click that was meant for that one.
  const background = [...waiting.values()].some((other) => other.visitor !== earlier && isInFront(other));
  const entry = { id: randomUUID(), uri, visitor, presented: readTextFile(visitor.file).text, isShown: false };
  waiting.set(key, entry);
  void visitor.left.then((receipt) => {
    if (waiting.get(key) !== entry) return;
    waiting.delete(key);
    tell(uri);
    if (!receipt && entry.isShown) sayLeft(host, entry).catch(host.logFailure);
  });
  rootsOfPlans.set(key, asInWindow(visitor.root));
  host.analyses.recheck([key]);

  await vscode.commands.executeCommand('vscode.openWith', uri, PLAN_EDITOR, { preview: false, background });
  if (!background) await catchUp(host, await vscode.workspace.openTextDocument(uri));
  entry.isShown = true;
  visitor.shown();
  tell(uri);
  setTimeout(releaseClosed, TAB_PATIENCE_MS);
  if (background) void offerToShow(entry);
}

async function offerToShow({ uri, visitor }: Waiting): Promise<void> {
  if (await vscode.window.showInformationMessage(`${visitor.agent} is waiting on ${nameOf(uri)} too.`, 'Open'))
    await vscode.commands.executeCommand('vscode.openWith', uri, PLAN_EDITOR);
}

/** The agent's own dialog reads the file, so it must not be answered while edits are unsaved. */
async function sayLeft(host: Host, { uri, visitor }: Waiting): Promise<void> {
  const left = `${visitor.agent} no longer waits on ${nameOf(uri)}. Answer it in its own dialog.`;
  const document = openDocument(uri);
  if (!document?.isDirty) return void vscode.window.showInformationMessage(left);
  if (await vscode.window.showWarningMessage(`${left} It cannot see your edits until you save them.`, 'Save'))
    await fileOf(host, document).saveVerbatim();
}

const isInFront = ({ uri, isShown }: Waiting): boolean =>
  !isShown || activeDocument()?.uri.toString() === uri.toString();

function tell(uri: vscode.Uri): void {
  const entry = waiting.get(uri.toString());
  reviewStore.setWaiting(uri, entry && { id: entry.id, agent: entry.visitor.agent, approves: entry.visitor.approves });
  changes.fire();
}

/** The window may know its folder through a link, and would open a second document under the agent's spelling. */
function asInWindow(place: string): string {
  const folders = foldersOnDisk().map(({ uri }) => uri.fsPath);
  const linked = !folders.some((each) => isInside(each, place)) && folders.find((each) => isReallyInside(each, place));
  return linked ? path.join(linked, path.relative(realLocation(linked), realLocation(place))) : place;
}

const plain = (text: string | undefined): string | undefined => text?.replace(/\r\n?/g, '\n');

async function isAsOnDisk(host: Host, document: vscode.TextDocument): Promise<boolean> {
  return plain(await fileOf(host, document).read()) === plain(document.getText());
}

export const isEditedSincePresented = (document: vscode.TextDocument): boolean =>
  plain(waiting.get(document.uri.toString())?.presented) !== plain(document.getText());

/** VS Code does not watch a file outside the workspace while its tab is hidden, so it may still hold the last round. */
async function catchUp(host: Host, document: vscode.TextDocument): Promise<void> {
  if (document.isDirty) return fileOf(host, document).sync.catchUp();
  if (await isAsOnDisk(host, document)) return;
  await delay(TAB_PATIENCE_MS);
  if ((await isAsOnDisk(host, document)) || document.isDirty || activeDocument() !== document) return;
  // With the focus in Open Editors, the files selected there would be reverted instead.
  await vscode.commands.executeCommand('workbench.action.focusActiveEditorGroup');
  if (!document.isDirty && activeDocument() === document)
    await vscode.commands.executeCommand('workbench.action.files.revert');
}

function releaseClosed(): void {
  const shown = vscode.window.tabGroups.all
    .flatMap(({ tabs }) => tabs)
    .flatMap(({ input }) =>
      input instanceof vscode.TabInputCustom || input instanceof vscode.TabInputText ? input.uri.toString() : [],
    );
  for (const [key, { visitor, isShown }] of waiting)
    if (isShown && !shown.includes(key)) void visitor.answer({ type: 'undecided', reason: 'its tab was closed' });
}

/** For the plan editor's button alone. `id` names the presentation that the page was showing. */
export async function approve(host: Host, document: vscode.TextDocument, id: string): Promise<void> {
  const entry = waiting.get(document.uri.toString());
  const gone = 'The agent is no longer waiting, so nothing was approved. Answer it in its own dialog.';
  if (entry?.id !== id) throw new Error(gone);
  const text = document.getText();
  if (document.isDirty) await fileOf(host, document).saveVerbatim();
  if (document.isDirty) throw new Error('The plan could not be saved, so it was not approved.');
  // The page already says what is wrong with a damaged comments file, and shows none of its comments.
  const threads = (await reviewStore.source(document)).fault ? [] : await reviewStore.placed(host, document);
  if (!(await isAsOnDisk(host, document)) || document.getText() !== text) {
    await catchUp(host, document);
    throw new Error('The plan has changed on disk, so it was not approved. Look at it again.');
  }
  const comments = threads.filter(({ state }) => state === 'open').map(threadText);
  const { visitor } = entry;
  if (!(await visitor.answer({ type: 'approved', text, comments }))) throw new Error(gone);
  void vscode.window.showInformationMessage(
    visitor.approves
      ? `${visitor.agent} has your approval${comments.length > 0 ? `, with ${counted(comments.length, 'open comment')}` : ''}.`
      : `Give your answer in ${visitor.agent}.`,
  );
  // A plan that nobody has commented on gets no comments file.
  if (threads.length > 0) await reviewStore.request(host, document, { type: 'markReviewed' });
}
