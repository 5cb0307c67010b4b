import { groupBy } from '../collections';
import { mentionsOf } from '../model/mentions';
import type { Model } from '../model/model';
import { routeKey, type Handler } from '../model/parts';
import type { SourceRule } from './rule';

const page = `const vscode = acquireVsCodeApi();
saveButton.onclick = () => vscode.postMessage({ type: 'save' });
`;
const host = (more: string): string => `export function listen(panel, notes) {
  panel.webview.onDidReceiveMessage((message) => {
    if (message.type === 'save') notes.save();${more}
  });
}
`;

/** The first handler of each type that the other side, though it is in the audit, never sends or mentions. */
export function idleHandlers(model: Model): Handler[] {
  const typed = model.handlers.filter(
    ({ type, listener }) => type !== undefined && listener.transport !== 'window' && listener.transport !== 'rpc',
  );
  const sent = new Set(model.sends.map(({ type }) => type));
  return [...groupBy(typed, ({ listener }) => routeKey(listener)).values()].flatMap((handlers) => {
    const types = [...groupBy(handlers, ({ type }) => type ?? '')];
    const idle = types.filter(([type]) => !sent.has(type));
    if (
      idle.length * 2 > types.length ||
      handlers.some(({ listener }) => model.program.sides.isPartlyRead(listener.from))
    )
      return [];
    return idle.flatMap(([type, [first]]) =>
      first && !mentionsOf(model, type).some((node) => model.program.sideOf(node) !== first.listener.to) ? [first] : [],
    );
  });
}

export const unsentMessage: SourceRule = {
  id: 'source/unsent-message',
  severity: 'info',
  summary: 'Every handler has a sender.',
  why: `A handler that nothing sends to is dead code, or the other half of a renamed message. It does no harm by itself, so this is advice.

The rule is silent when most handlers of a channel have no sender, since the senders then lie outside the audited code, and when the sending side has files that the audit cannot read.`,
  example: {
    bad: { 'page.js': page, 'host.js': host("\n    if (message.type === 'print') notes.print();") },
    good: { 'page.js': page, 'host.js': host('') },
  },
  check: (model) =>
    idleHandlers(model).map(({ node, type }) => ({
      node,
      message: `"${type}" is handled, but nothing sends it. Remove the handler, or check the sender's spelling.`,
      related: [],
    })),
};
