/** The page's one store and one controller, joined to VS Code outside React, so that no render can say hello. */

import { useStore } from 'zustand';
import type { HostMessage, UnsavedText } from '../../shared/view/protocol/messages';
import { Controller } from './controller';
import { createViewStore, type ViewState } from './store';

const STATE_VERSION = 1;

const vscode = acquireVsCodeApi<{ readonly version: number; readonly texts: readonly UnsavedText[] }>();
const saved = vscode.getState();

export const store = createViewStore();

export const controller = new Controller(
  {
    post: (message) => vscode.postMessage(message),
    keep: (texts) => void vscode.setState({ version: STATE_VERSION, texts }),
    kept: saved?.version === STATE_VERSION ? saved.texts : [],
    newViewId: () => crypto.randomUUID(),
  },
  store,
);

/** The component renders again only when the selected value changes identity. */
export function useView<T>(select: (state: ViewState) => T): T {
  return useStore(store, select);
}

/** Call once, when the page loads. */
export function connect(): void {
  window.addEventListener('message', (event: MessageEvent<HostMessage>) => controller.receive(event.data));
  document.addEventListener('keydown', routeUndoAndSave);
  controller.hello();
}

/** VS Code listens on the window, and would undo or save the document without regard to what the view holds. */
function routeUndoAndSave(event: KeyboardEvent): void {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
  const { draft, waiting } = store.getState();
  const isKey = (letter: string): boolean =>
    /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() === letter : event.code === `Key${letter.toUpperCase()}`;

  const isTyping = draft !== undefined || event.target instanceof HTMLTextAreaElement;

  if ((isKey('z') || isKey('y')) && (isTyping || waiting)) {
    event.stopPropagation();
    if (!isTyping) event.preventDefault();
  } else if (isKey('s') && !event.shiftKey && (draft || waiting)) {
    event.stopPropagation();
    event.preventDefault();
    if (!event.isComposing) controller.save();
  }
}
